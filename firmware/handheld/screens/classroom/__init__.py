"""Classroom mode, and a kiosk's share in a room: joining, waiting, and playing a lesson."""

from firmware.handheld.screens.classroom.joining import join, room_screen
from firmware.handheld.screens.classroom.lobby import home
from firmware.handheld.state.membership import start

__all__ = ["home", "join", "room_screen", "start"]
