"""A report as tables, for CSV files and a workbook."""

from collections.abc import Callable

from firmware.base.spreadsheets import Cells, CellValue, as_workbook
from firmware.base.words import ENGLISH, say
from firmware.host.room.report import CardStatus, Report

_BETWEEN = " | "


def totals(report: Report, language: str = ENGLISH) -> Cells:
    """If any card came late, a last column names each team's."""
    cards = [say(language, "report.card_number", number=each.card) for each in report.questions]
    rows: Cells = [[*_words(language, "team points"), *cards, say(language, "report.late_cards")]]
    rows += [
        [
            team.name,
            team.points,
            *(None if card.status is CardStatus.NOT_PLAYED else card.points for card in team.cards),
            _BETWEEN.join(map(str, team.late)) or None,
        ]
        for team in report.teams
    ]
    return rows if any(team.late for team in report.teams) else [row[:-1] for row in rows]


def by_team(report: Report, language: str = ENGLISH) -> Cells:
    heading = _words(language, "team card question status points thrown_out believed")
    return [heading] + [
        [
            team.name,
            card.card,
            card.question,
            say(language, f"report.{card.status.name.lower()}"),
            card.points,
            _BETWEEN.join(card.thrown_out),
            _BETWEEN.join(card.believed),
        ]
        for team in report.teams
        for card in team.cards
    ]


def by_question(report: Report, language: str = ENGLISH) -> Cells:
    heading = _words(
        language, "card question answer verdict teams_answering teams_mistaken mistaken"
    )
    return [heading] + [
        [
            question.card,
            question.text,
            answer.text,
            say(language, "report.right" if answer.right else "report.wrong"),
            question.answered,
            len(answer.mistaken_by),
            _BETWEEN.join(answer.mistaken_by),
        ]
        for question in report.questions
        for answer in question.answers
    ]


def _words(language: str, keys: str) -> list[CellValue]:
    return [say(language, f"report.{key}") for key in keys.split()]


TABLES: dict[str, Callable[[Report, str], Cells]] = {
    "totals": totals,
    "questions": by_question,
    "teams": by_team,
}


def table_of(report: Report, name: str, language: str = ENGLISH) -> Cells:
    """A class's has two more columns, at the end. Without a class, it is as release 1 wrote it."""
    heading, *rows = table = TABLES[name](report, language)
    if not report.class_name:
        return table
    heading = [*heading, *_words(language, "class deck")]
    return [heading, *([*row, report.class_name, report.title] for row in rows)]


def as_xlsx(report: Report, language: str = ENGLISH) -> bytes:
    side = say(language, f"report.{report.side}")
    about = (report.class_name, report.title, side, report.started)
    tables = {say(language, f"report.{name}"): table_of(report, name, language) for name in TABLES}
    return as_workbook(tables, ", ".join(filter(None, about)))
