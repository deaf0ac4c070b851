"""Decks: the built-in one, and those read from users' files."""
