"""Every control of the pages is pressed twice, with a reload at every step."""

import os
from contextlib import ExitStack, closing
from random import Random

import pytest

from tests.pages.deck_page import DeckPage
from tests.pages.host import Host
from tests.pages.phone import PhonePage
from tests.pages.simulator import Simulator
from tests.pages.stall_page import StallPage
from tests.pages.user import User
from tests.pages.walker import walk
from tests.pages.wifi_page import WifiPage

SEED = int(os.environ.get("WALK_SEED", "1"))


@pytest.mark.parametrize(
    "pages",
    [Simulator, DeckPage, Host, PhonePage, WifiPage, StallPage],
    ids=lambda pages: pages.folder,
)
def test_nothing_is_lost_or_done_twice(pages, browser, tmp_path, monkeypatch):
    with ExitStack() as servers, closing(browser.new_context(locale="en")) as window:
        user = User(window, Random(SEED))
        walk(pages(user, servers, tmp_path, monkeypatch))
    controls = {name for name in user.seen if name.startswith(f"{pages.folder} ")}
    assert controls >= {name for name in user.pressed if name.startswith(f"{pages.folder} ")}
    assert controls - user.pressed == set(), "each needs a move in the page's model"
