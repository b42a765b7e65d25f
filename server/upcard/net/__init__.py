"""Sockets, limits, static files, health and metrics."""
