"""The rules of the game, as immutable values and pure functions."""
