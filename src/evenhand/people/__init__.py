"""People in texts: finding one, swapping or blinding them, and reading whom a text is about."""
