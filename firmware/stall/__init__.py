"""A stall as plain values, shared by the handheld, its page, its sign and the host."""
