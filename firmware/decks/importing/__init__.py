"""Reads a user's file: first its format, then the shape of its table."""
