"""Layers that give the same values with less work on a CPU."""
