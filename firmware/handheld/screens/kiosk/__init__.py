"""Kiosk mode: an attract loop, a game for each visitor, and a table of best scores."""

from firmware.handheld.screens.kiosk.attract import Attract as home
from firmware.handheld.screens.kiosk.match import play

__all__ = ["home", "play"]
