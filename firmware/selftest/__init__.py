"""Walks a builder through each part, and names what is wrong by its pin."""
