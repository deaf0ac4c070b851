"""What the device remembers across a power cut."""
