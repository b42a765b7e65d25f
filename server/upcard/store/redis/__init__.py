"""Connections, routing and pub/sub, and the Redis that Upcard runs for itself."""
