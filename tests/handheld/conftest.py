import pytest

from firmware.handheld.state import settings


@pytest.fixture(autouse=True)
def english_and_german(monkeypatch):
    """The language button names the next language, so an added one would change the pictures."""
    monkeypatch.setattr(settings, "LANGUAGES", ("en", "de"))
    monkeypatch.setitem(settings._CHOICES, "language", ("en", "de"))
