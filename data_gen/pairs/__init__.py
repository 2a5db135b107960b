"""Preference pairs: the rules that make them, reading them from files, and checking them."""
