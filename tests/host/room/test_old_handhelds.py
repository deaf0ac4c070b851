"""Long cards reach the handhelds that can take them. The others are named, and not waited for."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from firmware.decks.builtin import builtin_deck
from firmware.display import fit
from firmware.host.room import release_1
from firmware.link.messages import Hello, Lesson, LessonCard, Pace, Role
from tests.support.direct_room import RELEASE_1, DirectRoom
from tests.support.prose import RUSSIAN, long_deck

LONG = long_deck(answer=60, text=40, fact=0)
VERDICTS = Path(__file__).parent / "fixtures" / "release-1-verdicts.json"
SHORT = tuple("1234567")


def lessons_sent(room, seat):
    return [message for message in room.told[seat] if isinstance(message, Lesson)]


def updates(room):
    return [team.get("update") for team in room.view["teams"]]


@pytest.mark.parametrize(("text", "answers", "fact", "shown"), json.loads(VERDICTS.read_text()))
def test_a_card_is_judged_as_release_1_judged_it(text, answers, fact, shown):
    card = LessonCard(text, (*answers, *SHORT)[:8], fact=fact)
    assert release_1.can_show(card) is shown


@pytest.mark.parametrize("language", ["en", "de"])
def test_release_1_still_plays_every_built_in_card(language):
    for q in builtin_deck(language).questions:
        for answers in (q.right[:4] + q.wrong[:4], q.right[-4:] + q.wrong[-4:]):
            assert release_1.can_show(LessonCard(q.text, answers, q.topic, q.fact)), q.id


@pytest.mark.parametrize(
    "words", [RUSSIAN, "ẞẞẞẞẞẞẞẞẞ ạạạạạạạạạ"], ids=["two bytes", "three bytes"]
)
def test_the_longest_playable_deck_reaches_a_handheld_whole(room, words):
    longest = {"answer": fit.LONGEST_ANSWER, "text": fit.LONGEST_ANSWER, "fact": fit.LONGEST_FACT}
    deck, player = long_deck(words=words, **longest), room.handheld()
    assert not any(map(fit.question_problem, deck.questions))
    room.begin(deck=deck)
    player.handheld.membership.disconnect()
    player.handheld.membership.connect("team")  # which reads the lesson from the store
    cards = player.handheld.membership.lesson.state.game.cards
    assert {(c.text, frozenset(c.answers), c.fact) for c in cards} == {
        (q.text, frozenset(q.right + q.wrong), q.fact) for q in deck.questions
    }


def test_an_old_handheld_plays_a_lesson_that_it_can_show(room):
    old, _ = room.join(limits=RELEASE_1), room.join()
    assert updates(room) == ["advised", None]
    room.begin()
    room.hello(old, 0, RELEASE_1)
    assert (len(lessons_sent(room, old)), room.last(Pace, old).team) == (1, "Team 1")
    assert updates(room) == ["advised", None]


@pytest.mark.parametrize("is_late", [False, True])
@pytest.mark.parametrize("limits", [RELEASE_1, (59, 10**6), (4000, 2000)])
def test_a_handheld_is_sent_no_more_than_it_takes_and_nobody_waits_for_it(room, limits, is_late):
    new = room.join()
    if is_late:
        room.begin(deck=LONG)
    old = room.join(limits=limits)
    if not is_late:
        room.begin(deck=LONG)
    room.hello(old, 0, limits)
    pace = room.last(Pace, old)
    assert (lessons_sent(room, old), pace.team, pace.ended) == ([], "Update me! Team 2", True)
    assert updates(room) == [None, "needed"]
    room.check(new, 1)
    assert room.view["stage"]["closed"] == 1

    room.finish()
    assert (room.last(Pace, old).team, updates(room)) == ("Team 2", [None, "advised"])
    assert [team.name for team in room.report.teams] == ["Team 1"]


def test_a_handheld_that_is_updated_in_mid_lesson_joins_at_the_open_card(room):
    old, new = room.join(limits=RELEASE_1), room.join()
    room.begin(deck=LONG)
    room.check(new, 1)
    room.advance()
    room.hello(old, 0)
    pace = room.last(Pace, old)
    assert len(lessons_sent(room, old)) == 1
    assert (pace.team, pace.opened, pace.checked, pace.ended) == ("Team 1", 2, ((),), False)
    assert updates(room) == [None, None]
    room.check(new, 2)
    assert room.view["stage"]["closed"] == 1, "now it is waited for"


def test_a_handheld_that_goes_back_to_release_1_is_no_longer_waited_for(room):
    first, second = room.join(), room.join()
    room.begin(deck=LONG)
    room.check(first, 1)
    room.hello(second, 0, RELEASE_1)
    assert (room.view["stage"]["closed"], lessons_sent(room, second)) == (1, [])
    assert "playing" not in room.view["teams"][1]


def test_a_restarted_host_judges_by_the_next_hello(tmp_path):
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        old, new = room.join(limits=RELEASE_1), room.join()
        room.begin(deck=LONG)
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        assert updates(room) == [None, None]
        room.hello(old, 0, RELEASE_1)
        room.hello(new, 0)
        assert lessons_sent(room, old) == []
        assert {card.text for card in room.last(Lesson, new).cards} == {
            question.text for question in LONG.questions
        }


def test_a_kiosk_needs_no_update(room):
    seat = room.join(limits=RELEASE_1)
    room.say(seat, Hello(Role.KIOSK))
    room.begin(deck=LONG)
    room.say(seat, Hello(Role.KIOSK))
    assert (updates(room), room.last(Pace, seat).team) == ([None], "Kiosk 1")
