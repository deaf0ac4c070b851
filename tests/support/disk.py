"""What happens to files: flipped bits, and permissions that bind even when root runs the tests."""

import os
import sys
from random import Random

from tests.support.programs import program


def with_flipped_bits(content, count, seed=1):
    """Copies with one bit flipped in each. Zero bytes are mostly unused room, so few are hit."""
    rng = Random(seed)
    used = [at for at, byte in enumerate(content) if byte or at < 100]
    for _ in range(count):
        at = rng.choice(used)
        yield flipped(content, at, rng.randrange(8))


def flipped(content, at, bit=7):
    return content[:at] + bytes([content[at] ^ 1 << bit]) + content[at + 1 :]


def command(*arguments):
    """`four-of-eight`, without root's right to write to a read-only file."""
    plain = [sys.executable, "-m", "firmware", *map(str, arguments)]
    if os.geteuid():
        return plain
    setpriv = program("setpriv", package="util-linux")
    return [setpriv, "--bounding-set=-dac_override,-dac_read_search", *plain]
