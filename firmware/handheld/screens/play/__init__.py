"""The screens of a game, the same in every mode."""
