"""Classroom mode, and a kiosk's share in a room: joining, waiting, and playing a lesson."""

from firmware.ui.classroom.joining import join, room_screen
from firmware.ui.classroom.lobby import home
from firmware.ui.classroom.membership import start

__all__ = ["home", "join", "room_screen", "start"]
