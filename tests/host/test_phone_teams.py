"""Teams on phones, over the real routes and without the page."""

from contextlib import closing
from dataclasses import replace
from random import Random
from urllib.error import HTTPError

import pytest

from engine.cards import Question
from firmware.decks.library import Library
from firmware.host.http import play_feed
from tests.support.phone import Phone, room_seen_by
from tests.support.school import DECK, School, eventually, free_port


def wrong(phone, mistakes=0):
    """Four texts to throw out on its card, of which that many are right."""
    (question,) = (q for q in DECK.questions if q.text == phone.view["card"]["text"])
    return (*question.right[:mistakes], *question.wrong[mistakes:])


def refusal(ask, *arguments, **form):
    with pytest.raises(HTTPError) as refused:
        ask(*arguments, **form)
    return refused.value.status, refused.value.read().decode()


def test_two_phones_play_a_paced_lesson_to_the_rating(quick_hands, school):
    first, second = school.phones(2)
    school.teacher.start()
    for card in range(1, 11):
        first.until_in("answering", card)
        first.check(*wrong(first))
        assert (first.view["phase"], first.view["lesson"]["score"]) == ("checked", 4 * (card - 1))
        second.until_in("answering", card)
        second.check(*wrong(second, mistakes=card % 3))
        shown = first.until_in("revealed")["card"]
        assert {each["text"] for each in shown["answers"] if not each["right"]} == first.out
        assert (shown["points"], shown["fact"][-9:]) == (4, "is round.")
        assert first.view["can_go_on"] == (card == 10)
        school.advance()
    assert first.until_in("over")["rating"]["tier"] == "fireworks"
    assert second.until_in("over")["rating"]["score"] == 30
    assert school.teacher.points() == {
        "Team 1": [4] * 10,
        "Team 2": [4 - card % 3 for card in range(1, 11)],
    }


def bytes_before_the_reveal(folder, right_places, paced):
    texts = ("pear", "Pearl", "7", "70", "apple", "Zebra", "Äpfel", "x")
    right = tuple(texts[place] for place in right_places)
    question = Question("q", "Which?", right, tuple(t for t in texts if t not in right))
    deck = replace(DECK, questions=(replace(question, fact=f"{right[0]} is right."),))
    with School(folder, deck) as school:
        phone, _ = school.open().phones(2)
        school.teacher.start(paced=paced)
        phone.until_in("answering")
        phone.lay(*texts[:4])
        if paced:
            phone.check()
        before = list(phone.tab.received)
        school.advance() if paced else phone.check()
        return before, phone.until_in("revealed")["card"]["points"]


@pytest.mark.parametrize("paced", [True, False])
def test_until_the_reveal_a_phone_gets_the_same_bytes_whatever_is_right(tmp_path, paced):
    choices = [(0, 1, 2, 3), (4, 5, 6, 7), (0, 2, 4, 6), (7, 1, 6, 5)]
    runs = [bytes_before_the_reveal(tmp_path / str(each), each, paced) for each in choices]
    assert [points for _, points in runs] == [0, 4, 2, 3]
    assert "Zebra" in runs[0][0][-1]
    assert all(received == runs[0][0] for received, _ in runs)


@pytest.mark.parametrize("paced", [True, False])
def test_a_restarted_host_has_the_team_where_it_was_after_every_move(tmp_path, paced):
    port, rng = free_port(), Random(1)

    def restart():
        before = phone.settled_view()
        school.shut()
        school.open(port=port)
        phone.reload()
        assert phone.view == before

    with School(tmp_path, replace(DECK, questions=DECK.questions[:3])) as school:
        phone, _ = school.open(port=port).phones(2)
        school.teacher.start(paced=paced)
        for card in (1, 2, 3):
            phone.until_in("answering", card)
            texts = wrong(phone, mistakes=rng.randrange(5))
            phone.lay(*texts[:2])
            restart()
            if card == 2 and paced:
                school.advance()
                phone.until_in("timed out")
            else:
                phone.check(*texts[2:])
                restart()
                if paced:
                    school.advance()
                phone.until_in("revealed")
            restart()
            school.advance() if paced and card < 3 else phone.move("go_on")
        phone.until_in("over")
        restart()
        assert phone.view["rating"]["score"] == sum(school.teacher.points()["Team 1"])


def test_a_second_tab_and_a_second_join_are_the_same_team(school):
    (phone,) = school.phones(1)
    phone.join(room_seen_by(school.teacher)["pin"])
    school.teacher.start()
    phone.until_in("answering")
    with closing(phone.new_tab()) as tab:
        tab.send(type="lay", card=1, label="C")
        phone.until(lambda view: view["card"]["answers"][2]["out"])
    assert list(school.teacher.points()) == ["Team 1"]


def test_repeated_stale_and_unruly_moves_change_nothing(school):
    (phone,) = school.phones(1)
    school.teacher.start(paced=False)
    phone.until_in("answering")
    phone.move("check")
    for label in "AABCDE?":
        phone.move("lay", label=label)
    phone.tab.send(type="lift", card=2, label="A")
    phone.move("go_on")
    answers = phone.settled_view()["card"]["answers"]
    assert [each["label"] for each in answers if each["out"]] == list("ABCD")
    for kind in ("check", "check", "go_on", "go_on", "check"):
        phone.tab.send(type=kind, card=1)
    phone.tab.send(type="lay", card=1, label="A")
    assert (phone.settled_view()["card"]["number"], phone.out) == (2, set())


def test_four_markers_on_a_locked_phone_count_and_a_latecomer_starts_on_the_open_card(school):
    (locked,) = school.phones(1)
    school.teacher.start()
    locked.until_in("answering")
    locked.lay(*wrong(locked, mistakes=1))
    locked.close()
    school.advance()
    school.advance()
    (late,) = school.phones(1)
    late.until_in("answering", card=2)
    locked.reload()
    assert (locked.view["card"]["number"], locked.view["lesson"]["score"]) == (2, 3)
    late.check(*wrong(late))
    school.teacher.ask("POST", "api/lesson/finish")
    assert school.teacher.points() == {"Team 1": [3], "Team 2": [4]}
    late.move("go_on")
    assert late.until_in("over")["rating"]["most"] == 4


def test_the_teacher_renames_a_team_hands_it_on_and_removes_it(school):
    old, new = school.phones(2)
    team = f"api/teams/{old.view['team']['seat']}"
    school.teacher.ask("PUT", team, name="Owls")
    school.teacher.start()
    old.until_in("answering")
    old.lay(*wrong(old)[:3])
    school.teacher.ask("PUT", "api/door", open=False)
    code = school.teacher.ask("POST", f"{team}/handover")["code"]
    assert school.teacher.ask("POST", f"{team}/handover") == {"code": code}
    new.join(code)
    new.until(lambda view: view["team"]["name"] == "Owls")
    assert (len(new.out), list(school.teacher.points())) == (3, ["Owls"])
    old.until_in("outside")
    assert refusal(old.join, code)[0] == 403
    old.tab.send(type="lay", card=1, label="A")
    school.teacher.ask("DELETE", team)
    new.until_in("outside")


def test_only_the_phones_that_are_away_are_cleared_out(school):
    _, gone = school.phones(2)
    school.teacher.ask("POST", "api/teams", name="Pencils")
    seat, room = gone.view["team"]["seat"], school.host.room
    gone.close()
    eventually(lambda: not room.is_online(seat))
    school.teacher.ask("DELETE", "api/teams/away")
    assert [seat.name for seat in room.roster.seats.values()] == ["Team 1", "Pencils"]


def test_a_guesser_is_slowed_down_and_the_class_behind_the_same_address_is_not(school):
    room = room_seen_by(school.teacher)
    with closing(Phone(school.host.url)) as guesser:
        statuses = [refusal(guesser.join, "x")[0] for _ in range(100)]
        assert statuses == [403] * 10 + [429] * 90
        assert refusal(guesser.join, room["pin"])[0] == 429
    assert school.phones(1)[0].name == "Team 1"


def test_a_guesser_who_changes_cookies_is_stopped_too_and_the_qr_code_still_works(school):
    room, statuses = room_seen_by(school.teacher), []
    for _ in range(7):
        with closing(Phone(school.host.url)) as guesser:
            statuses += [refusal(guesser.join, "x")[0] for _ in range(10)]
    assert statuses == [403] * 60 + [429] * 10
    with closing(Phone(school.host.url, room["join_url"].partition("#")[2])) as scanned:
        assert scanned.name == "Team 1"


def test_refusals_are_in_the_lessons_language_and_an_old_or_closed_pin_opens_nothing(school):
    teacher, old = school.teacher, room_seen_by(school.teacher)
    teacher.ask("POST", "api/lesson", deck="Sums", side="green", paced=True, language="de")
    with closing(Phone(school.host.url)) as phone:
        teacher.ask("PUT", "api/door", open=True)
        for stale in (old["pin"], old["join_url"].partition("#")[2], "１２３", "\u200b"):
            assert "Diese PIN stimmt nicht" in refusal(phone.join, stale)[1]
        pin = room_seen_by(teacher)["pin"]
        teacher.ask("PUT", "api/door", open=False)
        for closed in (pin, ""):
            assert "geschlossen" in refusal(phone.join, closed)[1]
        phone.browser.cookies.clear()
        assert refusal(phone.join, pin)[0] == 400


def test_past_its_limits_a_phone_is_refused(school, monkeypatch):
    monkeypatch.setattr("firmware.host.room.roster.CAPACITY", 1)
    (phone,) = school.phones(1)
    assert (
        refusal(school.phones, 1)[0] == refusal(school.teacher.ask, "POST", "api/teams")[0] == 409
    )

    tabs = [phone.new_tab() for _ in range(play_feed.MOST_TABS)]
    assert eventually(lambda: phone.tab.close_code) == play_feed.REPLACED
    tabs[0].send_text("x" * (play_feed.LARGEST_MOVE + 1))
    tabs[1].send_text('{"type": "lay"}')
    tabs[2].flood("{}", 3 * play_feed.MESSAGES_A_SECOND)
    assert [eventually(lambda tab=tab: tab.close_code) for tab in tabs[:3]] == [1009, 1008, 1008]
    for tab in tabs:
        tab.close()


def test_phones_use_up_no_seat_or_account_of_a_handheld(school):
    accounts = school.host.room.roster.accounts
    school.phones(3)
    assert school.host.room.roster.accounts == accounts
    (handheld,) = school.seat(1)
    assert handheld.handheld.membership.team == "Team 4"


def test_long_cards_reach_a_phone_whole(school):
    answers = [f"{n} {'long ' * 59}".strip() for n in range(8)]
    card = Question("q", "Which?", tuple(answers[:4]), tuple(answers[4:]))
    Library(school.folder).add(replace(DECK, title="Long", questions=(card,)))
    (phone,) = school.phones(1)
    school.teacher.start("Long")
    assert (
        sorted(each["text"] for each in phone.until_in("answering")["card"]["answers"]) == answers
    )
