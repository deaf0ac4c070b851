"""Pocket mode: a menu, and a game that is always saved."""
