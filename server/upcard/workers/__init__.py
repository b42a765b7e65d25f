"""Processes that think for the bots and the coach, so that the server's event loop never does."""
