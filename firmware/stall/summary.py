"""What the pages and the exports tell of a day: its figures, and its winners in order."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from typing import Any

from engine.scores import Category, in_table_order
from firmware.base.words import language_name
from firmware.stall.day import Day, SignedScore, TicketState
from firmware.stall.figures import Belief, GameCounts


@dataclass(frozen=True)
class DaySummary:
    """Of one kiosk's day, or of several kiosks together."""

    number: int
    date: str = ""
    games: GameCounts = GameCounts()
    won: int = 0
    """Every ticket, whatever became of it."""
    claimed: int = 0
    beliefs: tuple[Belief, ...] = ()
    is_partial: bool = False


def summary_of(day: Day) -> DaySummary:
    won, claimed = len(day.tickets), len(day.tickets_in(TicketState.CLAIMED))
    return DaySummary(day.number, day.date, day.games, won, claimed, day.beliefs, day.is_partial)


def rounded_average(games: GameCounts) -> tuple[float, float] | tuple[None, None]:
    """The points of a finished game, and the most that it could give."""
    average = games.average
    return (round(average[0], 1), round(average[1], 1)) if average else (None, None)


def figures_view(day: DaySummary) -> dict[str, Any]:
    """The JSON that assets/web/figures.js shows."""
    average, out_of = rounded_average(day.games)
    return {
        "number": day.number,
        "date": day.date,
        "started": day.games.started,
        "finished": day.games.finished,
        "average": average,
        "out_of": out_of,
        "won": day.won,
        "claimed": day.claimed,
        "languages": [
            {**asdict(each), "name": language_name(each.language)} for each in day.games.languages
        ],
        "beliefs": [asdict(belief) for belief in day.beliefs],
        "is_partial": day.is_partial,
    }


def winners_of(day: Day) -> dict[Category, list[SignedScore]]:
    """Each table's signed scores, the first place first."""
    tables = defaultdict(list)
    for score in day.signed:
        tables[Category(score.deck, score.side, score.cards)].append(score)
    return {kind: in_table_order(scores, lambda s: s.points) for kind, scores in tables.items()}
