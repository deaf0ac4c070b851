"""Days, tickets and figures in words. The pages come in sections, as `TextPages` takes them."""

from collections.abc import Iterator

from engine.scores import TABLE_LENGTH
from firmware.decks.tables import table_title
from firmware.display.words import language_name
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.table_heading import table_caption
from firmware.stall.day import Day, PrizeTicket, SignedScore, TicketState
from firmware.stall.summary import summary_of, winners_of


def day_title(ui: Ui, day: Day, key: str = "stall_menu.day") -> str:
    title = ui.say(key, number=day.number)
    return f"{title}, {date_of(ui, day)}" if day.date else title


def ticket_line(ui: Ui, day: Day, ticket: PrizeTicket) -> str:
    """Once it is settled, that takes the place of its points."""
    line = ui.say(f"stall_menu.ticket_{ticket.state}", number=ticket.number, count=ticket.points)
    return ", ".join(filter(None, (line, day.initials_on(ticket))))


def signed_line(ui: Ui, score: SignedScore) -> str:
    return ui.say("stall_menu.signed", initials=score.initials, count=score.points)


def drawn_lines(ui: Ui, day: Day) -> list[str]:
    return [
        ui.say("stall_menu.drawn", number=score.drawn, initials=score.initials, count=score.points)
        for score in sorted(day.signed, key=lambda score: score.drawn)
        if score.drawn
    ]


def date_of(ui: Ui, day: Day) -> str:
    year, month, of_month = day.date[:4], day.date[5:7], day.date[8:]
    return ui.say("stall_menu.date", year=year, month=month, day=of_month)


def games_pages(ui: Ui, day: Day) -> Iterator[list[str]]:
    games = day.games
    if day.is_partial:
        yield [ui.say("stall_menu.partial")]
    lines = [
        ui.say("stall_menu.started", number=games.started),
        ui.say("stall_menu.finished", number=games.finished),
    ]
    if games.average:
        points, most = (_with_a_tenth(ui, figure) for figure in games.average)
        lines.append(ui.say("stall_menu.average", points=points, of=most))
    lines.append(ui.say("stall_menu.prizes_won", number=summary_of(day).won))
    yield lines + [f"{language_name(each.language)}: {each.games}" for each in games.languages]


def _with_a_tenth(ui: Ui, figure: float) -> str:
    return f"{figure:.1f}".removesuffix(".0").replace(".", ui.say("cells.decimal_mark"))


def winners_pages(ui: Ui, day: Day) -> Iterator[list[str]]:
    counts = {state.value: len(day.tickets_in(state)) for state in TicketState}
    tickets = [ui.say("stall_menu.ticket_counts", **counts)] if day.tickets else []
    tickets += [ticket_line(ui, day, ticket) for ticket in day.tickets]
    sections = tickets, drawn_lines(ui, day), *_tables(ui, day)
    yield from list(filter(None, sections)) or [[ui.say("stall_menu.no_winners")]]


def _tables(ui: Ui, day: Day) -> Iterator[list[str]]:
    """If the day had several, each says which it is."""
    tables = winners_of(day)
    for category, scores in tables.items():
        which = table_title(category.deck, ui.language), table_caption(ui, category, category.cards)
        best = (signed_line(ui, score) for score in scores[:TABLE_LENGTH])
        yield [ui.say("kiosk.best"), *(which if len(tables) > 1 else ()), *best]


def beliefs_pages(ui: Ui, day: Day) -> Iterator[list[str]]:
    for belief in day.beliefs:
        how_often = ui.say("stall_menu.believed", believed=belief.believed, shown=belief.shown)
        yield [how_often, belief.question, f"✗ {belief.answer}"]
    if not day.beliefs:
        yield [ui.say("stall_menu.partial" if day.is_partial else "stall_menu.no_beliefs")]
