from contextlib import closing

import pytest

from tests.support.direct_room import DirectRoom


@pytest.fixture
def room(tmp_path):
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        yield room
