"""The stallholder's screens. They are loaded once the code has been entered."""
