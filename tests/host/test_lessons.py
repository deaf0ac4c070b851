"""Whole lessons: real handhelds, a real host and a real Mosquitto."""

from urllib.error import HTTPError

import pytest

from firmware.base.words import Phrase
from firmware.display import fit
from firmware.host.http import auth_routes, views
from firmware.host.room.changes import Section
from firmware.link.joining import ask_to_join
from tests.support.direct_room import drawn
from tests.support.prose import long_deck
from tests.support.school import School, has_delivered, is_online


def projector(school):
    return school.host.call(lambda: views.patch(school.host.room, set(Section)))


def test_the_teacher_sets_the_pace(school):
    first, second = school.seat(2)
    school.teacher.start(side="yellow")
    layouts = []
    for card in range(1, 11):
        school.until_on("card", card=card)
        assert first.sees.question == second.sees.question
        assert sorted(first.sees.answers) == sorted(second.sees.answers)
        layouts.append((first.sees.question, first.sees.answers == second.sees.answers))
        first.hold(first.cover(4))
        assert (first.screen, first.sees.bird) == ("waiting", 4 * (card - 1))
        second.hold(second.cover(card % 5))
        school.until_on("reveal")
        assert (first.sees.gained, second.sees.gained) == (4, card % 5)
        assert first.sees.marking.startswith("yellow")
        school.advance()
    school.until_on("result")
    assert (first.sees.tier, second.sees.score) == ("fireworks", 20)
    assert len(dict(layouts)) == 10
    assert sum(same for _, same in layouts) <= 1  # one deal in 18,432 is like another
    assert school.teacher.points() == {"Team 1": [4] * 10, "Team 2": [1, 2, 3, 4, 0] * 2}
    first.wait(1)
    first.choose("Next")
    assert "Points last time: 40" in first.words


def test_each_team_sets_its_own_pace(school):
    quick, slow = school.seat(2)
    school.teacher.start(paced=False)
    school.until_on("card")
    quick.play_game(3)
    slow.play_card(1)
    school.until(lambda: has_delivered(quick) and has_delivered(slow))
    shown = projector(school)
    assert [(team["done"], team["score"]) for team in shown["teams"]] == [(10, 30), (1, 1)]
    assert shown["stage"]["card"]["number"] == 1, "it must not give away the slow team's card"
    school.teacher.ask("POST", "api/lesson/finish")
    school.until_on("lobby", slow)
    assert quick.screen == "result"


def test_the_projector_gives_nothing_away_and_then_counts_who_kept_what(school):
    first, second = school.seat(2)
    school.teacher.start()
    school.until_on("card")
    first.hold(first.cover(4))
    school.until(lambda: has_delivered(first))
    shown = projector(school)
    assert [(team["ready"], team["score"]) for team in shown["teams"]] == [(True, 0), (False, 0)]
    assert shown["stage"]["card"]["answers"] == [{"text": t} for t in sorted(second.sees.answers)]

    second.cover(2)
    sees, right = second.sees, second.right_slots()
    expected = {
        text: (slot in right) + (slot not in sees.out) for slot, text in enumerate(sees.answers, 1)
    }
    school.advance()  # four markers count as they lie
    school.until_on("reveal")
    school.until(lambda: has_delivered(second))
    shown = projector(school)
    assert {a["text"]: a["kept"] for a in shown["stage"]["card"]["answers"]} == expected
    assert [team["score"] for team in shown["teams"]] == [4, 2]


def test_when_the_timer_runs_out_an_unfinished_card_wins_nothing(school):
    first, second = school.seat(2)
    school.teacher.start(seconds=300)
    school.until_on("card")
    school.until(lambda: any(text.startswith(("5:00", "4:")) for text in first.sees.text))
    first.tap(1)
    second.hold(second.cover(4))
    teaching = school.host.room.teaching
    school.host.call(lambda: setattr(teaching.timer, "_deadline", 0))
    school.until_on("reveal")
    assert (first.sees.gained, first.sees.score) == (0, 0)
    assert "Time is up!" in first.words
    school.until(lambda: has_delivered(first))
    cards = [team["cards"][0] for team in school.teacher.report()["teams"]]
    assert [(c["status"], c["points"]) for c in cards] == [("checked", 4), ("time ran out", 0)]


def test_the_projector_follows_a_single_handheld(school):
    (only,) = school.seat(1)
    school.teacher.start(paced=False)
    school.until_on("card")

    def mirrored():
        card, sees = projector(school)["stage"]["card"], only.sees
        return (
            card["number"] == sees.card
            and [answer["text"] for answer in card["answers"]] == sees.answers
            and [n for n, answer in enumerate(card["answers"], 1) if answer.get("out")] == sees.out
            and [n for n, a in enumerate(card["answers"], 1) if a.get("right")]
            == (sees.correct or [])
        )

    for _ in range(2):
        kept = only.cover(3)
        school.until(mirrored)
        only.hold(kept)
        only.wait(4)
        assert only.screen == "reveal"
        school.until(mirrored)
        only.tap(1)
        school.until(mirrored)
    only.play_game()
    school.until(lambda: projector(school)["stage"]["card"] is None)


def test_a_latecomer_starts_on_the_card_of_the_class(school):
    (early,) = school.seat(1)
    school.teacher.start()
    school.until_on("card")
    early.hold(early.cover(4))
    school.until_on("reveal")
    school.advance()
    (late,) = school.seat(1)
    school.until_on("card", card=2)
    early.hold(early.cover(4))
    late.hold(late.cover(2))
    school.until_on("reveal")
    assert school.teacher.points() == {"Team 1": [4, 4], "Team 2": [2]}


def test_a_new_lesson_wakes_the_handheld_and_brings_new_cards(school):
    (only,) = school.seat(1)
    seen = []
    for _ in range(2):
        only.wait(400)
        assert only.screen == "sleep"
        school.teacher.start(deck="builtin/de", paced=False)
        school.until(lambda: only.screen in ("card", "read"))
        seen += [
            (q["text"], frozenset(a["text"] for a in q["answers"]))
            for q in school.teacher.report()["questions"]
        ]
        school.teacher.ask("POST", "api/lesson/finish")
        school.until_on("lobby")
    assert len(set(seen)) == 20


def test_a_double_click_skips_no_card(school):
    school.teacher.start()
    step = projector(school)["stage"]["step"]
    for _ in range(2):
        school.teacher.ask("POST", "api/lesson/advance", step=step)
    stage = projector(school)["stage"]
    assert (stage["opened"], stage["closed"]) == (1, 1)


def test_a_team_is_renamed_and_removed(school):
    first, second = school.seat(2)
    school.teacher.ask("PUT", "api/teams/1", name="  Die   Füchse 🦊 ")
    school.until(lambda: "Die Füchse Ready" in first.words)
    for name in ("Die Füchse 🦊", "", "x" * 25):
        with pytest.raises(HTTPError, match="409"):
            school.teacher.ask("PUT", "api/teams/2", name=name)

    school.teacher.start()
    school.until_on("card")
    first.hold(first.cover(4))
    school.teacher.ask("DELETE", "api/teams/2")
    school.until_on("reveal", first)
    school.until_on("lobby", second)
    assert second.handheld.store.recall("room") is None


def test_joining_again_keeps_the_team_and_its_card(school):
    (only,) = school.seat(1)
    school.teacher.start(paced=False)
    school.until_on("card")
    only.play_card(3)
    school.teacher.ask("PUT", "api/door", open=True)
    only.pause()
    only.choose("Settings", "Room", "Join")
    for button in school.host.code:
        only.tap(int(button))
    school.until(lambda: is_online(only))
    assert (only.sees.card, only.sees.score) == (2, 3)
    assert [team["name"] for team in projector(school)["teams"]] == ["Team 1"]


def test_a_deleted_report_is_gone_and_a_running_one_is_kept(school):
    school.seat(1)
    school.teacher.start()
    path = f"api/lessons/{school.teacher.report()['number']}"
    with pytest.raises(HTTPError, match="409"):
        school.teacher.ask("DELETE", path)
    school.teacher.ask("POST", "api/lesson/finish")
    school.teacher.ask("DELETE", path)
    school.shut()
    assert school.open().teacher.ask("GET", "api/lessons") == []
    assert school.host.room.archive.names(f"sheets/{path.split('/')[-1]}") == []


def test_a_join_that_is_refused_on_a_full_disk_leaves_no_seat(school, monkeypatch):
    room, member = school.host.room, ask_to_join(school.host.code)
    with monkeypatch.context() as disk:
        disk.setattr(auth_routes, "_SECONDS_TO_SAVE", 0.1)
        disk.setattr(room.archive, "_write", lambda changes: Phrase("room.cannot_save"))
        refusals = [ask_to_join(school.host.code)]
        school.until(lambda: room.archive.trouble)
        refusals += [ask_to_join(school.host.code, last) for last in (None, None, member)]
        assert [team["seat"] for team in projector(school)["teams"]] == [member.seat]
        assert refusals == ["not_ready"] * 4
    school.until(lambda: not room.archive.trouble)
    assert ask_to_join(school.host.code).seat == 3, "each further try must not use up an account"
    school.shut()
    assert [team["name"] for team in projector(school.open())["teams"]] == ["Team 1", "Team 2"]


def test_the_longest_lesson_passes_the_broker(tmp_path):
    longest = {"answer": fit.LONGEST_ANSWER, "text": fit.LONGEST_ANSWER, "fact": fit.LONGEST_FACT}
    deck = long_deck(words="ẞẞẞẞẞẞẞẞẞ ạạạạạạạạạ", **longest)
    with School(tmp_path).open() as school:
        (only,) = school.seat(1)
        room = school.host.room
        school.host.call(lambda: room.teaching.start(drawn(room, deck), 0, room.teams_present))
        lesson = school.until(lambda: only.handheld.membership.lesson)
    assert {card.fact for card in lesson.state.game.cards} == {q.fact for q in deck.questions}
