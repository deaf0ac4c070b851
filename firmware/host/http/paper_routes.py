"""The teacher enters what the teams on paper have thrown out, by the projector's letters."""

from aiohttp import web

from engine.game import MARKERS
from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.http import forms
from firmware.host.http.answering import NUMBER, done, lesson_asked_for
from firmware.host.http.saving import saved
from firmware.host.http.views import View
from firmware.host.room.labels import labels_of, places_by_label
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.room import Room
from firmware.host.room.seat import SeatKind
from firmware.host.room.team_results import TeamResults


def add_paper_routes(app: web.Application, room: Room) -> None:
    async def entries(request: web.Request) -> web.Response:
        return web.json_response(_entries(lesson_asked_for(room, request)))

    async def enter(request: web.Request) -> web.Response:
        form = await forms.read(forms.PaperEntry, request)
        record = lesson_asked_for(room, request)
        if form.card > record.plan.opened:
            raise Fault(Phrase("room.no_such_card", n=form.card))
        places = places_by_label(record.lesson.cards[form.card - 1], form.card)
        out = {places[label] for label in form.out.upper() if label in places}
        if form.out and not len(out) == len(form.out) == MARKERS:
            raise Fault(Phrase("room.four_letters"))
        room.enter_paper(record, form.seat, form.card, tuple(sorted(out)))
        await saved(room.archive)  # nothing would send it again
        return done(room)

    path = f"/api/lessons/{NUMBER}/paper"
    app.add_routes([web.get(path, entries), web.put(path, enter)])


def _entries(record: LessonRecord) -> View:
    """It does not tell what is right, as the teacher's page may be on the projector."""
    cards = list(enumerate(record.lesson.cards[: record.plan.opened], 1))

    def entered(team: TeamResults) -> list[str]:
        outs = {check.card: check.out for check in team.checks}
        return ["".join(sorted(labels_of(card, n, outs.get(n, ())))) for n, card in cards]

    return {
        "cards": [
            {
                "number": number,
                "text": card.text,
                "answers": [
                    {"label": label, "text": card.answers[place]}
                    for label, place in places_by_label(card, number).items()
                ],
            }
            for number, card in cards
        ],
        "teams": [
            {"seat": team.seat, "name": team.name, "out": entered(team)}
            for team in record.results.values()
            if team.kind is SeatKind.PAPER and not team.removed
        ],
    }
