"""Scenario families and the twin questions made from them, for training and for evaluation."""
