"""A classroom handheld's first screen, between lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firmware.handheld.runtime.screen import BACK, ONWARD, Choice, Menu, Screen
from firmware.handheld.screens.classroom.joining import CodeEntry, standing
from firmware.handheld.screens.menus import choices
from firmware.handheld.screens.menus.power import switch_off_choice
from firmware.handheld.screens.menus.settings import SettingsMenu
from firmware.handheld.screens.play.tutorial import Tutorial
from firmware.link.session import Status

if TYPE_CHECKING:
    from firmware.handheld.app import Device


def home(device: Device) -> Screen:
    room = device.room
    return (room and room.match and room.match.next_screen()) or Lobby(device)


class Lobby(Menu):
    name = "lobby"

    def heading(self) -> str:
        room = self.device.room
        if not room or room.session.status is not Status.ONLINE:
            return standing(self.device)
        lines = [room.drawable_name, self.say("classroom.wait_for_lesson")]
        if room.match:
            lines.append(self.say("classroom.last_score", score=room.match.game.score))
        return "\n".join(lines)

    def choices(self) -> dict[int, Choice]:
        device, room = self.device, self.device.room
        offered = {
            3: self.opens("menu.tutorial", lambda: Tutorial(device, lambda: device.show(self))),
            7: choices.language(device),
            BACK: self.opens("menu.settings", lambda: SettingsMenu(device, self)),
            ONWARD: switch_off_choice(self),
        }
        if not room or room.session.status is not Status.ONLINE:
            offered[2] = self.opens("classroom.join", lambda: CodeEntry(device, self))
        return offered
