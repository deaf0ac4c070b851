"""The tracks: a strip as a chain of shift registers, and the MAX7219 as its registers."""

LEDS = 41
DARK = (0, 0, 0)


class Strip:
    """APA102 or SK9822, clock by clock.

    After 32 zeros an LED keeps the next 32 bits that start with a one, and passes zeros on in
    their place. It passes on the rest half a clock late. The APA102 shows its word at once, and
    the SK9822 after the next 32 zeros.
    """

    def __init__(self, name):
        self._latches_late = name == "sk9822"
        self._words = [0] * LEDS
        self._held = [None] * LEDS
        self._taking = [None] * LEDS
        self._zeros = [0] * LEDS
        self._in_flight = ["0"] * LEDS

    def transfer(self, content):
        bits = "".join(f"{byte:08b}" for byte in content)
        for led in range(LEDS):
            if led and led % 2 == 0:  # two half clocks
                bits, self._in_flight[led] = self._in_flight[led] + bits[:-1], bits[-1]
            bits = self._pass_through(led, bits)

    def _pass_through(self, led, bits):
        passed = ""
        while bits:
            if self._taking[led] is not None:
                run = bits[: 32 - len(self._taking[led])]
                self._take(led, run)
                passed += "0" * len(run)
            elif bits[0] == "0":
                run = bits.partition("1")[0]
                self._count_zeros(led, len(run))
                passed += run
            elif self._zeros[led] >= 32:
                self._taking[led], run = "", ""
            else:
                # No shorter run of zeros matters, so skip to the last one before a long run.
                run = bits.partition("0" * 32)[0].rstrip("0")
                self._zeros[led] = 0
                passed += run
            bits = bits[len(run) :]
        return passed

    def _take(self, led, bits):
        self._taking[led] += bits
        if len(self._taking[led]) == 32:
            self._held[led] = int(self._taking[led], 2)
            self._taking[led], self._zeros[led] = None, 0
            if not self._latches_late:
                self._words[led] = self._held[led]

    def _count_zeros(self, led, count):
        self._zeros[led] += count
        if self._zeros[led] >= 32 and self._held[led] is not None:
            self._words[led] = self._held[led]

    def light(self):
        """Red, green and blue of each LED, as shares of full power."""
        return [
            tuple((word >> shift & 255) / 255 * (word >> 24 & 31) / 31 for shift in (0, 8, 16))
            for word in self._words
        ]

    def milliamps(self):
        return sum(1 + 20 * sum(colour) for colour in self.light())


class Max7219:
    """Space 8d + s hangs between digit d and segment s, counted DP, A, B … G."""

    def __init__(self):
        self.power_up()

    def power_up(self):
        """Shut down, as the data sheet says, with the lamp test on, as noise often leaves it."""
        self._registers = dict.fromkeys(range(16), 0) | {0x0F: 1, 0x09: 0xFF}

    def transfer(self, content):
        """Only the last 16 bits are latched when chip select rises."""
        if len(content) >= 2:
            self._registers[content[-2] & 0x0F] = content[-1]

    def light(self):
        return [(float(self._is_lit(space)),) * 3 for space in range(LEDS)]

    def _is_lit(self, space):
        registers = self._registers
        digit, segment = divmod(space, 8)
        if registers[0x0F] & 1:
            return True
        if not registers[0x0C] & 1 or digit > registers[0x0B] & 7:
            return False
        assert not registers[0x09] >> digit & 1, "the digit would be decoded as a numeral"
        return bool(registers[digit + 1] << segment & 0x80)


def brightest(track):
    """Where a player sees the bird: on the one LED that outshines the rest."""
    strengths = [max(colour) for colour in track.light()]
    top = max(strengths)
    return strengths.index(top) if top and strengths.count(top) == 1 else None
