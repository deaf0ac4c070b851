"""The room's rules, on a clock that the test turns."""

import csv
import io
from contextlib import closing
from itertools import permutations

import pytest
from openpyxl import load_workbook

from engine.cards import Side
from firmware.base.spreadsheets import as_csv
from firmware.decks.deck import Deck
from firmware.errors import Fault
from firmware.host.http import export
from firmware.host.room import roster, scoreboard
from firmware.host.room.admission import Admission
from firmware.host.room.archive import Archive
from firmware.host.room.card_timer import GRACE_SECONDS
from firmware.host.room.handheld_sessions import SILENCE_SECONDS
from firmware.host.room.report import report_of
from firmware.host.room.room import Room
from firmware.link.joining import JoinRefusal, JoinRequest
from firmware.link.messages import Hello, NewDay, Result, Role, Score, Strike
from firmware.link.ticket import Account
from tests.support.cards import question
from tests.support.direct_room import drawn
from tests.support.school import DECK

PERFECT, ONE_OFF = (4, 5, 6, 7), (1, 4, 5, 7)


class Class(Room):
    def __init__(self, path):
        self.now = 0.0
        super().__init__(Archive(path, lambda action: None), lambda: self.now)

    def begin(self, teams=2, deck=DECK, seconds=0):
        seats = [self.roster.add() for _ in range(teams)]
        self.teaching.start(drawn(self, deck), seconds, seats)
        self.record = self.teaching.current

    def say(self, seat, message):
        self.hear(seat, message, lambda answer: None)

    def check(self, seat, card, out):
        self.say(seat, Result("id", self.record.lesson.number, card, out))

    def wait(self, seconds):
        self.now += seconds
        self.tick()


@pytest.fixture
def room(tmp_path):
    room = Class(tmp_path / "room.db")
    with closing(room.archive):
        yield room


def test_a_teams_first_result_stands(room):
    room.begin()
    for out in (ONE_OFF, ONE_OFF, PERFECT):
        room.check(1, 1, out)
    assert [team.points for team in report_of(room.record).teams] == [3, 0]
    assert room.record.plan.closed == 0


def test_the_timer_closes_a_card_and_what_comes_long_after_is_late(room):
    room.begin(teams=3, seconds=30)
    room.wait(29.9)
    assert room.record.plan.closed == 0
    room.wait(0.2)
    room.check(1, 1, PERFECT)
    room.wait(GRACE_SECONDS + 60)
    room.check(2, 1, PERFECT)
    assert (room.record.plan.opened, room.record.plan.closed) == (1, 1)
    statuses = [team.cards[0].status for team in report_of(room.record).teams]
    assert statuses == ["checked", "late", "not played"]


def test_a_silent_handheld_is_away_and_is_still_waited_for(room):
    room.begin()
    room.say(2, Hello(Role.TEAM))
    assert room.is_online(2)
    room.wait(SILENCE_SECONDS + 1)
    room.check(1, 1, PERFECT)
    assert (room.is_online(2), room.record.plan.closed) == (False, 0)


def test_a_short_deck_gives_a_short_lesson_and_a_kiosk_takes_no_part(room):
    room.begin(teams=1, deck=Deck("Two", (question(1), question(2))))
    room.say(room.roster.add().number, Hello(Role.KIOSK))
    room.check(1, 3, PERFECT)
    assert (len(room.record.lesson.cards), room.teaching.teams) == (2, [1])
    assert room.record.results[1].checks == ()


def test_a_colour_without_questions_is_refused(room):
    with pytest.raises(Fault, match="has no green questions"):
        room.begin(deck=Deck("Hard", (question(side=Side.YELLOW),)))


def test_a_deck_that_no_handheld_would_take_starts_no_lesson(room):
    with pytest.raises(Fault, match="title: holds a control character"):
        room.begin(deck=Deck("Bell\a", DECK.questions))
    assert room.archive.names("lessons") == []


def test_the_report_names_the_mistakes_by_question_and_by_team(room):
    room.begin(teams=3)
    for seat, out in enumerate((PERFECT, ONE_OFF, ()), 1):
        room.check(seat, 1, out)
    answers, report = room.record.lesson.cards[0].answers, report_of(room.record)
    (asked,) = report.questions
    assert (asked.answered, asked.mean_points) == (2, 3.5)
    assert [(a.text, a.right, a.mistaken_by) for a in asked.answers if a.mistaken_by] == [
        (answers[1], True, ["Team 2"]),
        (answers[6], False, ["Team 2"]),
    ]
    assert [row[3:] for row in export.by_team(report)[1:]] == [
        ["checked", 4, "", ""],
        ["checked", 3, answers[1], answers[6]],
        ["time ran out", 0, "", ""],
    ]


@pytest.mark.parametrize(
    ("name", "in_csv"),
    [(name, f"'{name}") for name in ("=1+1", "+1", "-1", "@SUM(A1)")]
    + [(name, name) for name in ("#N/A", 'a",=1+1', "007", "Füchse")],
)
def test_a_name_stays_text_in_both_exports(room, name, in_csv):
    room.begin(teams=1)
    room.rename(1, name)
    report = report_of(room.record)
    cell = load_workbook(io.BytesIO(export.as_xlsx(report)))["Totals"]["A2"]
    assert (cell.value, cell.data_type) == (name, "s")
    rows = csv.reader(io.StringIO(as_csv(export.totals(report)).decode("utf-8-sig")))
    assert list(rows)[1] == [in_csv, "0", ""]


def test_the_shared_table_is_the_same_in_whatever_order_and_however_often_news_comes(room):
    def score(name, day):
        return Score(name, day, name, 30, "Sums", Side.GREEN, 10)

    news = [
        score("OLD", 1),
        NewDay("d", 2),
        score("BAD", 2),
        Strike("s", 2, "BAD"),
        score("ANN", 2),
    ]
    for order in permutations(news):
        seat = room.roster.add().number
        for message in order * 2:
            room.say(seat, message)
        assert [[e.score.initials for e in t.entries] for t in room.board.tables()] == [["ANN"]]
        room.board.clear()
        room.say(seat, news[-1])
        assert room.board.tables() == []


def test_a_kiosk_gone_wrong_cannot_fill_the_host(room, monkeypatch):
    monkeypatch.setattr(scoreboard, "MOST_ENTRIES", 3)
    seat = room.roster.add().number
    for number in range(5):
        room.say(seat, Score(str(number), 1, "ANN", 30, "Sums", Side.GREEN, 10))
        room.say(seat, Strike("s", 1, f"other {number}"))
    assert len(room.archive.names("scores")) == 3
    assert len(room.archive.get(scoreboard.KioskRecord, "kiosks", seat).struck) == 3


def test_a_full_room_and_another_version_are_turned_away(room):
    admission = Admission(room.roster, ("127.0.0.1", 8408), Account(("broker",), 1, "u", "p"), True)
    request = JoinRequest(1, room.roster.identity.code)
    assert admission.admit(JoinRequest(2, request.code), "") is JoinRefusal.OTHER_VERSION
    assert (
        len({admission.admit(request, "").account for _ in range(roster.CAPACITY)})
        == roster.CAPACITY
    )
    assert admission.admit(request, "") is JoinRefusal.FULL
    room.remove(7)
    assert admission.admit(request, "").seat == roster.CAPACITY + 1 == max(room.roster.accounts)
