"""Pairs to a LoRA adapter, on TRL and PEFT."""
