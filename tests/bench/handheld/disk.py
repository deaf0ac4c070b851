"""What a game writes, when the players are slow enough for each marker to be saved alone."""

from functools import partial
from unittest.mock import patch

from firmware.handheld.state.store import database
from tests.bench.handheld import family
from tests.bench.handheld.animations import cover_the_wrong_ones
from tests.bench.handheld.bench import switched_on
from tests.bench.handheld.meter import written
from tests.bench.handheld.report import Row

GAMES = 15
"""Enough for the list of seen cards to fill, and for SQLite's log to be folded back."""
BEFORE_THE_HISTORY = {"wchar": 307.7, "write_bytes": 550.9, "commits": 61.07}
"""For each game, by the same method on a new store at commit 4160e55. Bytes are in KiB."""


def measure(games=GAMES, days=family.YEAR):
    yield from _rows("Written for a game, on a new store", games, lambda folder: None)
    yield from _rows("The same after a year", games, partial(family.lay_out, days=days))


def _rows(title, games, prepare):
    counted = patch.object(database, "write", wraps=database.write)
    with switched_on("ssd1309", prepare=prepare) as handheld, counted as write:
        before = written()
        for _ in range(games):
            if handheld.screen.name == "who-plays":
                handheld.tap(6)  # the last of the four, who plays green from the main box
            handheld.tap(1)
            while handheld.screen.name == "card":
                cover_the_wrong_ones(handheld, pause=2)
                handheld.check_and_go_on()
            handheld.leave_result()
        spent = {name: value - before[name] for name, value in written().items()}
    spent["commits"] = write.call_count
    for name, what, unit, at_most in [
        ("wchar", title, "KiB", 1),
        ("write_bytes", "  in whole blocks of the file system", "KiB", None),
        ("commits", "  in this many commits", "", None),
    ]:
        yield Row(what, spent[name] / games, unit, BEFORE_THE_HISTORY[name], at_most)
