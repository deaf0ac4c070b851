from contextlib import closing

import pytest

from firmware.handheld.screens.classroom import joining
from tests.support.direct_room import DirectRoom
from tests.support.shared_room import Fair


@pytest.fixture
def room(tmp_path):
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        yield room


@pytest.fixture
def fair(tmp_path, monkeypatch):
    with Fair(tmp_path) as fair:
        monkeypatch.setattr(joining, "ask_to_join", fair.admit)
        yield fair
