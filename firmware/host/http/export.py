"""A report as CSV and as a workbook. No name, question or answer ever becomes a formula."""

import csv
import io
from collections.abc import Callable

from firmware.base.words import ENGLISH, say
from firmware.host.room.report import CardStatus, Report

Cells = list[list[str | float | None]]
_BETWEEN = " | "
_FORMULA_STARTS = ("=", "+", "-", "@")
_WIDEST_COLUMN = 50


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


def _words(language: str, keys: str) -> list[str | float | None]:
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


def as_csv(table: Cells) -> bytes:
    """With a byte order mark, without which Excel takes UTF-8 for its local code page."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | float | None) -> str | float | None:
    is_risky = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_risky else cell


def as_xlsx(report: Report, language: str = ENGLISH) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    side = say(language, f"report.{report.side}")
    about = (report.class_name, report.title, side, report.started)
    workbook.properties.title = ", ".join(filter(None, about))
    wrapped = Alignment(vertical="top", wrap_text=True)  # or the next cell would hide a long text
    for name in TABLES:
        sheet = workbook.create_sheet(say(language, f"report.{name}"))
        for row in table_of(report, name, language):
            sheet.append(row)
        for column in sheet.columns:
            for cell in column:
                cell.alignment = wrapped
                if isinstance(cell.value, str):
                    # openpyxl takes "=…" for a formula, and "#N/A" for an error.
                    cell.data_type = "s"
                    if cell.value.startswith(_FORMULA_STARTS):
                        cell.quotePrefix = True  # it stays text when the cell is edited, too
            column[0].font = Font(bold=True)
            widest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(widest + 4, _WIDEST_COLUMN)
        sheet.freeze_panes = "A2"
        sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
