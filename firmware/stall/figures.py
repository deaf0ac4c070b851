"""What is counted of visitors' games. Each field's name is a stored key."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from engine.cards import RIGHT_ANSWERS
from engine.scores import place_among

MOST_BELIEVED = 20


@dataclass(frozen=True)
class LanguageCount:
    language: str
    games: int


@dataclass(frozen=True)
class ResultCount:
    cards: int
    points: int
    games: int


@dataclass(frozen=True)
class GameCounts:
    """Their size does not grow with the number of games, and two of them can be added."""

    started: int = 0
    languages: tuple[LanguageCount, ...] = ()
    """Of the games that were started."""
    results: tuple[ResultCount, ...] = ()
    """Of those that were finished."""

    def __add__(self, other: "GameCounts") -> "GameCounts":
        languages, results = Counter[str](), Counter[tuple[int, int]]()
        for spoken in (*self.languages, *other.languages):
            languages[spoken.language] += spoken.games
        for result in (*self.results, *other.results):
            results[result.cards, result.points] += result.games
        return GameCounts(
            self.started + other.started,
            tuple(LanguageCount(*each) for each in sorted(languages.items()) if each[1]),
            tuple(ResultCount(*result, n) for result, n in sorted(results.items()) if n),
        )

    @property
    def finished(self) -> int:
        return sum(result.games for result in self.results)

    @property
    def average(self) -> tuple[float, float] | None:
        """The points of a finished game, and the most that it could give."""
        if not self.finished:
            return None
        points = sum(result.points * result.games for result in self.results)
        cards = sum(result.cards * result.games for result in self.results)
        return points / self.finished, cards * RIGHT_ANSWERS / self.finished

    def place_of(self, points: int, cards: int) -> int:
        """Among all finished games. Those of another length compare by their share of points."""
        shares = (r.points / r.cards for r in self.results for _ in range(r.games))
        return place_among(shares, points / cards)


@dataclass(frozen=True)
class Belief:
    """A wrong answer: how often a check found it uncovered, of the times that it was checked."""

    question: str
    answer: str
    believed: int
    shown: int


def most_believed(beliefs: Iterable[Belief]) -> tuple[Belief, ...]:
    """Of two that were believed equally often, the one that was shown less comes first."""
    held = (belief for belief in beliefs if belief.believed)
    ordered = sorted(held, key=lambda b: (-b.believed, b.shown, b.question, b.answer))
    return tuple(ordered[:MOST_BELIEVED])
