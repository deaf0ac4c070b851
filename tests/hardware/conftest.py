import pytest

from firmware.base import service
from tests.hardware.handheld import Handheld


@pytest.fixture
def switch_on(tmp_path, request, monkeypatch):
    monkeypatch.setattr(service, "state_warning", lambda folder: None)  # /tmp may be in memory

    def switch_on(config):
        handheld = Handheld(config, tmp_path)
        request.addfinalizer(handheld.firmware.close)
        handheld.start()
        return handheld

    return switch_on
