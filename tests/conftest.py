import pytest
from hypothesis import settings

from tests.support.chromium import chromium

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_state(tmp_path_factory, monkeypatch):
    """No test may touch the decks and scores of whoever runs it."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    monkeypatch.delenv("STATE_DIRECTORY", raising=False)


@pytest.fixture(scope="module")
def browser():
    """Real Chromium. Playwright holds an event loop, so it must not outlive the module."""
    with chromium() as browser:
        yield browser
