"""A card that plays itself, for the tutorial and the kiosk's attract loop."""

from functools import cache

from engine.cards import SLOTS, Side
from engine.deal import DealtCard
from engine.game import MARKERS
from engine.template import Marking, right_slots
from firmware.display.canvas import Canvas
from firmware.display.views import card as view
from firmware.display.words import say

STEPS = 4
STEP_SECONDS = 3.0
"""By then a step has stopped moving."""
_ASK, _COVER, _HOLD, _CHECK = range(STEPS)
_BEAT = 0.55
_MARKING = Marking(Side.GREEN, 6)
_RIGHT = sorted(right_slots(_MARKING))
_WRONG = [slot for slot in SLOTS if slot not in _RIGHT]


@cache
def _card(language: str) -> DealtCard:
    words = [*say(language, "tutorial.right").split(), *say(language, "tutorial.wrong").split()]
    by_slot = dict(zip(_RIGHT + _WRONG, words, strict=True))
    return DealtCard("", "", tuple(by_slot[slot] for slot in SLOTS), _MARKING)


def _beats(seconds: float) -> int:
    return min(MARKERS, int(seconds / _BEAT))


def bird_space(step: int, seconds: float) -> int:
    return _beats(seconds) if step == _CHECK else 0


def draw(canvas: Canvas, language: str, step: int, seconds: float, prompt: str) -> None:
    card, beats = _card(language), _beats(seconds)
    out = _WRONG[: {_ASK: 0, _COVER: beats}.get(step, MARKERS)]
    view.answers(
        canvas,
        card,
        set(out),
        header=say(language, f"tutorial.step_{step + 1}"),
        label=f"{step + 1}/{STEPS}",
        score=bird_space(step, seconds),
    )
    is_moving = step != _ASK and seconds < STEP_SECONDS - _BEAT / 2
    if step == _CHECK:
        view.holes(
            canvas, card, {slot: 3 * (seconds / _BEAT - n - 0.7) for n, slot in enumerate(_RIGHT)}
        )
    if not is_moving or step == _CHECK:
        view.hint(canvas, prompt)
    elif step == _COVER:
        view.gauge(canvas, beats)
        if beats < MARKERS:
            view.thumb(canvas, card, _WRONG[beats])
    else:
        view.hold_bar(canvas, card, min(1.0, max(0.0, seconds - _BEAT) / (2 * _BEAT)))
        view.thumb(canvas, card, _RIGHT[0])
