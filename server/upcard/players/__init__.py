"""Players without accounts: who they are, their rooms, their history, and their leaving."""
