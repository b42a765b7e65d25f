"""Settled hands and finished games."""
