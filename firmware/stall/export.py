"""A stall's days as tables, for CSV files and a workbook."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date

from engine.cards import RIGHT_ANSWERS
from firmware.base import spreadsheets
from firmware.base.spreadsheets import Cells, CellValue
from firmware.base.words import language_name, say
from firmware.decks.tables import table_title
from firmware.stall.day import Day
from firmware.stall.summary import DaySummary, rounded_average, summary_of, winners_of


def figures_table(days: Sequence[DaySummary], language: str) -> Cells:
    """With a column for each language that was played in."""
    spoken = sorted({each.language for day in days for each in day.games.languages})
    heading = _heading(language, "started finished average out_of won claimed")
    heading += [say(language, "stall_export.games_in", name=language_name(s)) for s in spoken]
    rows: Cells = [[*heading, say(language, "stall_export.note")]]
    for day in days:
        games, played_in = day.games, {each.language: each.games for each in day.games.languages}
        rows.append(
            [
                *_which(day),
                *(games.started, games.finished, *rounded_average(games), day.won, day.claimed),
                *(played_in.get(each, 0) for each in spoken),
                say(language, "stall_export.partial") if day.is_partial else None,
            ]
        )
    return rows


def beliefs_table(days: Sequence[DaySummary], language: str) -> Cells:
    return [_heading(language, "question answer believed shown")] + [
        [*_which(day), belief.question, belief.answer, belief.believed, belief.shown]
        for day in days
        for belief in day.beliefs
    ]


def winners_table(days: Sequence[Day], language: str) -> Cells:
    rows = [_heading(language, "deck side cards place initials points out_of drawn")]
    for day in days:
        which = _which(day)
        for (deck, side, cards), scores in winners_of(day).items():
            table = table_title(deck, language), say(language, f"report.{side}"), cards
            rows += [
                [*which, *table, place, s.initials, s.points, _most(cards), s.drawn or None]
                for place, s in enumerate(scores, start=1)
            ]
    return rows


def tickets_table(days: Sequence[Day], language: str) -> Cells:
    return [_heading(language, "ticket initials points out_of state")] + [
        [
            *_which(day),
            *(ticket.number, day.initials_on(ticket) or None, ticket.points, _most(ticket.cards)),
            say(language, f"stall_export.ticket_{ticket.state}"),
        ]
        for day in days
        for ticket in day.tickets
    ]


TABLES: dict[str, Callable[[Sequence[Day], str], Cells]] = {
    "figures": lambda days, language: figures_table(list(map(summary_of, days)), language),
    "winners": winners_table,
    "tickets": tickets_table,
    "believed": lambda days, language: beliefs_table(list(map(summary_of, days)), language),
}


def table_name(table: str, language: str) -> str:
    return say(language, f"stall_export.table_{table}")


def as_csv(days: Sequence[Day], table: str, language: str) -> bytes:
    return csv_of(TABLES[table](days, language), language)


def csv_of(cells: Cells, language: str) -> bytes:
    decimal_mark = say(language, "cells.decimal_mark")
    return spreadsheets.as_csv(cells, mark_values=True, decimal_mark=decimal_mark)


def as_xlsx(days: Sequence[Day], language: str, title: str = "") -> bytes:
    tables = {table_name(name, language): table(days, language) for name, table in TABLES.items()}
    return spreadsheets.as_workbook(tables, title)


def _heading(language: str, keys: str) -> list[CellValue]:
    return [say(language, f"stall_export.{key}") for key in ("day", "date", *keys.split())]


def _which(day: Day | DaySummary) -> tuple[int, date | None]:
    with suppress(ValueError):
        return day.number, date.fromisoformat(day.date)
    return day.number, None


def _most(cards: int) -> int:
    return cards * RIGHT_ANSWERS
