from contextlib import closing

import pytest

from firmware.config import Config
from firmware.config.schema import DeckPageConfig
from tests.support.player import Player


@pytest.fixture
def kiosk(tmp_path):
    config = Config(deck_page=DeckPageConfig(port=0))
    with closing(Player(tmp_path, mode="kiosk", config=config)) as kiosk:
        yield kiosk
