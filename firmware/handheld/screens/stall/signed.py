"""Striking rude initials from all that a day has kept of them."""

from collections.abc import Callable, Set
from functools import partial

from firmware.handheld.runtime.screen import Screen
from firmware.handheld.screens.menu import Choice, PagedList, PrivateConfirm
from firmware.handheld.screens.stall.private import PrivateMenu
from firmware.handheld.screens.stall.wording import signed_line
from firmware.stall.day import Day, SignedScore

RemoveSerials = Callable[[Set[int]], None]


def ask_to_strike(back: Screen, then: Screen, remove: RemoveSerials, score: SignedScore) -> Screen:
    def strike() -> Screen:
        remove({score.serial})
        return then

    question = back.say("stall_menu.really_strike", initials=score.initials, points=score.points)
    return PrivateConfirm(back.ui, back, question, Choice(back.say("stall_menu.strike"), strike))


class SignedList(PagedList, PrivateMenu):
    """All of the day's, the newest first: one that has left its table is still in the draw."""

    name = "signed"

    def __init__(self, back: Screen, day: Day, remove: RemoveSerials) -> None:
        ask = partial(ask_to_strike, self, back, remove)
        entries = [Choice(signed_line(back.ui, s), partial(ask, s)) for s in reversed(day.signed)]
        super().__init__(back.ui, back, entries)

    def heading(self) -> str:
        return self.say("stall_menu.strike_which")
