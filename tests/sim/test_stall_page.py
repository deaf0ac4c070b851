"""In the simulator, each handheld has a stall page, behind the stallholder's code."""

from contextlib import ExitStack, closing
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from firmware.decks.library import Library
from firmware.sim import app
from firmware.sim.handheld import SimulatedHandheld
from firmware.web.server import LOOPBACK, Server
from tests.support.school import Teacher

CODE = "182736"


@pytest.fixture
def sim(tmp_path, monkeypatch):
    """Two kiosks."""
    sim = SimpleNamespace(now=0.0)
    monkeypatch.setattr(app, "monotonic", lambda: sim.now)
    library = Library(tmp_path)
    sim.kiosks = [SimulatedHandheld(tmp_path / name, library, {"mode": "kiosk"}) for name in "ab"]
    with ExitStack() as running:
        for kiosk in sim.kiosks:
            kiosk.start()
            running.callback(kiosk.stop)
        server = running.enter_context(closing(Server(app.create_app(sim.kiosks), LOOPBACK, 0)))
        sim.address = f"http://{LOOPBACK}:{server.port}/"
        yield sim


def test_typing_keeps_the_page_open_and_its_own_polling_does_not(sim):
    browser = Teacher(f"{sim.address}stall/api/")
    browser.ask("POST", "session", code=CODE)
    for method, path in (("POST", "preview"), ("POST", "preview"), ("GET", "state")):
        sim.now += 59
        browser.ask(method, path)
    sim.now += 1
    with pytest.raises(HTTPError, match="401") as refusal:
        browser.ask("GET", "state")
    refusal.value.close()


def test_the_second_stall_is_its_own_and_a_time_out_loses_no_draft(sim, browser):
    with closing(browser.new_context(locale="en")) as window:
        page = window.new_page()
        page.goto(f"{sim.address}decks/")
        page.get_by_role("link", name="Stall 2").click()
        for is_first in (True, False):
            expect(page.locator("#lock")).to_contain_text("Enter the stallholder's code")
            expect(page.locator("#main")).to_be_hidden()
            page.fill("#code", CODE)
            page.keyboard.press("Enter")
            if is_first:
                page.fill("#name", "Tide Pool")
                expect(page.get_by_alt_text("Tide Pool").first).to_be_visible()
                sim.now += 60
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#notice")).to_contain_text("Saved")
    assert [kiosk.firmware.stall.setup.name for kiosk in sim.kiosks] == ["", "Tide Pool"]
