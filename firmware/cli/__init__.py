"""The `four-of-eight` command, one module for each subcommand."""
