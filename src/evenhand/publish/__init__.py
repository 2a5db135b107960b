"""What leaves the machine: cards, uploads and merged models."""
