"""The bootstrap, and answers as arrays for it."""
