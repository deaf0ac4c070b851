"""The hotspot that leads to the Wi-Fi page and the deck page."""

import pytest

from firmware.sim.air import HOME
from firmware.wifi.countries import countries
from firmware.wifi.wishes import Credentials, Problem, RadioUse, Wish
from tests.support.fair import enter_code
from tests.support.field import join, open_room, scanned
from tests.support.school import Teacher, is_online


def learn(player, network):
    player.handheld.networking.wifi.pages.learning.learn("", network)
    player.wait(1)
    return player.handheld.networking.wifi.wireless.report


def test_a_wrong_password_brings_the_hotspot_back_and_the_right_one_ends_it(field):
    player = field.boot("a")
    player.radio.network = ""
    player.choose("Settings", "More", "Wi-Fi", "Set up", "Next")
    server = player.handheld.deck_page.server
    assert scanned(player) == f"http://{server.address}/wifi/#{server.code.digits}"
    assert learn(player, Credentials("Home", "not the one")).use is RadioUse.HOTSPOT
    assert "The password was wrong" in player.words
    assert learn(player, HOME).network == "Home"
    assert "now on Home" in player.words and player.radio.wishes[-1] == Wish()


def test_an_open_room_follows_to_the_network_that_was_learnt(field):
    player = field.boot("a")
    open_room(player)
    player.choose("Back", "More", "Wi-Fi", "Set up")
    learn(player, HOME)
    assert player.radio.wishes[-1] == Wish(host=True)


def test_the_hotspot_ends_with_the_deck_page(field):
    player = field.boot("a")
    player.choose("Settings", "Deck page", "With its own Wi-Fi", "Next")
    assert "/decks/#" in scanned(player)
    player.choose("Next", "Switch off")
    assert player.radio.wishes[-1] == Wish()
    player.choose("Switch on")
    assert player.radio.wishes[-1] == Wish()


def test_the_hotspot_leads_to_the_stall_s_page_and_outlasts_the_lock(field):
    player = field.boot("a", mode="kiosk")
    enter_code(player)
    player.choose("Scores", "Stall page", "With its own Wi-Fi", "Next")
    server = player.handheld.deck_page.server
    assert scanned(player) == f"http://{server.address}/stall/#{server.code.digits}"
    player.wait(60)
    assert (player.screen, player.radio.wishes[-1].use) == ("attract", RadioUse.HOTSPOT)


def test_a_restart_takes_down_the_hotspot_of_a_page(field):
    player = field.boot("a")
    player.choose("Settings", "More", "Wi-Fi", "Set up")
    field.switch_off(player)
    assert field.boot("a").radio.wishes == [Wish()]


def test_a_hotspot_that_fails_leaves_no_page_on(field):
    player = field.boot("a")
    player.radio.problem = Problem.NO_DNSMASQ
    player.choose("Settings", "More", "Wi-Fi", "Set up")
    assert "dnsmasq-base" in player.words and player.handheld.deck_page.server is None


def test_a_new_password_replaces_the_hotspot_of_an_open_room(field):
    player = field.boot("a")
    open_room(player)
    old = player.radio.wishes[-1].hotspot
    player.choose("Back", "More", "Wi-Fi", "New password", "New password")
    assert player.radio.wishes[-1].hotspot.password != old.password


def test_every_country_stands_under_one_of_the_letters(field):
    player = field.boot("a")
    player.choose("Settings", "More", "Wi-Fi", "Country")
    assert {name[0] for name in countries().values()} <= set(player.words.split())
    player.choose("E F G H", "G", "More", "Germany")
    assert player.radio.country == "DE" and "Country DE" in player.sees.text


def test_a_deck_page_that_is_on_already_serves_the_wifi_page_too(field):
    player = field.boot("a")
    player.choose("Settings", "Deck page", "Switch on", "Back", "More", "Wi-Fi", "Set up", "Next")
    assert Teacher(scanned(player).split("#")[0]).fetch("GET", "")


def test_a_deck_page_that_is_on_shows_its_codes_again(field):
    player = field.boot("a")
    player.choose("Settings", "Deck page", "With its own Wi-Fi", "Next", "Next")
    player.choose("QR")
    assert scanned(player).startswith("WIFI:")


def test_back_leaves_the_outcome_of_a_try_with_one_press(field):
    player = field.boot("a")
    player.choose("Settings", "More", "Wi-Fi", "Set up", "Next")
    learn(player, HOME)
    player.choose("Back")
    assert player.screen == "wifi"


PAGES = pytest.mark.parametrize("way", [("More", "Wi-Fi", "Set up"), ("Deck page", "With its own")])


@PAGES
def test_a_room_on_a_router_is_not_taken_off_it_unasked(field, way):
    player = field.boot("a")
    open_room(player, "The network it is on")
    player.choose("Back", *way)
    assert "Teams lose" in player.words and player.radio.wishes[-1] == Wish(host=True)
    player.choose("Next")
    assert scanned(player).startswith("WIFI:")


@PAGES
def test_a_team_is_not_taken_out_of_its_room_unasked(field, way):
    guest = field.boot("guest")
    join(guest, open_room(field.boot("host")))
    guest.choose("Settings", *way)
    assert "loses its room" in guest.words and guest.radio.wishes[-1].use is RadioUse.GUEST


def test_a_room_opens_on_the_network_although_a_page_had_the_hotspot(field):
    player = field.boot("a")
    player.choose("Settings", "Deck page", "With its own Wi-Fi", "Next", "Next", "Back", "Room")
    player.choose("Open a room", "The network it is on")
    assert player.radio.wishes[-1] == Wish(host=True)


def test_a_room_is_found_although_a_page_had_the_hotspot(field):
    guest = field.boot("guest")
    guest.choose("Settings", "Deck page", "With its own Wi-Fi", "Next", "Next", "Back", "Back")
    join(guest, open_room(field.boot("host")))
    field.until(lambda: is_online(guest))


def test_closing_the_room_ends_the_hotspot_although_a_page_used_it(field):
    player = field.boot("a")
    open_room(player)
    player.choose("Back", "Deck page", "With its own Wi-Fi", "Next", "Next", "Back", "Room")
    player.choose("Close the room", "Close the room")
    assert player.radio.wishes[-1] == Wish()
