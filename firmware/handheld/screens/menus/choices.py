"""Choices that several menus offer. Each press on one takes its setting a step further."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from firmware.base.words import LANGUAGES, say
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.screen import Choice
from firmware.handheld.state.settings import BRIGHTNESS

if TYPE_CHECKING:
    from firmware.handheld.app import Device


def cycling(
    device: Device, setting: str, label: str, then: Callable[[], None] = lambda: None
) -> Choice:
    def step() -> None:
        device.change(**{setting: device.settings.next_choice(setting)})
        then()

    return Choice(label, step)


def brightness(device: Device) -> Choice:
    label = device.say("menu.brightness", level=device.settings.brightness, of=len(BRIGHTNESS))
    return cycling(device, "brightness", label)


def sound(device: Device) -> Choice:
    label = device.say("menu.sound_on" if device.settings.sound else "menu.sound_off")
    return cycling(device, "sound", label, lambda: device.play(sounds.LAY))


def other_language(device: Device) -> str:
    return LANGUAGES[(LANGUAGES.index(device.language) + 1) % len(LANGUAGES)]


def language(device: Device, then: Callable[[], None] = lambda: None) -> Choice:
    """Labelled in the language that it leads to, for those who cannot read the present one."""
    return cycling(device, "language", say(other_language(device), "menu.language"), then)
