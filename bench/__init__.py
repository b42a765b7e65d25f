"""Benchmarks and trials: whatever gives a figure for the manual."""
