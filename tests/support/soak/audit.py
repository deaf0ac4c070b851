"""Holds the display, the page and the exports against the tally."""

import csv
import io
import re
from datetime import datetime

from openpyxl import load_workbook

from firmware.handheld.runtime.screen import BACK, ONWARD
from tests.support.soak import stallholder
from tests.support.soak.decks import CARDS, OUT_OF, TITLES

_LANGUAGES = {"de": "Deutsch", "en": "English"}
_BUTTON = re.compile(r"Back|More \(.*")
_SHEETS = {
    "figures": "Figures",
    "winners": "Winners",
    "tickets": "Tickets",
    "believed": "Most believed",
}


def audit(kiosk):
    """Of every day so far."""
    _audit_the_display(kiosk)
    stallholder.walk_off(kiosk)
    phone = stallholder.take_out_the_phone(kiosk)
    _audit_the_page(phone, kiosk.tally)
    _audit_the_exports(phone, kiosk.tally.days)
    stallholder.walk_off(kiosk)


def _audit_the_display(kiosk):
    stallholder.unlock(kiosk, "Scores", "Figures")
    *closed, today = kiosk.tally.days
    _audit_a_day_on_show(kiosk, today)
    if closed:
        kiosk.choose("Earlier days")
    for day in reversed(closed):
        kiosk.choose("Open")
        _audit_a_day_on_show(kiosk, day)
        kiosk.tap(BACK)
        kiosk.tap(1)


def _audit_a_day_on_show(kiosk, day):
    title = f"Day {day.number}, {day.date}" if day.date else f"Day {day.number}"
    assert kiosk.words.startswith(f"{title} {len(day.scores)} games finished")
    assert _read(kiosk, "Games") == _run_on(
        f"Started: {day.started.total()} Finished: {len(day.scores)}",
        f"Average: {day.average:g} of {OUT_OF} Prizes won: {len(day.tickets)}",
        *(f"{name}: {day.started[language]}" for language, name in _LANGUAGES.items()),
    )
    counts = (len(day.tickets_that_are(state)) for state in ("claimed", "open", "cancelled"))
    assert _read(kiosk, "Winners") == _run_on(
        "Prizes claimed: {} Open: {}, cancelled: {}".format(*counts),
        *map(_ticket_line, day.tickets),
        *(f"Draw {n}: {who}, {points} points" for n, (who, points) in enumerate(day.drawn, 1)),
        "Best of the day",
        *(f"{who}, {points} points" for who, points in day.table[:8]),
    )
    assert _read(kiosk, "Wrong answers") == _run_on(
        *(f"Believed by {n} of {of}: {asked} ✗ {answer}" for asked, answer, n, of in day.beliefs)
    )


def _ticket_line(ticket):
    middle = f"{ticket.points} points" if ticket.state == "open" else ticket.state
    return ", ".join(filter(None, (f"No. {ticket.number}: {middle}", ticket.initials)))


def _read(kiosk, label):
    """All the pages behind that choice."""
    kiosk.choose(label)
    pages = []
    while kiosk.sees.text not in pages:
        pages.append(kiosk.sees.text)
        kiosk.tap(ONWARD)
    kiosk.tap(BACK)
    return _run_on(*(text for page in pages for text in page if not _BUTTON.fullmatch(text)))


def _run_on(*lines):
    return " ".join(" ".join(lines).split())


def _audit_the_page(phone, tally):
    assert phone.json("state")["fields"]["left"] == str(tally.prizes_left)
    listed = [day["number"] for day in phone.json("days")["closed"]]
    assert listed == [day.number for day in reversed(tally.days[:-1])]
    for day in tally.days:
        told = phone.json(f"days?show={day.number}")["today" if day is tally.today else "shown"]
        figures = "number", "date", "started", "finished", "average", "out_of", "won", "claimed"
        assert _rows([told], *figures) == [_figures(day)]
        assert dict(_rows(told["languages"], "language", "games")) == day.started
        assert _rows(told["beliefs"], "question", "answer", "believed", "shown") == day.beliefs
        tickets = _rows(told["tickets"], "number", "initials", "points", "out_of", "state")
        assert tickets == _tickets(day)
        (table,) = told["tables"]
        assert _rows(table["scores"], "initials", "points") == day.table
        assert _in_order_of_draw(_rows(table["scores"], "initials", "points", "drawn")) == day.drawn


def _audit_the_exports(phone, days):
    workbook = load_workbook(io.BytesIO(phone.get("days/all/report.xlsx")))
    sheets = {table: list(map(_plain, workbook[name].values)) for table, name in _SHEETS.items()}
    assert all(cell.data_type != "f" for sheet in workbook for row in sheet for cell in row)
    _audit_tables(sheets, days)
    _audit_tables({table: _csv(phone.get(f"days/all/{table}.csv")) for table in _SHEETS}, days)


def _audit_tables(tables, days):
    expected = {table: [] for table in tables}
    for day in days:
        which = day.number, day.date
        expected["figures"].append((*_figures(day), *(day.started[e] for e in _LANGUAGES), ""))
        expected["tickets"] += [(*which, *ticket) for ticket in _tickets(day)]
        expected["believed"] += [(*which, *belief) for belief in day.beliefs]
        expected["winners"] += [
            (*which, TITLES["en"], "green", CARDS, place, *entry, OUT_OF)
            for place, entry in enumerate(day.table, start=1)
        ]
        scores = [(*row[6:8], row[9]) for row in tables["winners"] if row[0] == day.number]
        assert _in_order_of_draw(scores) == day.drawn
    for table, (_, *rows) in tables.items():
        assert [row[:9] if table == "winners" else row for row in rows] == expected[table]


def _figures(day):
    games = day.started.total(), len(day.scores), day.average, OUT_OF
    return day.number, day.date, *games, len(day.tickets), len(day.tickets_that_are("claimed"))


def _tickets(day):
    return [(t.number, t.initials, t.points, OUT_OF, t.state) for t in day.tickets]


def _in_order_of_draw(scores):
    return [score[:2] for score in sorted((s for s in scores if s[2]), key=lambda s: s[2])]


def _rows(records, *keys):
    return [tuple(record[key] for key in keys) for record in records]


def _plain(row):
    cells = (f"{cell:%Y-%m-%d}" if isinstance(cell, datetime) else cell for cell in row)
    return tuple("" if cell is None else cell for cell in cells)


def _csv(content):
    """A text that a spreadsheet would take for a formula must come behind an apostrophe."""
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC))
    assert not any(str(cell).startswith("-") for row in rows for cell in row)
    return [tuple(c.removeprefix("'") if isinstance(c, str) else c for c in row) for row in rows]
