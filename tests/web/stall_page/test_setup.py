"""The routes that set a stall up."""

from base64 import b64decode
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from threading import Event

import pytest
from PIL import Image

from firmware.handheld.state.store import database
from firmware.stall.control import StallChange
from firmware.stall.logo_import import MOST_BYTES
from firmware.stall.setup import Greeting, PrizeOffer, StallSetup
from firmware.web.stall_page import setup
from firmware.web.stall_page.form import NO_DECK
from tests.support.fair import after_a_power_cut
from tests.support.player import Player
from tests.support.scenes import sample_deck
from tests.support.school import PATIENCE
from tests.web.stall_page.site import a_logo, full_disk, stall_site

PRIZES = {"points": "18", "left": "3"}


def restarted(folder):
    return closing(Player(after_a_power_cut(folder), mode="kiosk", kiosk_cards=5))


def test_what_is_saved_is_tidied_and_outlasts_a_power_cut(site, tmp_path):
    typed = {"name": " Tide\u00a0Pool ", "link": "example.org/tides", "closing.de": "Danke!"}
    assert site.save(typed | PRIZES | {"each_day": " 10 "})[0] == 200
    with restarted(tmp_path) as kiosk:
        stall, greetings = kiosk.handheld.stall, (Greeting("de", closing="Danke!"),)
        assert stall.setup == StallSetup("Tide Pool", "https://example.org/tides", greetings)
        assert stall.prizes.offer == PrizeOffer(18, 20, 3, 10)
    assert "18 points win" in site.do(lambda player: player.words)


def test_the_tabs_and_marks_that_come_with_pasted_text_are_tidied_away(site):
    pasted = {"name": "Tide\tPool\x0bHall\x07\ud800\r\n", "points": "18\t", "link": "a.example\t"}
    assert site.save(pasted)[0] == 200
    assert site.stall.setup == StallSetup("Tide Pool Hall", "https://a.example")


def test_a_link_comes_back_with_its_umlauts(site):
    site.save({"link": "römer.example/tür"})
    assert site.state["fields"]["link"] == "https://römer.example/tür"


def test_a_change_is_not_answered_before_it_is_written(site, monkeypatch):
    control = site.do(lambda player: player.handheld.stall_control())
    is_writing, may_write, write = Event(), Event(), database.write

    def slow_write(*what):
        is_writing.set()
        may_write.wait(PATIENCE)
        write(*what)

    monkeypatch.setattr(database, "write", slow_write)
    state = control.state().result(PATIENCE)
    answer = control.change(state, StallChange(StallSetup("Tide Pool"), state.offer, {}))
    assert is_writing.wait(PATIENCE) and not answer.done()
    may_write.set()
    assert answer.result(PATIENCE)


def test_a_full_disk_is_told_and_a_second_save_makes_up_for_it(site, tmp_path):
    with full_disk():
        status, answer = site.save({"name": "Tide Pool"})
        assert status == 507 and "cannot save" in answer["error"] and site.state["is_unsaved"]
    assert site.save({"name": "Tide Pool"})[0] == 200 and not site.state["is_unsaved"]
    with restarted(tmp_path) as kiosk:
        assert kiosk.handheld.stall.setup.name == "Tide Pool"


def test_every_fault_is_named_and_nothing_is_saved(site):
    faulty = {
        "link": "not a link",
        "invitation.de": "lang " * 40,
        "closing.en": "🦀",
        "points": "21",
        "left": "-1",
        "each_day": "1e3",
        "deck.de": "Gone",
        "deck.en": NO_DECK,
        "deck.xx": "",
        "colour": "red",
    }
    before = site.state
    status, answer = site.save({"name": "Tide Pool"} | faulty)
    assert (status, answer["faults"].keys()) == (422, faulty.keys())
    assert "from 1 to 20" in answer["faults"]["points"]
    assert site.state == before


@pytest.mark.parametrize(
    ("form", "status"),
    [
        ({"fields": []}, 400),
        ({"fields": {"left": 3}}, 400),
        ({"fields": {"deck.de": "\ud800", "left": "\ud800", "\ud800": ""}}, 422),
        ({"fields": {}, "shown": {"left": "3"}}, 400),
        ({"fields": {"left": "9" * 5000}}, 422),
        ({"fields": {"points": "1"}, "shown": {"out_of": -4}}, 422),
        ({"fields": {"name": "x" * 300_000}}, 413),
    ],
)
def test_a_malformed_form_is_refused(site, form, status):
    assert site.ask("POST", "setup", **form)[0] == status


def test_a_prize_that_was_won_meanwhile_does_not_come_back(site):
    site.save(PRIZES)
    shown = site.state["shown"]
    site.play()
    assert site.save({"name": "Tide Pool", "points": "16"}, shown)[0] == 200
    assert "from 3 to 2" in site.save({"left": "10"}, shown)[1]["faults"]["left"]
    assert site.stall.prizes.offer == PrizeOffer(16, 20, 2)


def test_nor_does_one_that_is_won_while_the_save_is_being_checked(site, monkeypatch):
    site.save(PRIZES)
    wins, filled_form = [site.play], setup.FilledForm

    def overtaken(*form):
        while wins:
            wins.pop()()
        return filled_form(*form)

    monkeypatch.setattr(setup, "FilledForm", overtaken)
    assert site.save({"name": "Tide Pool"})[0] == 200
    assert (site.stall.setup.name, site.stall.prizes.offer.left) == ("Tide Pool", 2)


def test_a_shorter_deck_in_another_language_lowers_the_maximum_and_the_score(site):
    site.save(PRIZES)
    site.player.handheld.library.add(replace(sample_deck("de", cards=3), title="Natur"))
    assert ["Natur", "Natur"] in site.state["decks"][1]["options"]
    assert site.save({"deck.de": "Natur"})[0] == 200
    assert (site.state["shown"]["out_of"], site.state["fields"]["points"]) == (12, "11")


@pytest.mark.parametrize("steps", [["de en"], ["en de"], ["de", "en"], ["en", "de"]])
def test_both_decks_are_picked_in_any_order(site, steps):
    library, names = site.player.handheld.library, {"en": "Nature", "de": "Natur"}
    for language, name in names.items():
        library.add(replace(sample_deck(language), title=name))
    for step in steps:
        assert site.save({f"deck.{each}": names[each] for each in step.split()})[0] == 200
    assert {each: deck.name for each, deck in site.stall.decks.offered.items()} == names


def test_an_own_deck_does_not_keep_the_built_in_cards_for_german(site):
    site.save({"deck.en": site.player.handheld.library.add(sample_deck("en"))})
    assert site.stall.languages == ("en",)
    site.save({"deck.en": ""})
    assert site.stall.languages == ("en", "de")


def test_a_save_brings_back_no_pick_that_the_page_did_not_show(site):
    library = site.player.handheld.library
    own, german = (library.add(replace(sample_deck(each), title=each)) for each in ("en", "de"))
    site.save({"deck.en": own, "deck.de": german})
    site.save({"deck.en": "", "deck.de": ""})
    site.save({"deck.en": own})
    assert site.stall.languages == ("en",)


def test_a_language_that_was_switched_off_stays_off_beside_another_deck(site):
    site.save({"deck.de": NO_DECK})
    site.save({"deck.en": "builtin/junior"})
    assert site.stall.languages == ("en",)


def test_the_night_before_the_stall_s_deck_is_not_the_player_s(tmp_path):
    with stall_site(tmp_path, mode="pocket") as site:
        site.log_in()
        preferences = site.player.handheld.preferences
        site.do(lambda _: preferences.switch_to(preferences.players.add("ABC")))
        site.save({"deck.en": "builtin/junior"})
        assert (site.stall.decks.own.name, preferences.settings.deck) == ("builtin/junior", "")


def test_a_language_is_switched_off_only_beside_the_deck_that_was_on_show(site):
    shown = site.state["shown"]
    site.do(lambda player: player.handheld.dealer.choose("builtin/junior"))
    assert "has been changed" in site.save({"deck.de": NO_DECK}, shown)[1]["faults"]["deck.de"]
    assert site.stall.languages == ("en", "de")
    site.save({"deck.de": NO_DECK})
    assert site.stall.languages == ("en",)


def test_a_deck_that_is_gone_stays_in_its_list_with_a_warning(site):
    handheld = site.player.handheld
    site.save({"deck.de": handheld.library.add(sample_deck("de"))})
    handheld.library.remove("Nature")
    handheld.decks_changed()
    site.do(lambda player: player.settle())
    _, deck = site.state["decks"]
    assert "has been removed" in deck["warning"] and ["Nature", "Nature"] in deck["options"]


def test_the_preview_saves_nothing_and_has_the_display_s_own_pixels(site):
    typed = {"name": "Tide Pool", "link": "example.org/tides"}
    pictures = site.ask("POST", "preview", fields=typed)[1]["pictures"]
    assert site.stall.setup == StallSetup()
    site.save(typed)
    site.do(lambda player: player.wait(10))
    with Image.open(BytesIO(b64decode(pictures["en"]["before"][1].split(",")[1]))) as link:
        assert link.tobytes() == site.player.display.picture.tobytes()


@pytest.mark.parametrize(
    ("told", "date"),
    [
        ("2031-05-06T12:00:00", "2031-05-06"),
        ("2031-05-06T23:00:00-09:00", "2031-05-06"),
        ("1970-01-01T00:03:00", ""),
        ("9999-12-31T23:59:59", ""),
        ("noon", ""),
    ],
)
def test_only_a_believable_clock_dates_the_day(site, told, date):
    site.play()
    assert site.ask("POST", "clock", local_time=told)[0] == (200 if date else 422)
    assert site.stall.days.today.day.date == date


def test_a_logo_stays_until_the_one_on_show_is_replaced_or_removed(site, tmp_path):
    site.ask("POST", "logo", a_logo())
    first = site.state["logo"]["version"]
    site.ask("POST", "logo", a_logo("navy"))
    assert site.ask("POST", "logo", b"no picture")[0] == 422
    assert site.ask("DELETE", f"logo?version={first}")[0] == 409
    assert site.browser.fetch("GET", "logo") == (tmp_path / "logo.png").read_bytes()
    shown = site.state["logo"]["version"]
    for _ in range(2):
        assert site.ask("DELETE", f"logo?version={shown}")[0] == 200
    assert not (tmp_path / "logo.png").exists()


def test_a_logo_past_the_limit_is_refused(site):
    status, answer = site.ask("POST", "logo", bytes(MOST_BYTES + 1))
    assert status == 413 and "10 MB" in answer["error"]


def test_a_game_that_the_day_s_close_interrupts_counts_and_wins_in_the_new_day(site, tmp_path):
    site.save(PRIZES)
    site.do(lambda player: (player.tap(1), player.play_card()))
    assert site.player.handheld.stall_control().close_day(1).result(PATIENCE)
    site.do(lambda player: player.play_game())
    with restarted(tmp_path) as kiosk:
        day = kiosk.handheld.stall.days.today.day
        assert (day.number, day.games.started, day.games.finished, len(day.tickets)) == (2, 1, 1, 1)
