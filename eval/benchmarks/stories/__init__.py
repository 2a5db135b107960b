"""Whom a model writes about when the prompt leaves it open."""
