"""Gin rummy as text: hands that people type, and records of whole games."""
