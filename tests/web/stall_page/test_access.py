"""Only whoever may open the stall's menu gets to its page."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from firmware.web.deck_page.access import GUESSES, AccessCode
from firmware.web.stall_page.app import create_app
from tests.support.fair import enter_code
from tests.support.field import CONFIG
from tests.support.player import Player
from tests.web.stall_page.site import stall_site

OPEN_TO_ALL = ("/", "/api/session")


@pytest.mark.parametrize("mode", ["pocket", "kiosk"])
def test_every_route_needs_the_display_s_code(tmp_path, mode):
    routes = create_app(None, AccessCode()).router.routes()
    asked = {(r.method, r.resource.canonical) for r in routes if r.method != "HEAD"}
    asked = {(method, path) for method, path in asked if path not in OPEN_TO_ALL}
    assert ("POST", "/api/setup") in asked
    with stall_site(tmp_path, mode) as site:
        for method, path in asked:
            path = path.removeprefix("/api/").replace("{", "").replace("}", "")
            assert site.ask(method, path)[0] == 401, path
        assert site.ask("GET", "session") == (200, {"admitted": False})


def test_the_stall_s_code_does_not_open_it_and_guesses_run_out(tmp_path):
    with stall_site(tmp_path) as site:
        wrong = "182736" if site.code != "182736" else "0"
        statuses = [site.ask("POST", "session", code=wrong)[0] for _ in range(GUESSES)]
        assert statuses == [403] * (GUESSES - 1) + [429]
        assert site.ask("POST", "session", code=site.code)[0] == 429


def test_a_page_that_was_on_before_the_kiosk_shows_its_code_only_behind_the_stall_s(tmp_path):
    with closing(Player(tmp_path, config=CONFIG)) as player:
        player.choose("Settings", "Deck page", "Switch on")
        digits = player.handheld.deck_page.server.code.digits
        assert digits in player.words
        player.choose("Back", "Mode", "Kiosk", "Open the kiosk")
        ways = [(first, second) for first in range(1, 9) for second in range(1, 9)]
        for way in ways:
            player.tap(1)
            player.pause()
            for button in way:
                player.tap(button)
                assert digits not in str(player.look())
            player.wait(300)
        enter_code(player)
        player.choose("Scores", "Stall page")
        assert digits in player.words
        player.wait(60)
        assert player.screen == "attract"


def test_a_host_has_no_stall_page_and_no_link_to_one(page, host):
    page.request.post(f"{host.url}api/login", data={"password": host.password})
    page.goto(f"{host.url}decks/")
    expect(page.locator("#paste")).to_be_visible()
    expect(page.get_by_role("link", name="stall")).to_have_count(0)
    assert page.request.get(f"{host.url}stall/").status == 404
