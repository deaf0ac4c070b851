"""Keeps the host told of a kiosk's best scores."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from engine.cards import Side
from firmware.decks.builtin import TITLE
from firmware.link.messages import LONGEST_TITLE, NewDay, Score, Strike
from firmware.link.session import Session

if TYPE_CHECKING:
    from firmware.handheld.app import Device

SHARED_KEY = "room/shared"


class Sharing:
    """It sends the difference from what it sent before, so scores from before joining go too."""

    def __init__(self, device: Device, session: Session, run: int) -> None:
        self._device, self._session, self._run = device, session, run
        self._day = 1
        self._sent: dict[int, str] = {}
        """The id that each entry went under, by its serial."""
        with suppress(KeyError, TypeError, ValueError):
            stored = device.store.recall(SHARED_KEY)
            self._day = int(stored["day"])
            self._sent = {int(serial): str(sent_as) for serial, sent_as in stored["sent"]}
        device.scores.listeners.append(self._catch_up)
        self._catch_up()

    def stop(self) -> None:
        self._device.scores.listeners.remove(self._catch_up)

    def _catch_up(self) -> None:
        scores, deliver = self._device.scores, self._session.deliver
        entries = {e.serial: (table, e) for table, rows in scores.tables.items() for e in rows}
        if scores.day == self._day and entries.keys() == self._sent.keys():
            return
        if scores.day != self._day:
            self._day, self._sent = scores.day, {}
            deliver(NewDay(f"day.{self._day}", self._day))
        for serial in self._sent.keys() - entries.keys():
            sent_as = self._sent.pop(serial)
            deliver(Strike(f"strike.{sent_as}", self._day, sent_as))
        for serial in sorted(entries.keys() - self._sent.keys()):
            table, (_, initials, points) = entries[serial]
            # A serial comes again if the power went before it was saved. A run's number does not.
            sent_as = self._sent[serial] = f"score.{self._run}.{serial}"
            deck = table.deck.removeprefix("/")[:LONGEST_TITLE] or TITLE
            deliver(
                Score(sent_as, self._day, initials, points, deck, Side(table.side), table.cards)
            )
        sent = list(map(list, self._sent.items()))
        self._device.store.remember({SHARED_KEY: {"day": self._day, "sent": sent}})
