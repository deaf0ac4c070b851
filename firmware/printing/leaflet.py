"""The first sheet: the rules, and on its back how to make the game."""

from random import Random

from engine.cards import RIGHT_ANSWERS, Question, Side
from engine.deal import DealtCard, deal
from engine.game import points
from firmware.base.words import say
from firmware.printing import card, circle, disc
from firmware.printing.page import BELOW_HEADING, MARGIN, heading, note
from firmware.printing.palette import INK, LINE, WHITE
from firmware.printing.pen import LEFT, Pen
from firmware.printing.plan import PrintPlan

_RULES = ("set_up", "read", "throw_out", "check", "hop", "finish")
_MAKING = ("print", "light", "cut", "punch", "share")
_RULER = 100
_EXAMPLE_SEED = 31
"""Deals the marking 1, so that the template lies upright."""


def draw_rules(pen: Pen, plan: PrintPlan) -> None:
    language = plan.language
    heading(pen, say(language, "print.rules"), plan.title)
    y = note(pen, (-MARGIN, BELOW_HEADING), say(language, "print.idea"), 2 * MARGIN, 13, INK, LEFT)
    choose = say(language, "print.choose_graded" if plan.graded else "print.choose")
    steps = [
        say(language, f"print.rule_{n}", choose=choose, cards=plan.game_length) for n in _RULES
    ]
    y = _steps(pen, y - 6, steps)
    _example(pen, y - 2, language)


def draw_making(pen: Pen, plan: PrintPlan) -> None:
    heading(pen, say(plan.language, "print.making"))
    y = _steps(pen, BELOW_HEADING, [say(plan.language, f"print.make_{name}") for name in _MAKING])
    pen.line([(-_RULER / 2, y - 12), (_RULER / 2, y - 12)], INK, 0.3)
    for x in range(-_RULER // 2, _RULER // 2 + 1, 10):
        pen.line([(x, y - 12), (x, y - 9)], INK, 0.3)
    note(pen, (0, y - 15), say(plan.language, "print.ruler"), 2 * MARGIN)


def _steps(pen: Pen, y: float, steps: list[str]) -> float:
    for number, step in enumerate(steps, 1):
        title, text = step.split("\n")
        pen.circle((4 - MARGIN, y - 4), 4, INK)
        pen.text((4 - MARGIN, y - 4), str(number), 13, WHITE, bold=True)
        pen.text((12 - MARGIN, y - 2), title, 12, bold=True, align=LEFT)
        y = note(pen, (12 - MARGIN, y - 5), text, 2 * MARGIN - 12, 11, INK, LEFT) - 6
    return y


def _example(pen: Pen, top: float, language: str) -> None:
    dealt, out = example(language)
    (mistake,) = out & dealt.right_slots
    values = {
        "number": dealt.marking.number,
        "points": points(dealt, out),
        "answer": dealt.answers[mistake - 1],
    }
    scale = (MARGIN - 2) / card.WIDTH
    height = card.HEIGHT * scale
    for x, moment in ((-MARGIN / 2 - 1, "before"), (MARGIN / 2 + 1, "after")):
        with pen.moved(x, top - height / 2, scale=scale):
            draw_example(pen, language, checked=moment == "after")
        caption = say(language, f"print.example_{moment}", **values)
        note(pen, (x, top - height - 2), caption, MARGIN - 6, colour=INK)


def example(language: str) -> tuple[DealtCard, frozenset[int]]:
    """A card and a team's markers, one of which lies on a right answer."""
    answers = tuple(say(language, "print.example_answers").split(", "))
    right, wrong = answers[:RIGHT_ANSWERS], answers[RIGHT_ANSWERS:]
    question = Question("example", say(language, "print.example"), right, wrong)
    dealt = deal(question, Side.GREEN, Random(_EXAMPLE_SEED))
    return dealt, frozenset(dealt.answers.index(answer) + 1 for answer in (right[0], *wrong[1:]))


def draw_example(pen: Pen, language: str, checked: bool) -> None:
    dealt, out = example(language)
    size = (card.WIDTH, card.HEIGHT)
    pen.box((-size[0] / 2, -size[1] / 2), size, WHITE, LINE, 0.5, rounded=5)
    with pen.moved(0, -card.CIRCLE_DROP):
        card.draw_card(pen, dealt, say(language, "print.example_name"), "", language)
        for slot in sorted(out):
            circle.lay_marker(pen, slot)
        if checked:
            disc.lay_on_card(pen, dealt.marking, language)
