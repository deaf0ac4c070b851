"""The set-up form. Its fields hold text, and have names such as "link" and "invitation.de"."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from engine.cards import RIGHT_ANSWERS
from firmware.base.words import LANGUAGES, Phrase
from firmware.display.views.qr import readable
from firmware.errors import Fault, quoted
from firmware.stall.control import StallChange, StallState
from firmware.stall.limits import checked
from firmware.stall.setup import MOST_PRIZES, Greeting, StallSetup

NO_DECK = "/"
"""The empty name is the built-in cards', and no installed deck has a slash in its own."""


class Shown(NamedTuple):
    """What the page showed when the fields were filled in."""

    left: int
    out_of: int
    deck: str


def shown_of(state: StallState) -> Shown:
    return Shown(state.offer.left, state.cards * RIGHT_ANSWERS, state.decks[0].name or "")


def fields_of(state: StallState) -> dict[str, str]:
    offer, points = state.offer, state.offer.needs(state.cards) or ""
    numbers = {"points": points, "left": offer.left, "each_day": offer.each_day or ""}
    decks = {f"deck.{d.language}": NO_DECK if d.name is None else d.name for d in state.decks}
    texts = _texts_of(state.setup) | {"link": readable(state.setup.link)}
    return texts | {name: str(n) for name, n in numbers.items()} | decks


class FilledForm:
    """What the `typed` fields make of the stall. One that has a fault stays as it is."""

    def __init__(self, state: StallState, typed: Mapping[str, str], shown: Shown) -> None:
        self._state, self._shown = state, shown
        self._texts, self._offer = _texts_of(state.setup), state.offer
        self._decks: dict[str, str | None] = {}
        self.faults: dict[str, Fault] = {}
        for name, text in typed.items():
            try:
                self._take(name, text)
            except Fault as fault:
                self.faults[name] = fault

    @property
    def change(self) -> StallChange:
        setup = _setup_of(self._texts)
        written = tuple(each for each in setup.greetings if each.invitation or each.closing)
        return StallChange(replace(setup, greetings=written), self._offer, self._decks)

    def _take(self, name: str, text: str) -> None:
        kind, _, language = name.partition(".")
        if name in self._texts:
            self._texts[name] = _tidied(name, text)
        elif name == "points":
            points = _number(text, self._shown.out_of, "stall_api.bad_points")
            out_of = self._shown.out_of if points else 0
            self._offer = replace(self._offer, points=points, out_of=out_of)
        elif name == "left":
            self._offer = replace(self._offer, left=self._left(text))
        elif name == "each_day":
            each_day = _number(text, MOST_PRIZES, "stall_api.bad_each_day")
            self._offer = replace(self._offer, each_day=each_day)
        elif kind == "deck" and language in LANGUAGES:
            self._decks[language] = self._deck(language, text)
        else:
            raise Fault(Phrase("stall_api.no_such_field", name=quoted(name)))

    def _left(self, text: str) -> int:
        left, now = _number(text, MOST_PRIZES, "stall_api.bad_left"), self._state.offer.left
        if now not in (self._shown.left, left):
            raise Fault(Phrase("stall_api.left_has_changed", was=self._shown.left, now=now))
        return left

    def _deck(self, language: str, name: str) -> str | None:
        own = self._state.decks[0]
        if own.name != self._shown.deck or (language, name) == (own.language, NO_DECK):
            raise Fault(Phrase("stall_api.own_deck_has_changed"))
        if name not in (NO_DECK, *self._state.available(language)):
            raise Fault(Phrase("stall_api.deck_is_gone", name=quoted(name)))
        return None if name == NO_DECK else name


def _number(text: str, most: int, refusal: str) -> int:
    """An empty field is 0."""
    digits = text.strip() or "0"
    if not re.fullmatch(r"\d{1,9}", digits) or int(digits) > most:
        raise Fault(Phrase(refusal, most=most))
    return int(digits)


def _tidied(name: str, text: str) -> str:
    """Checked on its own, so that each field can show its own fault."""
    return _texts_of(checked(_setup_of({name: text})))[name]


def _texts_of(setup: StallSetup) -> dict[str, str]:
    texts = {"name": setup.name, "link": setup.link}
    written = {each.language: each for each in setup.greetings}
    for language in LANGUAGES:
        own = written.get(language, Greeting(language))
        texts |= {f"invitation.{language}": own.invitation, f"closing.{language}": own.closing}
    return texts


def _setup_of(texts: Mapping[str, str]) -> StallSetup:
    greetings = (
        Greeting(each, texts.get(f"invitation.{each}", ""), texts.get(f"closing.{each}", ""))
        for each in LANGUAGES
    )
    return StallSetup(texts.get("name", ""), texts.get("link", ""), tuple(greetings))
