"""The room's broker, and the adapter that connects the room to it."""
