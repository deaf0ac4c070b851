"""Screens decide, views draw."""
