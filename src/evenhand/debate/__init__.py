"""Debates between models, and the jury that decides them."""
