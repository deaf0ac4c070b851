"""The SSD1306, SSD1309 and SH1106: commands and data in, and the glass's picture out."""

import random

from PIL import Image

from firmware.hardware.fakes import FakeClock

WIDTH, HEIGHT, PAGES = 128, 64, 8
HORIZONTAL, PAGE = 0, 2
CONTRAST, MULTIPLEX, OFFSET, PADS = 0x81, 0xA8, 0xD3, 0xDA
MODE, COLUMNS, PAGE_RANGE, CHARGE_PUMP = 0x20, 0x21, 0x22, 0x8D

_COMMON = dict.fromkeys((CONTRAST, MULTIPLEX, OFFSET, PADS, 0xD5, 0xD9, 0xDB), 1)
_WINDOWS = {MODE: 1, COLUMNS: 2, PAGE_RANGE: 2}
ARGUMENTS = {
    "ssd1306": _COMMON | _WINDOWS | {CHARGE_PUMP: 1},
    "ssd1309": _COMMON | _WINDOWS | {0xFD: 1},
    "sh1106": _COMMON | {0xAD: 1},
}
"""How many bytes follow each command. A chip ignores a command that it does not know."""
SWITCHES = {0xA0: "mirrored", 0xA4: "all_lit", 0xA6: "inverse", 0xAE: "on"}


class OledChip:
    def __init__(self, name):
        self.name = name
        self.columns = 132 if name == "sh1106" else WIDTH
        self.be_slow(FakeClock(), 0)
        self.power_up()

    def be_slow(self, clock, seconds):
        """Hear nothing for this long after each reset."""
        self._clock, self._deaf_for, self._deaf_until = clock, seconds, 0

    @property
    def is_slow(self):
        return self._deaf_for > 0

    @property
    def _hears(self):
        return self._listening and self._clock.now() >= self._deaf_until

    def power_up(self):
        """The memory comes up full of noise, and an SSD1309 deaf until it is reset."""
        noise = random.Random(0)
        self.memory = [bytearray(noise.randbytes(self.columns)) for _ in range(PAGES)]
        self._defaults()
        self._listening = self.name != "ssd1309"

    def reset_line(self, high):
        if not high:
            self._defaults()
            self._listening, self._in_reset = False, True
        elif self._in_reset:
            self._listening, self._in_reset = True, False
            self._deaf_until = self._clock.now() + self._deaf_for

    def _defaults(self):
        self.on = self.mirrored = self.all_lit = self.inverse = self.flipped = False
        self.settings = {
            CONTRAST: (0x7F,),
            MULTIPLEX: (63,),
            OFFSET: (0,),
            PADS: (0x12,),
            MODE: (PAGE,),
            COLUMNS: (0, 127),
            PAGE_RANGE: (0, 7),
            CHARGE_PUMP: (0x10,),
        }
        self._start_line = self._page = self._column = 0
        self._pending = []
        self._in_reset = False

    @property
    def contrast(self):
        return self.settings[CONTRAST][0]

    def command(self, content):
        """An unfinished command waits for its arguments, across transfers too."""
        for byte in content if self._hears else ():
            self._pending.append(byte)
            code, *arguments = self._pending
            if len(arguments) == ARGUMENTS[self.name].get(code, 0):
                self._pending = []
                self._obey(code, tuple(arguments))

    def _obey(self, code, arguments):
        paged = self.settings[MODE] == (PAGE,)
        if arguments:
            self.settings[code] = arguments
            if code == COLUMNS and not paged:
                self._column = arguments[0]
            if code == PAGE_RANGE and not paged:
                self._page = arguments[0]
        elif code < 0x10 and paged:
            self._column = self._column & 0xF0 | code
        elif code < 0x20 and paged:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code <= 0xB7 and paged:
            self._page = code & 7
        elif 0x40 <= code <= 0x7F:
            self._start_line = code & 0x3F
        elif code in (0xC0, 0xC8):
            self.flipped = code == 0xC8
        elif code & ~1 in SWITCHES:
            setattr(self, SWITCHES[code & ~1], bool(code & 1))

    def data(self, content):
        for byte in content if self._hears else ():
            if self._column < self.columns:
                self.memory[self._page][self._column] = byte
            self._column += 1
            if self.settings[MODE] == (HORIZONTAL,) and self._column > self.settings[COLUMNS][1]:
                first, last = self.settings[PAGE_RANGE]
                self._column = self.settings[COLUMNS][0]
                self._page = first if self._page == last else self._page + 1

    def stored(self):
        """What the memory would show. Modules are wired to be upright with both axes reversed."""
        margin = (self.columns - WIDTH) // 2
        rows = []
        for y in range(HEIGHT):
            line = (y if self.flipped else HEIGHT - 1 - y) + self._start_line
            page, bit = divmod((line + self.settings[OFFSET][0]) % HEIGHT, 8)
            row = self.memory[page][margin : margin + WIDTH].translate(_BITS[bit])
            rows.append(row if self.mirrored else row[::-1])
        return Image.frombytes("1", (WIDTH, HEIGHT), b"".join(rows), "raw", "1;8")

    def picture(self):
        """What a player sees."""
        powered = self.name != "ssd1306" or self.settings[CHARGE_PUMP] == (0x14,)
        if not (self.on and powered):
            return Image.new("1", (WIDTH, HEIGHT))
        assert self.settings[MULTIPLEX] + self.settings[PADS] == (63, 0x12), "rows are scrambled"
        assert not (self.all_lit or self.inverse)
        return self.stored()


_BITS = [bytes(255 * (byte >> bit & 1) for byte in range(256)) for bit in range(8)]
