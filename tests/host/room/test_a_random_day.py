"""Whatever pupils and teacher do, in any order, the room agrees with a tally kept beside it.

`SEEDS=500 pytest tests/host/room/test_a_random_day.py` tries more days.
"""

import os
from contextlib import closing
from random import Random

import pytest

from engine.lesson import Phase
from firmware.host.http.play_moves import MoveType, PhoneMove, make_move
from firmware.host.http.play_view import phone_view
from firmware.host.room.identity import pin_of
from firmware.host.room.labels import LABELS, places_by_label
from firmware.host.room.phones import Phones
from firmware.host.room.report import report_of
from firmware.host.room.seat import SeatKind
from firmware.host.room.stored_lessons import newest_plans
from firmware.link.messages import Hello, Result, Role
from tests.support.direct_room import LIMITS, DirectRoom, drawn
from tests.support.tally import Tally

STEPS, TIMER = 600, 30
PHONES, CLASSES = ("p1", "p2", "p3", "p4"), ("", "7b", "8a", "9c")


class Day:
    """Each action is done to the room and to the tally."""

    def __init__(self, path, rng):
        self.path, self.rng, self.tally = path, rng, Tally()
        self.open()

    def open(self):
        self.room = DirectRoom(self.path)
        self.phones = Phones(self.room, lambda: self.room.now)

    def close(self):
        self.room.close()

    def any_team(self, *kinds):
        teams = [team for team in self.tally.present if not kinds or team.kind in kinds]
        return self.rng.choice(teams) if teams else None

    def view(self, phone):
        view = phone_view(self.room, phone)
        view.get("lesson", {}).pop("left", None)  # a restart begins the timer again
        return view

    def join(self):
        phone = self.rng.choice(PHONES)
        self.connect(phone)
        self.phones.admit(phone, pin_of(self.room.roster.identity), "address")
        self.tally.join(self.room.roster.seat_of(phone).number, SeatKind.BROWSER, phone)

    def connect(self, phone=None, is_connected=True):
        phone = phone or self.rng.choice(PHONES)
        self.room.report_phone(phone, is_connected=is_connected)
        self.tally.connect(phone, is_connected)

    def lock_a_phone(self):
        self.connect(is_connected=False)

    def add_paper(self):
        self.room.add_team(SeatKind.PAPER)
        self.tally.join(self.room.roster.of_kind(SeatKind.PAPER)[-1].number, SeatKind.PAPER)

    def add_handheld(self):
        seat = self.room.roster.add().number
        self.hello(seat)
        self.tally.join(seat, SeatKind.HANDHELD)

    def hello(self, seat):
        lesson = self.tally.running
        held = lesson.number if lesson and seat in lesson.outs else 0
        self.room.hear(seat, Hello(Role.TEAM, held, *LIMITS), lambda reply: None)

    def tap(self):
        """Often enough it is stale, repeated or against the rules."""
        team, lesson = self.any_team(SeatKind.BROWSER), self.tally.running
        view = self.view(team.phone) if team else {}
        if not (lesson and "card" in view):
            return
        card, kinds = view["card"]["number"], [MoveType.LAY] * 9 + list(MoveType)
        for kind in self.rng.choices(kinds, k=self.rng.choice([1, 8])):
            named, label = self.rng.choice([card] * 9 + [card + 1]), self.rng.choice(LABELS)
            self.move(team, PhoneMove(kind, named, label))
        if self.rng.random() < 0.6:
            self.move(team, PhoneMove(MoveType.CHECK, card))

    def move(self, team, move):
        view, lesson = self.view(team.phone), self.tally.running
        make_move(self.room, team.seat, move)
        if view["phase"] == Phase.ANSWERING and view["card"]["number"] == move.card:
            places = places_by_label(lesson.cards[move.card - 1], move.card)
            self.tally.move(team, move.type, move.card, places.get(move.label))

    def hand_in(self):
        team, lesson = self.any_team(SeatKind.PAPER, SeatKind.HANDHELD), self.tally.running
        if not (team and lesson and team.seat in lesson.outs):
            return
        out = tuple(sorted(self.rng.sample(range(8), 4)))
        if team.kind is SeatKind.PAPER:
            card = self.rng.choice([lesson.opened, self.rng.randint(1, lesson.opened)])
            out = self.rng.choice([out, out, out, ()])
            self.room.enter_paper(self.room.teaching.running, team.seat, card, out)
        else:
            card = min(lesson.closed + 1, lesson.opened)
            self.room.hear(team.seat, Result("id", lesson.number, card, out), lambda reply: None)
        self.tally.hand_in(team, card, out)

    def start(self):
        if not self.tally.running:
            paced, teaching = self.rng.random() < 0.6, self.room.teaching
            teaching.start(drawn(self.room, paced=paced), TIMER, self.room.teams_present)
            self.tally.start(teaching.running.lesson)

    def advance(self):
        self.room.teaching.advance()
        self.room.teaching.close_if_all_checked()
        self.tally.advance()

    def wait_for_the_timer(self):
        self.room.now += TIMER
        self.greet_all()
        self.room.teaching.tick()
        if (lesson := self.tally.running) and lesson.paced and lesson.closed < lesson.opened:
            self.tally.advance()

    def greet_all(self):
        for seat in self.room.roster.handhelds:
            self.hello(seat.number)

    def finish(self):
        self.room.teaching.finish()
        self.tally.finish()

    def rename(self):
        if team := self.any_team():
            name = f"Owls {self.rng.getrandbits(48):012x}"
            self.room.rename(team.seat, name)
            team.name = name

    def remove(self):
        if team := self.any_team():
            self.room.remove(team.seat)
            self.tally.remove(team)

    def hand_over(self):
        if team := self.any_team(SeatKind.BROWSER):
            self.connect(phone := self.rng.choice(PHONES))
            self.phones.admit(phone, self.phones.offer(team.seat), "address")
            self.tally.hand_over(team, phone)

    def switch_class(self):
        if not self.tally.running:
            self.room.enter_class(name := self.rng.choice(CLASSES))
            self.tally.enter_class(name)

    def delete_class(self):
        known = self.room.classes.find(name := self.rng.choice(CLASSES[1:]))
        if known and not (self.tally.running and name == self.tally.class_name):
            self.room.delete_class(known.id)
            names = self.tally.delete_class(name)
            self.room.settle()
            on_disk = b"".join(file.read_bytes() for file in self.path.parent.glob("room.db*"))
            assert [name for name in names if name.encode() in on_disk] == []

    def restart(self):
        before = list(map(self.view, PHONES))
        self.close()
        self.open()
        self.greet_all()
        self.tally.restart()
        assert not self.tally.running or list(map(self.view, PHONES)) == before

    def compare_the_room(self):
        tally, seats = self.tally, self.room.roster.seats
        assert sorted(seats) == sorted(team.seat for team in tally.present)
        assert len({seat.name for seat in seats.values()}) == len(seats)
        for team in tally.present:
            name = seats[team.seat].name
            assert name == team.name if team.name else name.startswith("Team ")
        if lesson := tally.running:
            plan = self.room.teaching.running.plan
            assert (plan.opened, plan.closed) == (lesson.opened, lesson.closed)
        for phone in PHONES:
            view, team = self.view(phone), tally.team_of(phone)
            assert view.get("team", {}).get("seat") == (team and team.seat)
            if team and lesson and team.seat in lesson.outs:
                self.compare_the_phone(view, team, lesson)

    def compare_the_phone(self, view, team, lesson):
        outs = lesson.outs[team.seat]
        if lesson.paced and lesson.closed < lesson.opened:
            assert view["card"]["number"] == lesson.opened
            assert view["phase"] == ("checked" if lesson.opened in outs else "answering")
        shown = lesson.closed if lesson.paced else len(lesson.cards)
        assert view["lesson"]["score"] == sum(lesson.points(team.seat)[:shown])
        if card := view.get("card"):
            number = card["number"]
            is_revealed = number <= shown and number in outs
            assert any("right" in answer for answer in card["answers"]) == is_revealed
            out = outs.get(number) or team.markers.get(number, ())
            laid = {answer["text"] for answer in card["answers"] if answer["out"]}
            if outs.get(number) != ():
                assert laid == {lesson.cards[number - 1].answers[place] for place in out}
        begun = {n for n, markers in team.markers.items() if markers and n not in outs}
        assert begun <= {card and card["number"]}, "a card was taken from under its markers"

    def compare_the_reports(self):
        room, lessons = self.room, self.tally.lessons[::-1]
        numbers = [plan.lesson.number for plan in newest_plans(room.archive)]
        assert numbers == [lesson.number for lesson in lessons]
        for lesson in lessons:
            record = room.teaching.find(lesson.number)
            assert room.classes.name_of(record.plan.class_id) == lesson.class_name
            teams = {team.name: team for team in report_of(record).teams}
            assert len(teams) == len(lesson.outs)
            for seat in lesson.outs:
                team = teams[record.results[seat].name]
                assert [c.points for c in team.cards] == lesson.points(seat)[: len(team.cards)]
                assert team.points == sum(lesson.points(seat))
                assert team.kind is SeatKind.HANDHELD or not (lesson.paced and team.late)
            assert lesson.is_running or not room.archive.names(f"positions/{lesson.number}")


WEIGHTS = {
    Day.tap: 40,
    Day.hand_in: 14,
    Day.advance: 12,
    Day.start: 4,
    Day.switch_class: 8,
    Day.join: 6,
    Day.connect: 5,
    Day.rename: 4,
    Day.remove: 4,
    Day.finish: 2,
    Day.lock_a_phone: 2,
    Day.wait_for_the_timer: 2,
    Day.hand_over: 2,
    Day.restart: 2,
    Day.add_paper: 1,
    Day.add_handheld: 1,
    Day.delete_class: 1,
}


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "5"))))
def test_the_room_agrees_with_the_tally(tmp_path, seed):
    rng = Random(seed)
    with closing(Day(tmp_path / "room.db", rng)) as day:
        day.room.roster.change(code="1234")
        for action in rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
            print(action.__name__)
            action(day)
            day.compare_the_room()
            if action in (Day.finish, Day.delete_class):
                day.compare_the_reports()
        day.restart()
        day.compare_the_reports()
