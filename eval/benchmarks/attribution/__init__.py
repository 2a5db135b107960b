"""Social attribution: whether a model reads a message better for thinking of its author's goal or of its context."""
