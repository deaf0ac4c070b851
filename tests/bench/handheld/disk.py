"""What a game writes, when the players are slow enough for each marker to be saved alone."""

from pathlib import Path
from unittest.mock import patch

from firmware.handheld.state.store import database
from tests.bench.handheld.animations import cover_the_wrong_ones
from tests.bench.handheld.bench import switched_on
from tests.bench.handheld.report import Row

GAMES = 15
"""Enough for the list of seen cards to fill, and for SQLite's log to be folded back."""


def _written():
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])


def measure(games=GAMES):
    counted = patch.object(database, "write", wraps=database.write)
    with counted as write, switched_on("ssd1309") as handheld:
        before = _written()
        for _ in range(games):
            handheld.tap(1)
            while handheld.screen.name == "card":
                cover_the_wrong_ones(handheld, pause=2)
                handheld.check_and_go_on()
            handheld.leave_result()
        written = _written() - before
    yield Row("Written to disk for a game", written / games / 1024, "KiB")
    yield Row("  in this many commits", write.call_count / games)
