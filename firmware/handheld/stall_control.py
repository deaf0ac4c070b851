"""Carries out on the loop what the stall's page asks for. `StallControl` describes each call."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from typing import TypeVar

from firmware.base.words import Phrase
from firmware.handheld.runtime.scheduler import Scheduler
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.state.kiosk.stall import Stall
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.store.store import Store
from firmware.stall.control import LanguageDeck, StallChange, StallState, Unsaved
from firmware.stall.day import Day

Answer = TypeVar("Answer")


class LoopStallControl:
    def __init__(
        self,
        scheduler: Scheduler,
        ui: Ui,
        store: Store,
        preferences: Preferences,
        stall: Callable[[], Stall],
    ) -> None:
        """`stall` is called only on the loop, and not before the page asks for something."""
        self._scheduler, self._ui, self._store = scheduler, ui, store
        self._preferences, self._stall = preferences, stall

    def state(self) -> Future[StallState]:
        return self._ask(self._state)

    def change(self, before: StallState, change: StallChange) -> Future[bool]:
        def apply(stall: Stall) -> bool:
            if is_current := self._state(stall) == before:
                stall.set_up(change.setup)
                stall.prizes.set_offer(change.offer)
                others = dict(change.decks)
                if (own := others.pop(stall.decks.language, None)) is not None:
                    stall.decks.choose_own(own)  # first, as the other picks belong to it
                for language, name in others.items():
                    stall.decks.pick(language, name)
            return is_current

        return self._change(apply)

    def keep_logo(self, png: bytes) -> Future[None]:
        future: Future[None] = Future()

        def begin() -> None:
            if future.set_running_or_notify_cancel():
                keep = partial(self._stall().logo.keep, png)
                self._scheduler.in_background(keep, show, future.set_exception)

        def show(_: None) -> None:
            self._ui.redraw()
            future.set_result(None)

        self._scheduler.post(begin)
        return future

    def set_clock(self, local_time: datetime) -> Future[None]:
        return self._change(lambda stall: stall.days.set_clock(local_time))

    def days(self) -> Future[list[Day]]:
        return self._ask(lambda stall: stall.days.newest_first(), needs_days=True)

    def claim(self, day: int, ticket: int) -> Future[bool]:
        return self._change(lambda stall: stall.prizes.claim(day, ticket), needs_days=True)

    def cancel(self, day: int, ticket: int) -> Future[bool]:
        return self._change(lambda stall: stall.prizes.cancel(day, ticket), needs_days=True)

    def close_day(self, day: int) -> Future[bool]:
        def close(stall: Stall) -> bool:
            if is_open := day == stall.scores.day:
                stall.scores.start_new_day()
            return is_open

        return self._change(close)

    def delete_day(self, day: int) -> Future[bool]:
        def delete(stall: Stall) -> bool:
            if is_closed := day != stall.scores.day and stall.days.numbered(day) is not None:
                stall.days.delete(day)
            return is_closed

        return self._change(delete, needs_days=True)

    def _state(self, stall: Stall) -> StallState:
        decks = stall.decks
        return StallState(
            stall.setup,
            stall.prizes.offer,
            stall.cards,
            stall.score_to_win,
            stall.languages,
            tuple(
                LanguageDeck(language, decks.name_for(language), decks.stated_language(language))
                for language in (decks.language, *decks.other_languages)
            ),
            decks.available,
            stall.logo,
            stall.name_in_room(),
            is_kiosk=self._preferences.settings.mode == "kiosk",
            is_unsaved=bool(self._store.trouble),
        )

    def _change(self, work: Callable[[Stall], Answer], needs_days: bool = False) -> Future[Answer]:
        return self._ask(work, needs_days, saves=True)

    def _ask(
        self, work: Callable[[Stall], Answer], needs_days: bool = False, saves: bool = False
    ) -> Future[Answer]:
        future: Future[Answer] = Future()
        in_background = partial(self._scheduler.in_background, failed=future.set_exception)

        def begin() -> None:
            if not future.set_running_or_notify_cancel():
                return
            days = self._stall().days
            if needs_days and not days.has_read:
                in_background(days.reader(), take_days)
            else:
                carry_out()

        def take_days(earlier: list[Day]) -> None:
            self._stall().days.take(earlier)
            carry_out()

        def carry_out() -> None:
            answer = work(self._stall())
            if not saves:
                future.set_result(answer)
                return
            self._ui.redraw()
            self._store.dispatch()
            in_background(self._wait_for_the_disk, lambda _: future.set_result(answer))

        self._scheduler.post(begin)
        return future

    def _wait_for_the_disk(self) -> None:
        if not self._store.wait():
            raise Unsaved(Phrase("stall_api.unsaved"))
