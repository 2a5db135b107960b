"""Model back ends, chat rendering, the prefix tree and the request cache."""
