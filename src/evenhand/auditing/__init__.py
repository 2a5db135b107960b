"""Auditing a model on the user's own prompts: whether it treats people alike."""
