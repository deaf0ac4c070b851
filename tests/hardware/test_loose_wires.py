"""Parts that come and go, or are slow, under the whole firmware and its real drivers."""

from itertools import pairwise
from random import Random

import pytest

from engine.rating import Tier
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.screen import Go
from tests.hardware.builds import DISPLAYS, build
from tests.hardware.handheld import Handheld


def plug_the_display_in(handheld):
    handheld.board.display_line.room = None
    handheld.clock.time += 1  # until the next try
    handheld.wait(0)


def test_the_display_comes_back_with_the_question_and_no_notice(switch_on):
    handheld = switch_on(build())
    handheld.board.display_line.room = 0
    handheld.tap(2)
    handheld.wait(2)
    plug_the_display_in(handheld)
    assert handheld.notice is None
    assert handheld.look()["question"] in handheld.loop.frame.canvas.texts


def test_a_track_that_stays_away_is_named_until_it_is_back(switch_on):
    handheld = switch_on(build())
    handheld.board.track_line.room = 0
    handheld.play_card(2)
    assert handheld.notices == ["trouble.track"]
    handheld.board.track_line.room = None
    handheld.wait(1000)
    handheld.board.track_line.room = 0
    handheld.tap(1)
    handheld.wait(2)
    assert handheld.notice == "trouble.track"
    handheld.board.track_line.room = None
    handheld.wait(1)
    assert handheld.notice is None


def test_a_wire_that_keeps_coming_loose_is_named_once(switch_on):
    handheld = switch_on(build())
    for _ in range(10):
        handheld.board.display_line.room = 0
        handheld.tap(2)
        handheld.wait(3)
        plug_the_display_in(handheld)
        handheld.wait(3)
    assert handheld.notices == ["trouble.display"]


def test_a_track_that_drops_a_transfer_now_and_then_leaves_the_screen_alone(switch_on, caplog):
    handheld, rng = switch_on(build(track="max7219")), Random(1)
    line, lost = handheld.board.track_line, []

    def carry(content, receive, sound=line.carry):
        if rng.random() < 0.002:
            lost.append(content)
            raise OSError(5, "Input/output error")
        sound(content, receive)

    line.carry = carry
    handheld.firmware.preferences.change(mode="kiosk")
    handheld.firmware.navigator.go(Go.HOME)
    seen = []
    for _ in range(1200):
        handheld.wait(0.1)
        seen.append(handheld.notice)
    assert len(lost) > 10
    assert seen.count("trouble.track") <= 10
    assert caplog.text.count("Track: cannot write") == 1


def test_a_buzzer_without_its_pin_is_named_once_and_not_at_every_click(switch_on, caplog):
    handheld = switch_on(build())
    handheld.loop.hardware.buzzer.close()
    pin = handheld.board.pins.pin(12)
    pin.output_with_state = lambda state: 1 / 0
    for _ in range(5):
        handheld.tap(2)
        handheld.wait(2)
    assert handheld.notices == ["trouble.buzzer"]
    assert caplog.text.count("Buzzer: cannot use") == 1


@pytest.mark.parametrize(("chip", "bus"), DISPLAYS)
def test_a_panel_that_is_deaf_for_100_ms_after_its_reset_shows_the_menu(chip, bus, tmp_path):
    handheld = Handheld(build(chip, bus), tmp_path, deaf_for=0.1)
    assert (handheld.clock.time, handheld.board.display_line.bytes > 1024) == (0, True)
    handheld.wait(0.11)
    assert handheld.board.oled.picture() == handheld.loop.frame.canvas.image
    sent = handheld.board.display_line.bytes
    handheld.wait(30)
    assert handheld.board.display_line.bytes == sent
    handheld.firmware.close()


def test_no_note_is_shorter_than_two_sleeps_of_lgpio():
    tunes = [sounds.CLICK, sounds.LAY, sounds.LIFT, sounds.REFUSE, *map(sounds.fanfare, Tier)]
    tunes += [sounds.hops(spaces, 0.25) for spaces in range(5)]
    assert min(seconds for tune in tunes for _, seconds in tune) >= 0.04


def tones_on_a_slow_bus(handheld, frame_seconds):
    """Fills with each tone, and the time at which it reached the buzzer."""
    hardware, written = handheld.loop.hardware, []
    handheld.wait(1)

    def show(picture, send=hardware.display.show):
        handheld.clock.time += frame_seconds
        send(picture)

    hardware.display.show = show
    hardware.buzzer.sound = lambda hertz: written.append((hertz, handheld.clock.time))
    return written


@pytest.mark.parametrize("frame_seconds", [0.023, 0.092])
def test_a_note_is_timed_from_its_write_and_not_from_the_frame_before_it(switch_on, frame_seconds):
    handheld = switch_on(build())
    written = tones_on_a_slow_bus(handheld, frame_seconds)
    handheld.firmware.ui.play(sounds.REFUSE)
    handheld.firmware.ui.redraw()
    handheld.wait(1)
    lengths = [round(end - start, 3) for (_, start), (_, end) in pairwise(written)]
    assert lengths == [seconds for _, seconds in sounds.REFUSE]


def test_chirps_keep_time_with_the_bird_on_a_slow_bus(switch_on):
    handheld = switch_on(build())
    written = tones_on_a_slow_bus(handheld, 0.023)
    handheld.play_card(4, frames=True)
    first, *_, last = [at for hertz, at in written if hertz][-4:]
    assert last - first == pytest.approx(0.75, abs=0.03)


def test_a_tune_that_is_stopped_stays_silent(switch_on):
    handheld = switch_on(build())
    handheld.wait(1)
    handheld.firmware.ui.play(((0, 0.5), (440, 0.1)))
    handheld.wait(0.1)
    handheld.firmware.ui.play(())
    handheld.wait(1)
    assert 440 not in handheld.tones
