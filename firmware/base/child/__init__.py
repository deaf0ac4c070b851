"""Work that could fill the memory or never end, in a process of its own. See `runner.run`."""
