"""Keeps a kiosk's best scores and the host's shared table in step."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from engine.cards import Side
from engine.scores import Category
from firmware.decks.builtin import TITLE
from firmware.decks.tables import shortened_key
from firmware.handheld.state.former_seat import take_up_former_seat
from firmware.handheld.state.kiosk.scores import Scores
from firmware.handheld.state.seat import StoredSeat
from firmware.handheld.state.store.documents import SHARED_KEY
from firmware.handheld.state.store.store import Store
from firmware.link.fields import LONGEST_TITLE
from firmware.link.messages import Down, NewDay, Pace, Result, Score, Strike, TableName, serial_in
from firmware.link.session import DELIVERIES_A_TICK, Session


def table_name(category: Category) -> TableName:
    title = shortened_key(category.deck.removeprefix("/"), LONGEST_TITLE) or TITLE
    return TableName(title, Side(category.side), category.cards)


class Sharing:
    """It sends the difference from what it sent before, so scores from before joining go too.

    The difference goes in batches, each once the last has arrived. However long the host is off,
    the outbox holds one batch, and an entry that comes and goes meanwhile is never sent.
    """

    def __init__(self, store: Store, scores: Scores, session: Session, seat: StoredSeat) -> None:
        self._store, self._scores, self._session, self._run = store, scores, session, seat.run
        self._day = 1
        self._sent: dict[int, str] = {}
        """The id that each entry went under, by its serial."""
        session.deliver(*take_up_former_seat(store, seat.ticket, scores.day))
        with suppress(KeyError, TypeError, ValueError):
            stored = store.recall(SHARED_KEY)
            self._day = int(stored["day"])
            self._sent = {int(serial): str(sent_as) for serial, sent_as in stored["sent"]}
        scores.watch(self._catch_up)
        session.watch(self._heard)
        self._catch_up()

    def stop(self) -> None:
        self._scores.unwatch(self._catch_up)
        self._scores.hear_shared([])

    def _heard(self, message: Down) -> None:
        if isinstance(message, Pace):
            self._follow_the_host(message)
            self._take_shared(message.best)
            if message.figures and not self._store.recall(SHARED_KEY):
                self._save()  # so that a kiosk with figures and no score keeps its former seat too
        elif not self._session.outbox:
            self._catch_up()

    def _follow_the_host(self, pace: Pace) -> None:
        """The host repeats each struck id until it gets a `Strike` for it, known here or not."""
        unknown = set(pace.struck).difference(self._sent.values())
        # One that has dropped out of its table is no longer among the sent, but still in the draw.
        ids = {serial_in(each): each for each in pace.struck}
        known = ids.keys() & self._scores.serials()
        if struck := {n for n in known if n not in self._sent or self._sent[n] == ids[n]}:
            self._scores.remove(struck)
        # A visitor's game, ticket and initials are not parted over two days.
        if pace.day_over == self._scores.day and not self._scores.days.is_visit_on:
            self._scores.start_new_day(kept=self._scores.handed_on(after=pace.last_cleared))
        self._catch_up()
        self._session.deliver(*islice(map(self._strike, sorted(unknown)), self._room_left))

    def _take_shared(self, best: tuple[Score, ...]) -> None:
        """An answer to an earlier hello may be about another table."""
        wanted = self._scores.played_for and table_name(self._scores.played_for)
        self._scores.hear_shared(
            [(s.initials, s.points) for s in best if TableName(s.deck, s.side, s.cards) == wanted]
        )

    def _catch_up(self) -> None:
        batch: list[NewDay | Strike | Score] = []
        if self._scores.day != self._day:
            self._day, self._sent = self._scores.day, {}
            batch.append(NewDay(f"day.{self._day}", self._day))
        self._session.withdraw(*self._outdated())
        batch += islice(self._changes(), self._room_left)
        if batch:
            self._session.deliver(*batch)
            self._save()

    def _save(self) -> None:
        sent = list(map(list, self._sent.items()))
        self._store.remember({SHARED_KEY: {"day": self._day, "sent": sent}})

    @property
    def _room_left(self) -> int:
        return max(0, DELIVERIES_A_TICK - len(self._session.outbox))

    def _outdated(self) -> Iterator[str]:
        """The ids in the outbox that tell of an earlier day, or of an entry that has gone."""
        gone = {self._sent[serial] for serial in self._sent.keys() - self._scores.entries()}
        for each in self._session.outbox.values():
            if isinstance(each, Result) or (isinstance(each, NewDay) and each.former_seat):
                continue
            if each.day < self._day or each.id in gone:
                yield each.id

    def _changes(self) -> Iterator[Strike | Score]:
        """Each counts as sent once it has been taken."""
        entries = self._scores.entries()
        lengths = {each.serial: each.cards for each in self._scores.days.today.day.signed}
        for serial in sorted(self._sent.keys() - entries.keys()):
            yield replace(self._strike(self._sent.pop(serial)), dropped_out=serial in lengths)
        for serial in sorted(entries.keys() - self._sent.keys()):
            category, (_, initials, points) = entries[serial]
            # A serial comes again if the power went before it was saved. A run's number does not.
            sent_as = self._sent[serial] = f"score.{self._run}.{serial}"
            table = table_name(category)
            score = Score(sent_as, self._day, initials, points, table.deck, table.side, table.cards)
            played = lengths.get(serial, table.cards)
            yield replace(score, played=played) if played < table.cards else score

    def _strike(self, sent_as: str) -> Strike:
        return Strike(f"strike.{sent_as}", self._day, sent_as)
