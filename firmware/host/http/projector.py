"""What the teacher puts on the projector besides the lesson: the join code, or a stored report."""

from aiohttp import web

from engine.rating import Tier
from firmware.base.words import Phrase, say
from firmware.errors import Fault
from firmware.host.http import views
from firmware.host.http.views import View
from firmware.host.room.changes import Section
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.room import Room


class Projector:
    """No handheld hears of any of this, and it ends with the host."""

    def __init__(self, room: Room) -> None:
        self._room, self._teaching = room, room.teaching
        self._code_during: LessonRecord | None = None
        self._report = 0
        self._card = 0

    def show_code(self, shown: bool) -> None:
        """Until the running lesson ends."""
        self._code_during = self._teaching.running if shown else None
        self._room.changed(Section.STAGE)

    def discuss(self, record: LessonRecord | None, card: int) -> None:
        """Show a card of a finished lesson, or its result for 0. None means the last lesson."""
        if record is None or record is self._teaching.current:
            self._teaching.discuss(card)
            self._report = 0
        elif self._teaching.running:
            raise Fault(Phrase("room.project_later"))
        elif card > len(record.lesson.cards):
            raise Fault(Phrase("room.no_such_card", n=card))
        else:
            self._report, self._card = record.lesson.number, card
        self._room.changed(Section.STAGE)

    def put_report_away(self) -> None:
        self._report = 0

    def view(self, own_language: str) -> View:
        """`own_language` is the page's, which holds where nothing on show names one."""
        running = self._teaching.running
        record = self._teaching.find(self._report) if self._report else None
        named = record.plan.language if record else self._room.language
        language = named or own_language
        return {
            "language": named,
            "code": running is not None and running is self._code_during,
            "report": record and _stored(self._room, record, self._card),
            "ratings": {tier: say(language, f"result.{tier}").partition("\n")[0] for tier in Tier},
        }


PROJECTOR = web.AppKey("projector", Projector)


def _stored(room: Room, record: LessonRecord, card: int) -> View:
    """In the shape of the feed's `stage`."""
    return {
        "number": record.lesson.number,
        "title": record.lesson.title,
        "side": record.lesson.side,
        "class": room.classes.name_of(record.plan.class_id),
        "language": record.plan.language,
        "ended": True,
        "cards": len(record.lesson.cards),
        "card": views.card_view(record, card, revealed=True) if card else None,
        "ranking": views.ranking(record),
    }
