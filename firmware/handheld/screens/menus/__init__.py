"""Menus that every mode shares."""
