"""What any process needs: its log, and child processes that end with it."""
