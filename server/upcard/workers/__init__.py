"""Processes that think for the bots and the coach, and do other long work, so that the event loop never does."""
