"""Breaking text into lines, and finding the largest type at which it fits its room."""

from collections.abc import Sequence
from dataclasses import dataclass

from firmware.base.words import Phrase
from firmware.display import fit
from firmware.errors import Fault
from firmware.printing.fonts import POINT, width

SMALLEST = 8.0
LEADING = 1.3
_STEP = 0.5
_OWN_LINES = 3


@dataclass(frozen=True)
class Block:
    lines: tuple[str, ...]
    size: float
    bold: bool = False

    @property
    def pitch(self) -> float:
        return self.size * POINT * LEADING

    @property
    def height(self) -> float:
        return len(self.lines) * self.pitch


def wrapped(text: str, room: float, size: float, bold: bool = False) -> Block:
    return Block(tuple(fit.wrap(text, room, lambda line: width(line, size, bold))), size, bold)


def sizes(largest: float, smallest: float = SMALLEST) -> list[float]:
    return [largest - step * _STEP for step in range(int((largest - smallest) / _STEP) + 1)]


def in_few_lines(text: str) -> str:
    """More line breaks than a card has room for become spaces."""
    return text if text.count("\n") < _OWN_LINES else text.replace("\n", " ")


def fitted(
    texts: Sequence[str], room: tuple[float, float], largest: float, bold: bool = False
) -> list[Block]:
    """All in one size, so that no answer stands out. Words are split only in the smallest."""
    across, down = room
    widest = max(width(word, 1, bold) for text in texts for word in fit.unbreakable(text))
    for size in sizes(largest):
        if widest * size <= across or size == SMALLEST:
            blocks = [wrapped(text, across, size, bold) for text in texts]
            if all(block.height <= down for block in blocks):
                return blocks
    raise Fault(Phrase("print_faults.too_long", text=max(texts, key=len)[:40]))


def label(text: str, room: float, size: float, bold: bool = False) -> str:
    """A title or a topic on one line. It is not needed for play, so it never raises a fault."""
    text = " ".join(text.split())
    if fit.missing_glyphs(text):
        return ""
    head, *rest = wrapped(text[:200], room - width("…", size, bold), size, bold).lines
    return f"{head}…" if rest else head
