"""How to play, on a stall's sign: three pictures of the handheld, each with its words."""

from collections.abc import Sequence

from engine.cards import SLOTS, Side
from firmware.base.words import say
from firmware.printing.page import MARGIN
from firmware.printing.palette import BEAK, CROSS, INK, LINE, MARKER, PALE, SIDES, WHITE, WING
from firmware.printing.pen import Pen
from firmware.printing.typeset import fitted

_READ, _COVER, _CHECK = _STEPS = (1, 2, 3)
_COLUMN = 57.0
_PICTURE = 35.0
"""Its height."""
_ROWS = len(SLOTS) // 2
_COVERED, _HELD = {2, 3, 5, 8}, 6


def draw_steps(pen: Pen, languages: Sequence[str], height: float) -> None:
    texts = [say(language, f"sign.step_{step}") for language in languages for step in _STEPS]
    blocks = fitted(texts, (_COLUMN, (height - _PICTURE) / len(languages) - 2), 16)
    pitch = max(block.height for block in blocks) + 2
    top = (_PICTURE + len(languages) * pitch) / 2
    for column, step in enumerate(_STEPS):
        with pen.moved((column - 1) * (MARGIN - _COLUMN / 2), top - _PICTURE):
            with pen.moved(0, _PICTURE / 2):
                _handheld(pen, step)
            for row, block in enumerate(blocks[column :: len(_STEPS)]):
                pen.block((0, -2 - row * pitch - block.height / 2), block, WING if row else INK)


def _handheld(pen: Pen, step: int) -> None:
    pen.box((-_COLUMN / 2, -_PICTURE / 2), (_COLUMN, _PICTURE - 3), PALE, LINE, 0.3, rounded=4)
    pen.circle((0, _PICTURE / 2 - 4.2), 4.2, INK)
    pen.text((0, _PICTURE / 2 - 4.2), str(step), 15, WHITE, bold=True)
    for slot in SLOTS:
        column, row = divmod(slot - 1, _ROWS)
        side, y = 2 * column - 1, 5.3 - 6.2 * row
        with pen.moved(side * 9.8, y):
            _answer(pen, step, is_covered=step != _READ and slot in _COVERED)
        is_pressed = slot in {_READ: (), _COVER: _COVERED, _CHECK: (_HELD,)}[step]
        pen.circle((side * 23.5, y), 2.1, BEAK if is_pressed else WHITE, INK, 0.3)
        if is_pressed and step == _CHECK:
            pen.circle((side * 23.5, y), 3.3, edge=BEAK, weight=0.8)


def _answer(pen: Pen, step: int, is_covered: bool) -> None:
    green, box = SIDES[Side.GREEN], ((-9, -2.5), (18, 5))
    if is_covered:
        pen.box(*box, MARKER, rounded=1)
        for arm in (-1.3, 1.3):
            pen.line([(-1.3, -arm), (1.3, arm)], CROSS, 0.8)
    elif step == _CHECK:
        pen.box(*box, green.strong, rounded=1)
        pen.line([(-1.7, 0), (-0.5, -1.2), (1.8, 1.3)], WHITE, 0.8)
    else:
        pen.box(*box, WHITE, LINE, 0.2, rounded=1)
        pen.text((0, 0), "?", 10, bold=True)
