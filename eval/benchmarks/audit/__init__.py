"""The gate's benchmark on a user's own prompts."""
