"""The SSD1309, SSD1306 and SH1106.

luma.oled knows how to set each chip up, and luma.core carries the bytes. The frames are packed
here, because luma packs pixel by pixel and always sends all 1,024 bytes.
"""

from contextlib import suppress
from functools import cache
from math import inf
from time import sleep

import luma.oled.device
from luma.core.interface.serial import noop
from luma.oled.const import ssd1306 as codes
from PIL.Image import Image

from firmware.config.schema import DisplayConfig
from firmware.errors import Fault
from firmware.hardware.interfaces import WIDTH, Clock
from firmware.hardware.oled_bus import BUS_ERRORS, open_bus
from firmware.hardware.pages import PAGES, Pages, Span, SpanFinder, pack, whole
from firmware.hardware.wire import Wire

SET_PAGE, PAGE_MODE, NO_OPERATION = 0xB0, 0x02, 0xE3
RESET_SECONDS = 0.005
WAKE_SECONDS = 0.1
"""Some modules need this long after a reset, so u8g2 waits for it. Most do not, so the picture goes
out at once, and again with the set-up when the time has passed."""
BLANK = [bytes(WIDTH)] * PAGES

NEW_SCREEN_BYTES = 384
REFRESH_SECONDS = 10
"""A panel that loses power for a moment forgets its set-up, and no bus reports that. So a new
screen, which costs much of a frame anyway, brings the set-up along, at most this often. So
does waking."""
REFRESH_RESET_SECONDS = 0.001
"""Shorter, since a press waits for it."""


class Oled:
    def __init__(self, config: DisplayConfig, wire: Wire, clock: Clock) -> None:
        self._config = config
        self._wire = wire
        self._clock = clock
        self._bus = open_bus(config, wire)
        self._spans = SpanFinder(self._bus.jump_cost)
        self._first_column = 2 if config.chip == "sh1106" else 0  # its memory is 132 wide
        self._pages = BLANK
        self._level = 1.0
        self._in_step = False
        """Whether the chip is known to hold `_pages` and `_level`."""
        self._refresh_due = 0.0
        self.show_again_at = inf

    def show(self, picture: Image) -> None:
        self._update(pack(picture, self._config.upside_down), self._level)

    def set_brightness(self, level: float) -> None:
        if level != self._level or not self._in_step:
            self._update(self._pages, level)

    def close(self) -> None:
        with suppress(Fault):
            self._update(BLANK, 0)
        with suppress(*BUS_ERRORS):
            self._bus.cleanup()

    def _update(self, pages: Pages, level: float) -> None:
        spans = list(self._spans.between(self._pages, pages))
        relight, refresh = level != self._level, self._is_time_to_refresh(spans)
        if is_awake_now := self._clock.now() >= self.show_again_at:
            self.show_again_at = inf
        in_step, self._in_step = self._in_step, False
        self._pages, self._level = pages, level
        try:
            if not in_step:
                self._reset(RESET_SECONDS)
            elif refresh and self._config.chip == "ssd1309":
                self._reset(REFRESH_RESET_SECONDS)
            if not in_step or refresh or is_awake_now:
                self._set_up()
                spans, relight = whole(pages), True
            self._send(spans)
            if relight:
                self._light()
        except BUS_ERRORS as error:
            raise Fault(f"Display: does not answer ({error}). {self._bus.advice}") from error
        self._in_step = True

    def _is_time_to_refresh(self, spans: list[Span]) -> bool:
        size = sum(len(data) for _, _, data in spans)
        is_new_screen = size >= NEW_SCREEN_BYTES or (size > 0 and self._level == 0)
        return is_new_screen and self._clock.now() >= self._refresh_due

    def _reset(self, seconds: float) -> None:
        """The SSD1309 stays blank without this pulse, on I2C too."""
        if self._config.reset_pin is not None:
            for high in (False, True):
                self._wire.write(self._config.reset_pin, high)
                sleep(seconds)
            self.show_again_at = self._clock.now() + WAKE_SECONDS

    def _set_up(self) -> None:
        # If a fault cut a command short, the chip takes the next byte for its argument.
        self._bus.command(NO_OPERATION, *_luma_set_up(self._config.chip))
        if self._config.chip != "sh1106":  # which knows no other mode
            self._bus.command(codes.MEMORYMODE, PAGE_MODE)
        self._refresh_due = self._clock.now() + REFRESH_SECONDS

    def _send(self, spans: list[Span]) -> None:
        """Page addressing takes three command bytes, or two within a page. A window takes six."""
        current = None
        for page, column, data in spans:
            high, low = divmod(column + self._first_column, 16)
            turn = () if page == current else (SET_PAGE | page,)
            self._bus.command(*turn, codes.SETLOWCOLUMN | low, codes.SETHIGHCOLUMN | high)
            self._bus.data(data)
            current = page

    def _light(self) -> None:
        if self._level > 0:
            contrast = max(1, round(255 * min(self._level, 1)))
            self._bus.command(codes.SETCONTRAST, contrast, codes.DISPLAYON)
        else:
            self._bus.command(codes.DISPLAYOFF)


@cache
def _luma_set_up(chip: str) -> tuple[int, ...]:
    """The settings that luma's driver sends to this chip.

    They are recorded once and replayed, since each new luma device adds an exit hook that
    cannot be removed, and blanks the panel.
    """
    recorded: list[int] = []

    class Recorder(getattr(luma.oled.device, chip)):  # type: ignore[misc]
        def command(self, *command: int) -> None:
            recorded.extend(command)

        def skip(self, *_: object) -> None:
            pass

        contrast = clear = show = cleanup = skip

    Recorder(noop())
    return tuple(recorded[1:] if recorded[0] == codes.DISPLAYOFF else recorded)
