"""A game that outlives a pulled plug."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from firmware.handheld.runtime.screen import Choice, Menu
from firmware.handheld.screens.menus.power import switch_off_choice
from firmware.handheld.state.match import Match
from firmware.handheld.state.store.documents import cards_to_json, game_from_json, markers_to_json

if TYPE_CHECKING:
    from firmware.handheld.app import Device

log = logging.getLogger(__name__)
MARKER_LAG = 0.8
"""Markers wait this long for each other, to spare the SD card."""


class SavedMatch(Match):
    @classmethod
    def from_store(cls, device: Device) -> SavedMatch | None:
        cards, markers = device.store.recall("game/cards"), device.store.recall("game/markers")
        if cards is None:
            return None
        try:
            match = cls(device, game_from_json(cards["cards"], markers), str(cards["deck"]))
            match.cards_seen = int(markers["seen"])
        except (KeyError, TypeError, ValueError) as error:
            log.warning("Store: the saved game cannot be read (%r). Start a new one.", error)
            return None
        return match

    def begin(self) -> None:
        self.translate()
        self.changed(urgent=True)
        self.go_on()

    def translate(self) -> None:
        super().translate()
        cards = {"deck": self.deck, "cards": cards_to_json(self.game)}
        if cards != self.device.store.recall("game/cards"):
            self.device.store.remember({"game/cards": cards})

    def changed(self, *, urgent: bool) -> None:
        markers = markers_to_json(self.game) | {"seen": self.cards_seen}
        by = 0.0 if urgent else self.device.now + MARKER_LAG
        self.device.store.remember({"game/markers": markers}, by=by)

    def show_result(self) -> None:
        self._forget()
        super().show_result()

    def leave(self) -> None:
        self._forget()
        super().leave()

    def pause_choices(self, pause: Menu) -> dict[int, Choice]:
        return {**super().pause_choices(pause), 4: switch_off_choice(pause)}

    def _forget(self) -> None:
        if self.device.store.recall("game/cards") is not None:
            self.device.store.remember({"game/cards": None, "game/markers": None})
