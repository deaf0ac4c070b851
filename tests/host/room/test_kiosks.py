"""Real kiosks and a real room agree on the best scores, whoever was off or away meanwhile."""

import json
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from engine.scores import Category
from firmware.decks.builtin import topic_titles
from firmware.decks.tables import table_key, table_title
from firmware.handheld.state import seat as stored_seat
from firmware.handheld.state.store.store import Store
from firmware.link.messages import NewDay
from firmware.link.ticket import Ticket
from firmware.link.wire import encode
from tests.support.fair import GREEN_TEN, enter_code, listed
from tests.support.school import eventually
from tests.support.shared_room import BROKER

FORMAT_1 = Path(__file__).parent / "fixtures" / "kiosk-that-left-1.json"


def test_a_strike_on_the_host_reaches_its_own_kiosk_only(fair):
    kiosk, other = fair.join(fair.boot(), "BAD", "ANN"), fair.join(fair.boot("other"), "BOB")
    fair.strike("BAD")
    fair.talk(kiosk, other)
    kiosk.wait(25)
    assert "1. ANN 29 2. 3." in kiosk.words
    assert (listed(other), fair.listed) == (["BOB"], ["BOB", "ANN"])


def test_long_choices_of_topics_keep_their_own_tables_and_show_no_half_id(fair):
    *most, last_but_one, last = sorted(topic_titles("en", "main"))
    kiosks = [fair.boot(name) for name in ("one", "other", "third")]
    for kiosk, topic in zip(kiosks, (last_but_one, last, last), strict=True):
        kiosk.handheld.scores.add(Category(table_key("", [*most, topic]), "green", 10), "ANN", 30)
        fair.join(kiosk)
    tables = fair.room.board.tables()
    assert sorted(len(table.entries) for table in tables) == [1, 2]
    *named, rest = table_title(tables[0].category.deck, "de").partition(": ")[2].split(", ")
    assert named and set(named) < set(topic_titles("de", "main").values())
    assert rest == "…"


def test_a_strike_waits_for_a_kiosk_that_is_off_and_outlives_the_host_s_restart(fair):
    fair.join(fair.boot(), "BAD", "ANN").close()
    fair.strike("BAD")
    fair.restart_host()
    fair.talk(kiosk := fair.boot())
    assert listed(kiosk) == fair.listed == ["ANN"]


@pytest.mark.parametrize("entries", [2, 250])
def test_a_new_day_on_the_host_begins_once_and_spares_a_score_made_since(fair, entries):
    kiosk = fair.join(fair.boot())
    for number in range(entries):
        kiosk.handheld.scores.add(Category(f"Deck {number // 16}", "green", 10), "OLD", 30)
    fair.talk(kiosk, seconds=30)
    kiosk.close()
    fair.room.kiosks.start_new_day()
    fair.room.kiosks.start_new_day()
    fair.loss = 1
    scores = (kiosk := fair.boot()).handheld.scores
    scores.add(GREEN_TEN, "NEW", 10)
    fair.loss = 0
    fair.talk(kiosk, seconds=30)
    assert [entry.initials for table in scores.tables.values() for entry in table] == ["NEW"]
    assert (scores.day, fair.listed) == (2, ["NEW"])


def test_a_new_day_that_was_begun_on_both_sides_is_one_day(fair):
    kiosk = fair.join(fair.boot(), "OLD")
    fair.room.kiosks.start_new_day()
    fair.loss = 1
    kiosk.handheld.scores.start_new_day()
    kiosk.handheld.scores.add(GREEN_TEN, "NEW", 10)
    fair.loss = 0
    fair.talk(kiosk)
    assert (kiosk.handheld.scores.day, listed(kiosk), fair.listed) == (2, ["NEW"], ["NEW"])


@pytest.mark.parametrize("new_day", [False, True])
@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_a_kiosk_that_comes_back_lists_each_score_once_and_no_struck_one(fair, how, new_day):
    kiosk = fair.join(fair.boot(), "BAD", "OOF", "UGH", "ANN")
    scores = kiosk.handheld.scores
    fair.loss = 1
    scores.remove({scores.best(GREEN_TEN)[1].serial})
    if how == "leaves":
        enter_code(kiosk)
        kiosk.choose("Settings", "Room", "Leave", "Leave")
    else:
        fair.room.remove(1)
        fair.loss = 0
        eventually(lambda: not kiosk.handheld.membership.seat, lambda: fair.talk(kiosk, seconds=1))
    fair.loss = 0
    fair.strike("BAD")
    scores.remove({scores.best(GREEN_TEN)[1].serial})
    if new_day:
        scores.start_new_day()
    kiosk.close()
    kiosk = fair.join(fair.boot(), "BOB")
    assert fair.listed == listed(kiosk) == (["BOB"] if new_day else ["BOB", "ANN"])
    assert len(fair.room.roster.seats) == 1


def test_the_scores_of_a_kiosk_that_is_still_in_the_room_stay_its_own(fair):
    kiosk, other = fair.join(fair.boot(), "ANN"), fair.join(fair.boot("other"))
    other.handheld.membership.session.deliver(NewDay("seat.1", 5, former_seat=1))
    fair.talk(kiosk, other)
    assert fair.listed == ["ANN"]


@pytest.mark.parametrize("new_days", [False, True])
def test_thirty_days_without_the_host_keep_the_outbox_small(fair, new_days, monkeypatch):
    kiosk, rng = fair.join(fair.boot()), Random(30)
    scores, session = kiosk.handheld.scores, kiosk.handheld.membership.session
    fair.loss = 1
    for _ in range(30):
        if new_days:
            scores.start_new_day()
        for number in range(40):
            scores.add(GREEN_TEN, str(number), rng.randint(1, 40))
        scores.remove({scores.best(GREEN_TEN)[0].serial})
        assert len(session.outbox) <= 21
    encoded = []
    monkeypatch.setattr(stored_seat, "encode", lambda each: encoded.append(each) or encode(each))
    fair.loss = 0
    fair.talk(kiosk)
    assert (fair.listed, session.outbox) == (listed(kiosk), {})
    assert len(encoded) <= 80, "the outbox is not written again for each acknowledgement"


def test_an_outbox_that_grew_long_in_release_1_sheds_the_earlier_days(fair):
    fair.join(fair.boot()).close()
    with closing(Store(fair.folder / "kiosk")) as store:
        store.remember(
            {
                "scores": {"day": 30, "serial": 0, "tables": []},
                "room/shared": {"day": 30, "sent": []},
                "room/outbox": [encode(NewDay(f"day.{day}", day)) for day in range(2, 31)],
            }
        )
    assert list(fair.boot().handheld.membership.session.outbox) == ["day.30"]


@pytest.mark.parametrize("damage", [None, 7, "text", {"ticket": []}])
def test_what_a_kiosk_stored_in_format_1_opens_whole_or_is_passed_over(fair, damage):
    with closing(Store(fair.folder / "kiosk")) as store:
        store.remember(json.loads(FORMAT_1.read_text()))
        store.remember({"former-room": damage} if damage else {})
    kiosk = fair.boot()
    kiosk.handheld.networking.seating.take_seat(
        Ticket("c0ffee", fair.room.roster.add().number, BROKER)
    )
    assert listed(kiosk) == ["ANN", "JO"]
    assert list(kiosk.handheld.membership.session.outbox) == (
        ["score.1.1", "score.1.3"] if damage else ["strike.score.4.2", "seat.3", "score.1.3"]
    )


@pytest.mark.parametrize("seed", range(3))
def test_both_sides_end_up_agreeing_over_a_bad_link(fair, seed):
    kiosk, rng, struck = fair.join(fair.boot()), Random(seed), set()
    for number in range(150):
        fair.loss, move, scores = rng.choice([0, 0.5, 1]), rng.random(), kiosk.handheld.scores
        if move < 0.6:
            scores.add(GREEN_TEN, str(number), rng.randint(1, 40))
        elif move < 0.75 and fair.listed:
            struck.add(initials := rng.choice(fair.listed))
            fair.strike(initials)
        elif move < 0.85 and listed(kiosk):
            struck.add((entry := rng.choice(scores.best(GREEN_TEN))).initials)
            scores.remove({entry.serial})
        elif move < 0.88:
            struck.update(fair.listed)
            fair.room.kiosks.start_new_day()
        elif move < 0.9:
            scores.start_new_day()
        elif move < 0.95:
            kiosk.handheld.membership.leave()
            fair.join(kiosk)
        fair.talk(kiosk, seconds=1)
    fair.loss = 0
    fair.talk(kiosk)
    (table,) = fair.room.board.tables()
    points = [entry.points for entry in scores.best(GREEN_TEN)]
    assert [entry.score.points for entry in table.entries] == points
    assert not struck & {*fair.listed, *listed(kiosk)}


def test_a_kiosk_s_list_of_tickets_names_it_as_its_tickets_do(fair):
    kiosk = fair.join(fair.boot())
    fair.room.rename(1, "Door")
    fair.talk(kiosk)
    enter_code(kiosk)
    kiosk.choose("Scores", "Tickets")
    assert kiosk.sees.text[0] == "Door"
