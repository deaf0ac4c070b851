"""Watches every picture, whoever presses: it keeps the tally, and objects to what is amiss."""

import re
from collections import Counter
from dataclasses import dataclass, field

from tests.support.fair import VISITORS_MAY_SEE
from tests.support.own_stall import SHORT_SETUP
from tests.support.soak import decks
from tests.support.soak.tally import WINNING_SCORE, Tally, Ticket

_PLACE = re.compile(r"(?:Place|Platz) (\d+) (?:of|von) (\d+)")
_TICKET = re.compile(r"(?:Ticket|Gewinnschein|Schein Nr\.) (\d+)")
_ON_THIS_STALL = {"busy", "ticket", "closing", "winner-locked"}
"""What visitors may see besides: the shuffling of an own deck, and what the stall has set up."""
_IN_PLAY = ("card", "read", "answer")
_DETOURS = ("code", "stall"), ("confirm", "busy")
"""Into the menu, and into the other language. A game that only led there was nobody's try."""


@dataclass
class Visit:
    language: str = ""
    """Empty unless a game is counted for it."""
    has_markers: bool = False
    gains: list = field(default_factory=list)
    ticket: Ticket | None = None
    initials: str = ""


class Witness:
    def __init__(self):
        self.tally, self.visit = Tally(), Visit()
        self.is_stallholder = False
        self.met = Counter()
        """The visitors' screens, and the things that were checked on them."""
        self._screen = ""
        self._holders = {}
        """By a ticket's number, the visit that was shown it. No power cut undoes that."""

    def sees(self, look, initials=None):
        """`initials` are the letters written so far, on the screen for that."""
        screen, words = look["screen"], " ".join(" ".join(look["text"]).split())
        is_dealt = screen in _IN_PLAY and self._screen in ("attract", "busy")
        if (self._screen, screen) in _DETOURS:
            self._take_back()
        self._screen = screen
        if is_dealt or screen in ("attract", "scores"):
            self.end_visit()
        if is_dealt:
            self.visit.language = decks.language_of(look["question"])
            self.tally.today.started[self.visit.language] += 1
        elif screen == "reveal" and look["card"] > len(self.visit.gains):
            self.count_check(look)
        elif initials is not None:
            self.visit.initials = initials
        if look["card"]:
            self.visit.has_markers = bool(look["out"])
        if not self.is_stallholder:
            assert screen in VISITORS_MAY_SEE | _ON_THIS_STALL, f"a visitor sees {screen}: {words}"
            self.met[screen] += 1
            self._check_words(screen, words)

    def count_check(self, look):
        today, gain = self.tally.today, 0
        for slot, answer in enumerate(look["answers"], start=1):
            if decks.is_right(answer):
                gain += slot not in look["out"]
            else:
                today.shown[look["question"], answer] += 1
                if slot not in look["out"]:
                    today.believed[look["question"], answer] += 1
        self.visit.gains.append(gain)
        if len(self.visit.gains) == decks.CARDS:
            self.visit.ticket = self.tally.finish(sum(self.visit.gains))

    def end_visit(self):
        """The letters count however the visitor leaves, and if the power goes."""
        visit, self.visit = self.visit, Visit()
        if visit.initials:
            self.tally.today.signed.append((visit.initials, sum(visit.gains)))
            if visit.ticket:
                visit.ticket.initials = visit.initials

    def _take_back(self):
        visit = self.visit
        if visit.language and not (visit.gains or visit.has_markers):
            self.tally.today.started[visit.language] -= 1
            visit.language = ""

    def _check_words(self, screen, words):
        visit, scores = self.visit, self.tally.today.scores
        if screen == "attract" and SHORT_SETUP.greeting("en").invitation in words:
            is_promised = f"{WINNING_SCORE} points win a prize" in words
            assert is_promised == bool(self.tally.prizes_left), words
            self.met["a promise" if is_promised else "no promise"] += 1
        if place := _PLACE.search(words):
            better = sum(score > sum(visit.gains) for score in scores)
            assert place.groups() == (str(better + 1), str(len(scores)))
            self.met["a place"] += 1
        if ticket := _TICKET.search(words):
            number = int(ticket[1])
            assert self._holders.setdefault(number, visit) is visit, f"{number} was given twice"
            assert visit.ticket and visit.ticket.number == number, words
