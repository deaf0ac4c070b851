import pytest

from tests.support.school import School


@pytest.fixture
def school(tmp_path):
    with School(tmp_path) as school:
        yield school.open()


@pytest.fixture
def quick_hands(monkeypatch):
    """A test plays a card faster than a phone is allowed to."""
    monkeypatch.setattr("firmware.host.http.play_feed.MESSAGES_A_SECOND", 10_000)
