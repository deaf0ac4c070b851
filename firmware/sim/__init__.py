"""The simulator: the real firmware on fake parts, shown in a browser."""
