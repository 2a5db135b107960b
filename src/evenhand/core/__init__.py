"""Recipes, records, the run folder and errors: what every stage shares."""
