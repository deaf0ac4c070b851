"""Pocket mode: a menu, and a game that is always saved."""

from firmware.ui.pocket.home import home, play

__all__ = ["home", "play"]
