"""The loop, and what it runs screens with."""
