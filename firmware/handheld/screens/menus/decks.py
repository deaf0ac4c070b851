"""Choosing a deck, and adding one from a USB stick."""

from __future__ import annotations

import logging
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firmware.display.views import page
from firmware.handheld.runtime.screen import ONWARD, Busy, Choice, MessageScreen, Screen, Submenu
from firmware.handheld.state.settings import BUILT_IN

if TYPE_CHECKING:
    from firmware.handheld.app import Device

log = logging.getLogger(__name__)
_ROWS = 3


def deck_title(device: Device) -> str:
    name = device.dealer.deck_name.removeprefix("/")
    return page.shortened(name) if name else device.say("decks.built_in")


class _Pages(Submenu):
    """Names three to a page. Each has a whole row, and either of the row's buttons picks it."""

    def __init__(self, device: Device, back: Screen, entries: list[Choice]) -> None:
        super().__init__(device, back)
        self._pages = [entries[at : at + _ROWS] for at in range(0, len(entries), _ROWS)] or [[]]
        self._page = 0

    def choices(self) -> dict[int, Choice]:
        choices = super().choices()
        for row, entry in enumerate(self._pages[self._page], start=1):
            choices[row] = choices[row + len(page.ROW_TOPS)] = entry
        if len(self._pages) > 1:
            label = self.say("menu.page", page=self._page + 1, of=len(self._pages))
            choices[ONWARD] = Choice(label, self._turn)
        return choices

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._pages)


class DeckPicker(_Pages):
    name = "decks"

    def __init__(self, device: Device, back: Screen) -> None:
        names = device.library.names()
        own = [Choice(page.shortened(name), partial(self._pick, name)) for name in names]
        built_in = Choice(device.say("decks.built_in"), partial(self._pick, BUILT_IN))
        super().__init__(device, back, [built_in, *own])

    def heading(self) -> str:
        return self.say("decks.which")

    def _pick(self, name: str) -> None:
        self.device.dealer.guest = None
        self.device.change(deck=name)
        self.device.show(self.back)


class StickOffer(_Pages):
    name = "usb"

    def __init__(self, device: Device, back: Screen, files: list[Path]) -> None:
        entries = [Choice(page.shortened(file.name), partial(self._add, file)) for file in files]
        super().__init__(device, back, entries)

    def heading(self) -> str:
        return self.say("decks.on_stick")

    def _add(self, file: Path) -> None:
        device = self.device
        busy = Busy(device, self.say("decks.reading"))

        def install() -> tuple[str, int, int]:
            from firmware.decks.importing.options import Options
            from firmware.decks.importing.reading import read_deck

            deck = read_deck(file, Options(language=device.language))
            for skipped in deck.skipped:
                log.info("%s: %s: %s", file.name, skipped.where, skipped.why)
            return device.library.add(deck), len(deck.questions), len(deck.skipped)

        def tell(back: Screen, text: str) -> None:
            if device.screen is busy:
                device.show(MessageScreen(device, back, text))
                device.wake()

        def added(result: tuple[str, int, int]) -> None:
            name, cards, skipped = result
            device.change(deck=name)
            key = "decks.added_with_gaps" if skipped else "decks.added"
            tell(self.back, self.say(key, name=page.shortened(name), cards=cards, skipped=skipped))

        device.show(busy)
        device.in_background(install, added, lambda fault: tell(self, self.say("decks.unreadable")))


def look_for_stick(device: Device, *, asked: bool = False) -> None:
    """Unasked, a stick interrupts only in pocket mode: elsewhere anyone could plug one in."""
    root = device.services.usb_root
    if not asked and (device.settings.mode != "pocket" or not (root and root.exists())):
        return

    def search() -> list[Path]:
        from firmware.decks.sticks import deck_files

        return deck_files(root) if root else []

    def offer(files: list[Path]) -> None:
        screen = device.screen
        if not (asked or device.settings.mode == "pocket") or isinstance(screen, Busy):
            return
        back = screen.back if isinstance(screen, StickOffer) else screen
        if files:
            device.show(StickOffer(device, back, files))
            device.wake()
        elif asked:
            device.notify(device.say("decks.no_stick"))
        elif back is not screen:
            device.show(back)  # the stick was pulled out

    device.in_background(search, offer, lambda fault: offer([]))
