"""Gin rummy online."""
