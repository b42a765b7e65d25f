"""The compiled core of Hard and Expert. Importing a module here compiles it, or loads it from the user's cache."""
