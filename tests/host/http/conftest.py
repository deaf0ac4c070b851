import pytest

from tests.host.http.pages import Class


@pytest.fixture
def window(browser, request):
    """An indirect parameter changes the browser's options."""
    options = {"viewport": {"width": 1280, "height": 720}, "locale": "en"}
    context = browser.new_context(**options | getattr(request, "param", {}))
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    yield context
    context.close()
    assert errors == []


@pytest.fixture(autouse=True)
def nobody_is_marked_away(monkeypatch):
    """A handheld on a fake clock is silent while the test is busy with a page."""
    monkeypatch.setattr("firmware.host.room.handheld_sessions.SILENCE_SECONDS", 3600)


@pytest.fixture
def teams(school):
    return Class(school, 2)
