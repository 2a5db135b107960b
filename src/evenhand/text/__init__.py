"""Rules for reading what models and people write, with their English word lists."""
