"""A rolling upgrade, stopped half-way: a released node and one of this checkout share a Redis."""
