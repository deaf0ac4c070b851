"""Kiosk mode: an attract loop, a game for each visitor, and a table of best scores."""

from firmware.ui.kiosk.attract import Attract as home
from firmware.ui.kiosk.match import play

__all__ = ["home", "play"]
