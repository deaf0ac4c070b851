"""What the handheld knows and remembers. Nothing here knows of screens."""
