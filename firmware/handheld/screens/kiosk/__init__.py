"""Kiosk mode: an attract loop, a game for each visitor, and a table of best scores."""
