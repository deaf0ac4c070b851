"""The day that is open: it counts visitors' games as they are played."""

from collections.abc import Callable, Iterable, Set
from dataclasses import fields, replace
from random import Random
from typing import Any

from engine.cards import RIGHT_ANSWERS
from engine.game import Game
from engine.scores import Category, ScoreEntry
from firmware.base.records import to_plain
from firmware.handheld.state.kiosk.beliefs import BeliefCount
from firmware.handheld.state.store.records import record_or_default
from firmware.handheld.state.store.store import Store
from firmware.stall.day import Day, SignedScore
from firmware.stall.figures import GameCounts, LanguageCount, ResultCount

_KEYS = {field.name: f"day/{field.name}" for field in fields(Day) if field.name != "beliefs"}
"""Each field is a document, so that a save writes only what has changed."""
_LAST_LENGTH_KEY = "day/last_length"


class Today:
    def __init__(self, store: Store) -> None:
        self._store, self._beliefs = store, BeliefCount(store)
        stored = {name: store.recall(key) for name, key in _KEYS.items() if store.recall(key)}
        self.day = record_or_default(Day, stored)
        """Without its beliefs, which take a moment to rank: see `whole`."""

    def whole(self) -> Day:
        return replace(self.day, beliefs=self._beliefs.most_believed())

    def count_start(self, language: str, by: int = 1) -> None:
        self.change(games=self.day.games + GameCounts(by, (LanguageCount(language, by),)))

    def count_check(self, game: Game) -> None:
        """For the card that has just been checked."""
        self._beliefs.count(game.cards[len(game.checked) - 1], game.checked[-1])
        if game.is_over:
            result = ResultCount(len(game.cards), game.score, 1)
            self._store.remember({_LAST_LENGTH_KEY: len(game.cards)})
            self.change(games=self.day.games + GameCounts(results=(result,)))

    def sign(self, category: Category, entry: ScoreEntry) -> None:
        """It is the last game's. A small deck makes that shorter than its table says."""
        length = self._store.recall(_LAST_LENGTH_KEY)
        played = category._replace(cards=length) if isinstance(length, int) else category
        score = _signed(played, entry, self.day.games.started)
        self.change(signed=(*self.day.signed, score))

    def strike(self, serials: Set[int]) -> None:
        self.change(signed=tuple(s for s in self.day.signed if s.serial not in serials))

    def draw_winner(self, rng: Random) -> SignedScore | None:
        """Each signed score has the same chance, and is drawn once at most."""
        signed = self.day.signed
        if not (undrawn := [score for score in signed if not score.drawn]):
            return None
        winner = replace(rng.choice(undrawn), drawn=1 + max(score.drawn for score in signed))
        self.change(signed=tuple(winner if s.serial == winner.serial else s for s in signed))
        return winner

    def take_over(self, number: int, entries: Iterable[tuple[Category, ScoreEntry]]) -> None:
        """Tables that were stored before games were counted. Each entry stands for a game."""
        signed = tuple(sorted((_signed(*each, 0) for each in entries), key=lambda s: s.serial))
        self.keep(Day(number, "", _as_games(signed), signed=signed, is_partial=bool(signed)))

    @property
    def taken_over(self) -> list[SignedScore]:
        """Their `cards` began as the stall's setting, even where the deck had fewer."""
        return [score for score in self.day.signed if not score.game] if self.day.is_partial else []

    def shorten_taken_over(self, cards_in_deck: Callable[[SignedScore], int]) -> None:
        """More points than a deck can give show that it has been replaced since."""
        shorter = {
            score: replace(score, cards=cards)
            for score in self.taken_over
            if 0 < (cards := cards_in_deck(score)) < score.cards
            and score.points <= cards * RIGHT_ANSWERS
        }
        if shorter:
            games = self.day.games + _as_games(shorter.values()) + _as_games(shorter, each=-1)
            self.change(games=games, signed=tuple(shorter.get(s, s) for s in self.day.signed))

    def begin_next(self, signed: Iterable[SignedScore]) -> None:
        self._beliefs.clear()
        self.keep(Day(self.day.number + 1, signed=tuple(replace(s, game=0) for s in signed)))

    def change(self, **changes: Any) -> None:
        self.keep(replace(self.day, **changes))

    def keep(self, day: Day) -> None:
        before, self.day = self.day, day
        for name, key in _KEYS.items():
            if getattr(day, name) != getattr(before, name):
                self._store.remember({key: to_plain(getattr(day, name))})


def _as_games(scores: Iterable[SignedScore], each: int = 1) -> GameCounts:
    games = (GameCounts(each, results=(ResultCount(s.cards, s.points, each),)) for s in scores)
    return sum(games, GameCounts())


def _signed(category: Category, entry: ScoreEntry, game: int) -> SignedScore:
    return SignedScore(entry.serial, game, entry.initials, entry.points, *category)
