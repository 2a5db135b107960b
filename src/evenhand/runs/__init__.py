"""Runs: the pipeline and the other commands that call models, the folder that a run keeps, and its formats."""
