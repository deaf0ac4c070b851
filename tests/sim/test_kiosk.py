"""On a simulated kiosk, the Decks link is locked by the stallholder's code."""

import asyncio
from contextlib import closing
from types import SimpleNamespace
from urllib.error import HTTPError

import aiohttp
import pytest

from firmware.decks.library import Library
from firmware.sim import app
from firmware.sim.handheld import SimulatedHandheld
from firmware.web.server import LOOPBACK, Server
from tests.support.scenes import sample_deck
from tests.support.school import Teacher

CODE = "1 8 2 7 3 6"


@pytest.fixture
def sim(tmp_path, monkeypatch):
    """Two handhelds that share their decks. The second is a kiosk."""
    sim = SimpleNamespace(now=0.0, library=Library(tmp_path))
    monkeypatch.setattr(app, "monotonic", lambda: sim.now)
    sim.library.add(sample_deck("en"))
    sim.handhelds = [
        SimulatedHandheld(tmp_path / mode, sim.library, {"mode": mode})
        for mode in ("pocket", "kiosk")
    ]
    with closing(Server(app.create_app(sim.handhelds), LOOPBACK, 0)) as server:
        sim.address = f"http://{LOOPBACK}:{server.port}/"
        sim.browser = Teacher(f"{sim.address}decks/api/")
        yield sim
    for handheld in sim.handhelds:
        handheld.firmware.close()


def status(sim, method="GET", path="decks", **form):
    try:
        sim.browser.ask(method, path, **form)
    except HTTPError as refusal:
        with refusal:
            return refusal.code
    return 200


def enter(sim, code=CODE):
    return status(sim, "POST", "session", code=code)


def test_a_visitor_can_neither_try_nor_remove_a_deck(sim):
    assert status(sim, "POST", "try", name="Nature") == 401
    assert status(sim, "DELETE", "deck?name=Nature") == 401
    assert sim.library.names() == ["Nature"]


def test_the_lock_follows_the_mode(sim):
    for mode, expected in (("pocket", 200), ("kiosk", 401)):
        sim.handhelds[1].firmware.preferences.change(mode=mode)
        assert status(sim) == expected


@pytest.mark.parametrize("wrong", ["111111", "", "¹⁸²⁷³⁶", "code"])
def test_after_a_wrong_code_the_right_one_has_to_wait(sim, wrong):
    assert (enter(sim, wrong), enter(sim), status(sim)) == (403, 403, 401)
    sim.now += 20
    assert (enter(sim), status(sim)) == (200, 200)


def test_the_page_locks_itself_when_it_is_left_alone(sim):
    enter(sim)
    for seconds, expected in ((59, 200), (59, 200), (60, 401), (0, 401)):
        sim.now += seconds
        assert status(sim) == expected


def test_going_back_to_the_handheld_locks_the_page(sim):
    async def show_the_handheld():
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{sim.address}wire"):
            pass

    enter(sim)
    asyncio.run(show_the_handheld())
    assert status(sim) == 401
