"""Classroom mode, and the screens with which any handheld joins a room."""
