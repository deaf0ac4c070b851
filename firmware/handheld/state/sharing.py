"""Keeps the host told of a kiosk's best scores."""

from contextlib import suppress

from engine.cards import Side
from firmware.decks.builtin import TITLE
from firmware.handheld.state.scores import Scores
from firmware.handheld.state.store.documents import SHARED_KEY
from firmware.handheld.state.store.store import Store
from firmware.link.messages import LONGEST_TITLE, NewDay, Score, Strike
from firmware.link.session import Session


class Sharing:
    """It sends the difference from what it sent before, so scores from before joining go too."""

    def __init__(self, store: Store, scores: Scores, session: Session, run: int) -> None:
        self._store, self._scores, self._session, self._run = store, scores, session, run
        self._day = 1
        self._sent: dict[int, str] = {}
        """The id that each entry went under, by its serial."""
        with suppress(KeyError, TypeError, ValueError):
            stored = store.recall(SHARED_KEY)
            self._day = int(stored["day"])
            self._sent = {int(serial): str(sent_as) for serial, sent_as in stored["sent"]}
        scores.watch(self._catch_up)
        self._catch_up()

    def stop(self) -> None:
        self._scores.unwatch(self._catch_up)

    def _catch_up(self) -> None:
        scores, deliver = self._scores, self._session.deliver
        entries = {e.serial: (kind, e) for kind, rows in scores.tables.items() for e in rows}
        if scores.day == self._day and entries.keys() == self._sent.keys():
            return
        if scores.day != self._day:
            self._day, self._sent = scores.day, {}
            deliver(NewDay(f"day.{self._day}", self._day))
        for serial in self._sent.keys() - entries.keys():
            sent_as = self._sent.pop(serial)
            deliver(Strike(f"strike.{sent_as}", self._day, sent_as))
        for serial in sorted(entries.keys() - self._sent.keys()):
            (deck, side, cards), (_, initials, points) = entries[serial]
            # A serial comes again if the power went before it was saved. A run's number does not.
            sent_as = self._sent[serial] = f"score.{self._run}.{serial}"
            title = deck.removeprefix("/")[:LONGEST_TITLE] or TITLE
            deliver(Score(sent_as, self._day, initials, points, title, Side(side), cards))
        sent = list(map(list, self._sent.items()))
        self._store.remember({SHARED_KEY: {"day": self._day, "sent": sent}})
