"""The classroom's screens, with the test in the host's place and no network at all."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.cards import Side
from engine.scores import Category
from firmware.base.words import CARD_LANGUAGES
from firmware.config import Config
from firmware.config.schema import GameConfig
from firmware.handheld.screens.classroom import joining
from firmware.handheld.services import Services
from firmware.handheld.state.store.store import Store
from firmware.link import wire
from firmware.link.joining import JoinRefusal
from firmware.link.messages import Ack, Lesson, LessonCard, Pace, Removed, Result, Score, Strike
from firmware.link.ticket import Account, Ticket
from tests.support.pictures import assert_picture
from tests.support.player import Player
from tests.support.scenes import sample_deck

CODE = "31132467667818"
TICKET = Ticket("c0ffee", 3, Account(("127.0.0.1",), 8409, "c0ffee-3", "secret"))
FIXTURE = Path(__file__).parent / "fixtures" / "room-1.json"


class Recorder:
    """Stands in for the transport, and keeps what was sent."""

    def __init__(self, post, ticket, session):
        self.sent, self.is_closed = [], False

    def send(self, message):
        self.sent.append(wire.decode_up(wire.encode(message)))

    def close(self):
        self.is_closed = True


class Team(Player):
    def __init__(self, state_dir=None, layout="compact", **settings):
        services = Services(open_channel=Recorder)
        super().__init__(state_dir, services=services, **{"mode": "classroom"} | settings)
        self.questions = sample_deck(self.handheld.ui.language, layout).questions

    @property
    def link(self):
        return self.handheld.membership.session

    def sent(self, kind):
        return [each for each in self.link._channel.sent if isinstance(each, kind)]

    def enter(self, code):
        for button in code:
            self.tap(int(button))

    def join(self):
        self.tap(2)
        self.enter(CODE)
        self.pace(0, lesson=0, ended=True)
        return self

    def hear(self, message):
        self.link.received(wire.decode_down(wire.encode(message)))
        self.settle()

    def pace(self, step, opened=0, closed=0, lesson=5, **more):
        self.hear(Pace("Otters", lesson, step, opened, closed, **more))

    def begin(self, paced=True, number=5, **more):
        cards = tuple(LessonCard(q.text, q.right + q.wrong, fact=q.fact) for q in self.questions)
        self.hear(Lesson(number, "Nature", Side.GREEN, cards, paced))
        self.pace(1, 1 if paced else 10, lesson=number, **more)
        return self

    def cut_off(self, refused=False):
        self.link.disconnected(refused)
        self.settle()


@pytest.fixture
def team(monkeypatch):
    monkeypatch.setattr(joining, "ask_to_join", lambda code, last: TICKET)
    made = []
    yield lambda *args, **options: made.append(Team(*args, **options)) or made[-1]
    for each in made:
        each.close()


def scenes(player, monkeypatch):
    yield "no-room"
    player.tap(2)
    yield "code-empty"
    player.enter(CODE[:7])
    yield "code"
    player.enter("1" * 7)
    yield "code-mistyped"
    with monkeypatch.context() as patch:
        for refusal in set(JoinRefusal) - {JoinRefusal.MISTYPED}:
            patch.setattr(joining, "ask_to_join", lambda *_, answer=refusal: answer)
            player.enter(CODE)
            yield refusal.replace("_", "-")
            player.tap(4)
            player.tap(2)
    player.enter("8" * 20)
    yield "code-longest"
    player.enter("8" * 5 + CODE)
    player.pace(0, lesson=0, ended=True)
    yield "lobby"
    player.begin(seconds=45)
    kept = player.cover(3)
    yield "timer"
    player.hold(kept)
    yield "wait-for-others"
    player.hold(1)
    yield "wait-menu"
    player.pace(2, 1, 1)
    player.wait(4)
    player.tap(1)
    yield "wait-for-card"
    player.pace(3, 2, 1)
    player.pause()
    yield "pause"
    player.pace(4, 2, 2)
    player.wait(2)
    yield "time-up"
    player.tap(1)
    player.tap(1)
    player.cut_off()
    yield "cut-off"
    player.pace(5, 2, 2, ended=True)
    yield "lesson-over"
    player.cut_off()
    yield "unsent"
    player.cut_off(refused=True)
    yield "refused"
    player.pace(5, 2, 2, ended=True)
    player.tap(4)
    player.tap(7)
    yield "room"
    player.tap(2)
    yield "leave-unsent"
    player.hear(Ack("5.1"))
    player.hear(Ack("5.2"))
    player.tap(4)
    player.tap(2)
    yield "leave"
    player.hear(Removed())
    yield "removed"


@pytest.mark.parametrize("language", CARD_LANGUAGES)
def test_screens_look_like_their_pictures(team, monkeypatch, language):
    player = team(language=language)
    for name in scenes(player, monkeypatch):
        assert_picture(player, f"classroom-{name}")
    pocket = team(language=language, mode="pocket", config=Config(game=GameConfig(mode="pocket")))
    pocket.tap(4)
    pocket.tap(7)
    assert_picture(pocket, "classroom-pocket-only")
    kiosk = team(language=language, mode="kiosk")
    kiosk.handheld.join(CODE)
    kiosk.settle()
    assert kiosk.handheld.ui.say("classroom.joined") in kiosk.sees.text


def test_a_hold_erases_a_digit_and_then_leads_back(team):
    player = team()
    player.tap(2)
    player.enter(CODE[:3] + "8")
    player.hold(8)
    player.enter(CODE[3:])
    assert player.handheld.membership.session

    player.tap(2)
    player.hold(1)
    assert player.screen == "lobby"


def test_joining_from_the_pocket_menu_switches_the_mode_and_back_again_hangs_up(team):
    player = team(mode="pocket")
    player.choose("Settings", "Room", "Join")
    player.enter(CODE)
    assert (player.screen, player.handheld.preferences.settings.mode) == ("lobby", "classroom")
    link = player.link
    player.choose("Settings", "Mode", "Pocket")
    link.tick()
    player.settle()
    assert link._channel.is_closed


def test_the_timer_counts_down_and_a_delayed_message_does_not_wind_it_back(team):
    player = team().join().begin(seconds=30)
    player.wait(10)
    player.pace(1, 1, seconds=29)
    assert "0:20" in player.sees.text
    player.wait(25)
    assert (player.screen, player.sent(Result)) == ("card", []), "only the host ends a card"


def test_old_messages_change_nothing(team):
    player = team().join().begin(number=4).begin(number=5)
    player.hold(player.cover())
    player.pace(3, 2, 1)
    player.wait(4)
    player.tap(1)
    before = player.look()
    player.pace(2, 1, 1)
    player.pace(9, 9, 9, lesson=4, ended=True)
    player.begin(number=4).begin(number=5)
    assert player.look() == before
    assert before["card"] == 2


def test_a_team_that_was_away_when_its_card_closed_carries_on_where_it_was(team):
    player = team().join().begin()
    player.tap(3)
    player.cut_off()
    player.pace(5, 3, 2)
    assert (player.screen, player.sees.card, player.sees.out) == ("card", 1, [3])


def test_a_latecomer_starts_on_the_card_of_the_class_under_a_release_1_host(team, tmp_path):
    player = team(tmp_path).join()
    cards = tuple(LessonCard(q.text, q.right + q.wrong) for q in player.questions)
    player.hear(Lesson(5, "Nature", Side.GREEN, cards, paced=False))
    player.pace(9, 10, 8)
    assert (player.screen, player.sees.card, player.sent(Result)) == ("card", 9, [])
    player.close()
    player = team(tmp_path)
    player.play_game(4)
    assert "8/8" in player.sees.text


def test_the_notice_of_removal_stays_until_the_handheld_joins_again(team):
    player = team().join().begin()
    player.hear(Removed())
    player.wait(400)
    player.tap(1)
    assert "taken you out of the room" in player.words
    player.join().choose("Settings", "Room", "Leave room", "Leave room")
    assert "in no room yet" in player.words


@pytest.mark.parametrize("paced", [True, False])
def test_a_team_that_was_removed_while_off_is_told_so_and_promised_nothing(team, paced):
    player = team().join().begin(paced)
    player.hold(player.cover())
    player.cut_off(refused=True)
    player.cut_off()  # its next try may be at an address where nobody answers
    assert "Join again" in player.words and "sent later" not in player.words
    player.tap(2)
    player.cut_off(refused=True)
    assert player.screen == "join"


def test_a_lesson_goes_on_if_the_broker_refused_by_mistake(team):
    player = team().join().begin()
    player.tap(3)
    player.cut_off(refused=True)
    assert player.screen == "lobby"
    player.pace(1, 1)
    assert (player.screen, player.sees.out) == ("card", [3])


def test_the_lesson_takes_the_display_from_the_settings(team):
    player = team().join().begin()
    player.hold(player.cover())
    player.hold(1)
    player.choose("Settings")
    player.pace(1, 1)
    assert player.screen == "settings"
    player.pace(2, 1, 1)
    assert player.screen == "reveal"


def test_a_restart_does_not_show_the_answers_early(team, tmp_path):
    player = team(tmp_path).join().begin()
    player.hold(player.cover(4))
    player.close()
    player = team(tmp_path)
    assert (player.screen, player.sees.bird) == ("waiting", 0)
    player.pace(1, 1)
    assert [result.out for result in player.sent(Result)] == [(4, 5, 6, 7)]


def test_a_long_card_is_read_first(team):
    player = team(layout="roomy").join().begin(paced=False)
    assert player.screen == "read"
    player.play_game(2)
    assert player.sees.score == 20
    assert [result.card for result in player.sent(Result)] == list(range(1, 11))


def test_a_delivery_is_repeated_until_it_is_acknowledged(team):
    player = team().join().begin(paced=False)
    player.check()
    for _ in range(3):
        player.link.tick()
    player.hear(Ack("5.1"))
    player.link.tick()
    assert len(player.sent(Result)) == 3
    assert player.handheld.store.recall("room/outbox") == []


def test_a_silent_host_counts_as_gone(team):
    player = team().join()
    for _ in range(10):
        player.link.tick()
    player.settle()
    assert "Looking for the host" in player.words


def test_a_kiosk_shares_the_scores_from_before_it_joined_and_each_only_once(team, tmp_path):
    player, table = team(tmp_path), Category("", "green", 5)
    entry = player.handheld.scores.add(table, "ANN", 17)
    (score,) = player.join().link.outbox.values()
    assert score == Score(score.id, 1, "ANN", 17, "four-of-eight", Side.GREEN, 5)
    player.hear(Ack(score.id))
    player.close()
    player = team(tmp_path, mode="kiosk")
    player.handheld.scores.remove({entry.serial})
    assert list(player.link.outbox.values()) == [Strike(f"strike.{score.id}", 1, score.id)]


def stored(folder, documents):
    store = Store(folder)
    store.remember(documents)
    store.close()
    return folder


def test_a_room_stored_in_format_1_opens_whole(team, tmp_path):
    player = team(stored(tmp_path, json.loads(FIXTURE.read_text())))
    assert (player.sees.card, player.sees.score, player.sees.out) == (2, 3, [6])
    assert player.handheld.membership.team == "Otters"
    assert [result.card for result in player.link.outbox.values()] == [1]


def test_a_room_is_written_as_in_format_1(team):
    format_1, player = json.loads(FIXTURE.read_text()), team()
    player.questions = player.questions[:2]
    player.join().begin(paced=False).play_card(0)
    player.tap(6)
    for key in ("room", "room/lesson"):
        assert player.handheld.store.recall(key) == format_1[key]
    progress, (unsent,) = map(player.handheld.store.recall, ("room/progress", "room/outbox"))
    assert progress == format_1["room/progress"] | {"checked": [[4, 5, 6, 7]]}
    assert unsent == format_1["room/outbox"][0].replace("0,4,5,6", "0,1,2,3")


@pytest.mark.parametrize(
    "key", ["room", "room/lesson", "room/progress", "room/outbox", "room/shared"]
)
@pytest.mark.parametrize("damage", [7, "text", ["text"], {"cards": []}])
def test_a_damaged_document_does_not_stop_the_handheld(team, tmp_path, key, damage):
    player = team(stored(tmp_path, json.loads(FIXTURE.read_text()) | {key: damage}))
    assert player.screen == ("card" if key in ("room/outbox", "room/shared") else "lobby")


@pytest.mark.parametrize("seed", range(4))
def test_mashing_under_a_hasty_teacher_sends_each_card_once_and_in_order(team, seed):
    rng, player = Random(seed), team().join().begin()
    wire, pace = player.link._channel, Pace("Otters", 5, 1, 1, 0)
    for _ in range(500):
        move = rng.random()
        if move < 0.04 and pace.closed < 10:
            change = "closed" if pace.closed < pace.opened else "opened"
            pace = replace(pace, step=pace.step + 1, **{change: getattr(pace, change) + 1})
        if move < 0.1:
            player.hear(pace)
        elif move < 0.12:
            player.cut_off()
        elif player.screen not in ("pause", "lobby"):
            player.tap(rng.randint(1, 9), rng.choice([0.08, 0.08, 0.08, 1]))
        else:
            player.tap(8)
    results = {each: None for each in wire.sent if isinstance(each, Result)}
    state = player.handheld.membership.lesson.state
    dealt = [index + 1 for index in range(state.done) if index not in state.missed]
    assert [result.card for result in results] == dealt
    assert len(results) >= 5
