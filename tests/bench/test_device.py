"""Keeps the benchmark running, and holds the figures that do not depend on the machine."""

import pytest

from firmware.handheld.runtime.screen import FRAMES_A_SECOND
from tests.bench.handheld import (
    animations,
    bench,
    disk,
    history,
    live,
    markers,
    speech,
    stall,
    start,
)
from tests.bench.handheld.meter import Meter
from tests.bench.handheld.report import Row


@pytest.fixture(autouse=True)
def free_cpu(monkeypatch):
    """The modelled clock then moves by the bus's time alone."""
    monkeypatch.setattr(bench, "thread_time", lambda: 0.0)


def test_a_full_frame_takes_23_ms_on_i2c():
    meter = Meter(400_000, lambda seconds: None)
    meter.i2c_rdwr(bytes(1 + 1024))
    assert (meter.bytes, round(1e3 * meter.seconds)) == (1026, 23)


def test_a_missed_target_is_marked():
    assert "MISSED" in str(Row("bytes", 11, "B", 100, at_most=0.1))
    assert "MISSED" in str(Row("frames", 29, at_least=30))
    assert "met" in str(Row("bytes", 10, "B", 100, at_most=0.1))


@pytest.mark.parametrize("chip", ["ssd1309", "sh1106"])
def test_a_marker_costs_a_fifth_of_the_usual_bytes(chip):
    rows = [row for row in markers.measure(chip, games=1) if "bytes for a marker" in row.measure]
    assert [row.judged <= 0.2 for row in rows] == [True, True]


def test_a_slow_bus_drops_frames_and_the_animation_keeps_its_length():
    rate, length = animations.on_a_slow_bus("sh1106")
    assert rate.ours < FRAMES_A_SECOND * 0.75
    assert 8 <= length.ours < 8.2


def test_a_game_makes_a_commit_for_each_marker_check_and_card_at_most_and_writes_no_more():
    rows = list(disk.measure(games=1, days=3))
    for written, _, commits in (rows[:3], rows[3:]):
        assert 10 < commits.ours <= 62
        assert 0 < written.judged <= 1


def test_the_start_with_a_history_is_measured_beside_one_without():
    assert all(row.ours > 0 and row.baseline > 0 for row in history.measure(runs=1, days=1))


def test_a_score_writes_no_more_for_the_days_that_a_stall_has_kept():
    """A day takes about 10 KiB. Where SQLite has put its rows makes a page or two of difference."""
    rows = list(stall.measure(runs=1, days=20))
    assert all(row.ours > 0 and row.baseline > 0 for row in rows)
    assert [row.ours < row.baseline + 4 for row in rows if row.unit == "KiB"] == [True, True]


def test_an_idle_handheld_neither_wakes_nor_sends():
    assert [row.ours for row in live.idle_on_the_modelled_clock("ssd1309")] == [0, 0, 0, 0]


def test_the_start_is_measured_in_a_real_process():
    figures = {row.measure: row.ours for row in start.measure("ssd1309", runs=1)}
    assert (
        0
        < figures["Start to the first frame, CPU"]
        < figures["Start to a menu that takes a press, CPU"]
    )


def test_read_aloud_is_measured_with_the_real_program():
    press, _, change, silence = speech.measure(count=1)
    assert min(press.ours, press.baseline, change.baseline, silence.ours) > 0
