"""What `state.db` and `room.db` have in common: locking, checking, and writing in safety."""
