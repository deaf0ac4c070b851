"""The firmware between gpiozero's mock pins and a model of each chip, with every driver real."""

from firmware.decks.builtin import builtin_deck
from firmware.handheld import on_pi
from firmware.handheld.runtime.presses import DOUBLE_TAP_SECONDS
from firmware.hardware.fakes import FakeClock
from firmware.hardware.pi import open_hardware
from tests.hardware.models.board import Board
from tests.hardware.models.leds import brightest


class Handheld:
    """Presses bounce, as real ones do."""

    def __init__(self, config, state_dir, deaf_for=0):
        self.board, self.clock = Board(config), FakeClock()
        self.board.oled.be_slow(self.clock, deaf_for)
        self.firmware = on_pi.start(
            config, open_hardware(config, self.board, self.clock), state_dir
        )
        self.loop = self.firmware.loop
        self.spaces, self.tones, self.notices = [], set(), []
        self.notice = None
        self.wait(0)

    def wait(self, seconds, frames=False):
        """Draws the last frame, or with `frames` each one, and compares it with the glass."""
        end = self.clock.time + seconds
        while True:
            self.loop.turn()
            self.firmware.store.wait()
            self._observe()
            due = self.loop.deadline if frames else self.loop.next_decision
            if self.clock.time >= end and self.loop.deadline > end:
                return
            self.clock.time = max(self.clock.time, min(due, end))

    def _observe(self):
        is_there = self.board.display_line.room is None and not self.board.oled.is_slow
        if is_there and self.loop.frame.brightness:
            assert self.board.oled.picture() == self.loop.frame.canvas.image
        if (space := brightest(self.board.leds)) not in self.spaces[-1:]:
            self.spaces.append(space)
        self.tones.add(self.board.pins.pin(12).frequency)
        notice = self.firmware.ui.notice and self.firmware.ui.notice.key
        if notice and notice != self.notice:
            self.notices.append(notice)
        self.notice = notice

    def tap(self, button, seconds=0.08):
        for edges, pause in [("press release press", seconds), ("release press release", 0.08)]:
            for edge in edges.split():
                getattr(self.board, edge)(button)
            self.wait(pause)

    @property
    def screen(self):
        return self.firmware.navigator.front.name

    def look(self):
        return self.firmware.navigator.front.look()

    def start(self):
        assert self.screen == "menu"
        for _ in range(10):
            if self.screen != "card":
                self.tap(1 if self.screen == "menu" else 8)
                self.wait(DOUBLE_TAP_SECONDS)

    def play_card(self, gain, frames=False):
        shown = self.look()
        [right] = [
            question.right
            for question in builtin_deck("en").questions
            if question.text == shown["question"]
            and {*question.right, *question.wrong} == {*shown["answers"]}
        ]
        slots = sorted(range(1, 9), key=lambda slot: shown["answers"][slot - 1] in right)
        covered = slots[4 - gain : 8 - gain]
        for slot in covered:
            self.tap(slot)
        assert self.look()["out"] == sorted(covered)
        self.tap(min(set(slots) - set(covered)), 0.7)
        assert (self.screen, self.look()["gained"]) == ("reveal", gain)
        self.wait(3.5, frames)
        self.tap(9)
