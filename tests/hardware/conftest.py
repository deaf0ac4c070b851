from random import Random

import pytest

from firmware.base import service
from tests.hardware.handheld import Handheld


@pytest.fixture
def switch_on(tmp_path, request, monkeypatch):
    monkeypatch.setattr(service, "state_warning", lambda folder: None)  # /tmp may be in memory
    monkeypatch.setattr("firmware.handheld.app.Random", lambda: Random(1))

    def switch_on(config):
        handheld = Handheld(config, tmp_path)
        request.addfinalizer(handheld.firmware.close)
        handheld.start()
        return handheld

    return switch_on
