"""The practice card. It is played in the tutorial, and plays itself in the kiosk's attract loop."""

import logging
from collections.abc import Set
from functools import cache

from engine.cards import SLOTS, Side
from engine.deal import DealtCard
from engine.game import MARKERS, gain
from engine.template import Marking, right_slots
from firmware.base.words import ENGLISH, FOLDER
from firmware.display import fit
from firmware.display.canvas import Canvas
from firmware.display.views import card as view
from firmware.display.words import say

log = logging.getLogger(__name__)
STEPS = 4
STEP_SECONDS = 3.0
"""By then a step has stopped moving."""
ASK, COVER, HOLD, CHECK = range(STEPS)
_BEAT = 0.55
_MARKING = Marking(Side.GREEN, 14)
"""Slot 8 is right, so nobody has to cover the answer whose button leads through the tutorial."""
_RIGHT = sorted(right_slots(_MARKING))
WRONG = [slot for slot in SLOTS if slot not in _RIGHT]


def practice_card(language: str) -> DealtCard:
    return _card(language, f"{say(language, 'tutorial.right')} {say(language, 'tutorial.wrong')}")


@cache
def _card(language: str, words: str) -> DealtCard:
    by_slot = dict(zip(_RIGHT + WRONG, words.split(), strict=True))
    answers = tuple(by_slot[slot] for slot in SLOTS)
    if not fit.is_compact("", answers):  # a roomy card has no header to teach in
        path = FOLDER / language / "tutorial.toml"
        log.warning("%s: right and wrong are not used: a word is too wide. Shorten it.", path)
        return practice_card(ENGLISH)
    return DealtCard("", "", answers, _MARKING)


def _beats(seconds: float) -> int:
    return min(MARKERS, int(seconds / _BEAT))


def bird_space(step: int, seconds: float, out: Set[int]) -> int:
    return gain(set(_RIGHT[: _beats(seconds)]), out) if step == CHECK else 0


def draw_step(canvas: Canvas, language: str, step: int, seconds: float, out: Set[int]) -> None:
    """The card under a step's words, with the middle of its status line left free."""
    holes = {slot: 3 * (seconds / _BEAT - n - 0.7) for n, slot in enumerate(_RIGHT)}
    view.answers(
        canvas,
        practice_card(language),
        out,
        header=say(language, f"tutorial.step_{step + 1}"),
        label=f"{step + 1}/{STEPS}",
        score=bird_space(step, seconds, out),
        holes=holes if step == CHECK else None,
    )


def draw(canvas: Canvas, language: str, step: int, seconds: float, prompt: str) -> None:
    """A step that plays itself."""
    card, beats = practice_card(language), _beats(seconds)
    out = WRONG[: {ASK: 0, COVER: beats}.get(step, MARKERS)]
    draw_step(canvas, language, step, seconds, set(out))
    if step in (ASK, CHECK) or seconds >= STEP_SECONDS - _BEAT / 2:
        view.hint(canvas, prompt)
    elif step == COVER:
        view.gauge(canvas, beats)
        if beats < MARKERS:
            view.thumb(canvas, card, WRONG[beats])
    else:
        view.hold_bar(canvas, card, min(1.0, max(0.0, seconds - _BEAT) / (2 * _BEAT)))
        view.thumb(canvas, card, _RIGHT[0])
