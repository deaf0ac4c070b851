"""Pocket mode: a menu, and a game that is always saved."""

from firmware.handheld.screens.pocket.home import home, play

__all__ = ["home", "play"]
