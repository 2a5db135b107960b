"""Questions, debates, the jury and preference pairs."""
