"""The computer players. Each gets a seat's `Knowledge` and nothing else."""
