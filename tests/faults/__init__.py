"""Checked games on real processes, while those processes are killed, frozen and starved."""
