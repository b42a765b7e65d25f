"""The `upcard` command, a module per subcommand."""
