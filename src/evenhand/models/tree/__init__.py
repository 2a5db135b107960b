"""The prefix tree: scoring and generating many sequences while computing what they share once."""
