"""The first sheet: the rules, and on its back how to make the game."""

from random import Random

from engine.cards import SLOTS, Question, Side
from engine.deal import DealtCard, deal
from engine.game import points
from firmware.printing import card, disc
from firmware.printing.page import BELOW_HEADING, MARGIN, heading, note
from firmware.printing.palette import INK, LINE, WHITE
from firmware.printing.pen import LEFT, Pen
from firmware.printing.plan import Job
from firmware.ui.words import say

_RULES = ("set_up", "read", "throw_out", "check", "hop", "finish")
_MAKING = ("print", "light", "cut", "punch", "share")
_RULER = 100


def draw_rules(pen: Pen, job: Job) -> None:
    language = job.language
    heading(pen, say(language, "print.rules"), job.title)
    y = note(pen, (-MARGIN, BELOW_HEADING), say(language, "print.idea"), 2 * MARGIN, 13, INK, LEFT)
    choose = say(language, "print.choose_graded" if job.graded else "print.choose")
    steps = [say(language, f"print.rule_{n}", choose=choose, cards=job.game_length) for n in _RULES]
    y = _steps(pen, y - 6, steps)
    _example(pen, y - 2, language)


def draw_making(pen: Pen, job: Job) -> None:
    heading(pen, say(job.language, "print.making"))
    y = _steps(pen, BELOW_HEADING, [say(job.language, f"print.make_{name}") for name in _MAKING])
    pen.line([(-_RULER / 2, y - 12), (_RULER / 2, y - 12)], INK, 0.3)
    for x in range(-_RULER // 2, _RULER // 2 + 1, 10):
        pen.line([(x, y - 12), (x, y - 9)], INK, 0.3)
    note(pen, (0, y - 15), say(job.language, "print.ruler"), 2 * MARGIN)


def _steps(pen: Pen, y: float, steps: list[str]) -> float:
    for number, step in enumerate(steps, 1):
        title, text = step.split("\n")
        pen.circle((4 - MARGIN, y - 4), 4, INK)
        pen.text((4 - MARGIN, y - 4), str(number), 13, WHITE, bold=True)
        pen.text((12 - MARGIN, y - 2), title, 12, bold=True, align=LEFT)
        y = note(pen, (12 - MARGIN, y - 5), text, 2 * MARGIN - 12, 11, INK, LEFT) - 6
    return y


def _example(pen: Pen, top: float, language: str) -> None:
    """A card before the check and during it, with one marker on a right answer."""
    answers = say(language, "print.example_answers").split(", ")
    question = Question(
        "example", say(language, "print.example"), tuple(answers[:4]), tuple(answers[4:])
    )
    dealt = deal(question, Side.GREEN, Random(17))
    wrong = [slot for slot in SLOTS if slot not in dealt.right_slots]
    out = frozenset([*wrong[1:], dealt.answers.index(answers[0]) + 1])
    scale = (MARGIN - 2) / card.WIDTH
    middle = top - card.HEIGHT * scale / 2
    for x, caption in ((-1, "before"), (1, "after")):
        x *= MARGIN / 2 + 1
        with pen.moved(x, middle, scale=scale):
            size = (card.WIDTH, card.HEIGHT)
            pen.box((-size[0] / 2, -size[1] / 2), size, WHITE, LINE, 0.5, rounded=5)
            with pen.moved(0, -card.CIRCLE_DROP):
                draw_play(pen, dealt, out, language, checked=caption == "after")
        words = say(
            language,
            f"print.example_{caption}",
            number=dealt.marking.number,
            points=points(dealt, out),
            answer=answers[0],
        )
        note(pen, (x, top - card.HEIGHT * scale - 2), words, MARGIN - 6, colour=INK)


def draw_play(
    pen: Pen, dealt: DealtCard, out: frozenset[int], language: str, checked: bool
) -> None:
    card.draw_card(pen, dealt, 1, "", language)
    for slot in out:
        card.lay_marker(pen, slot)
    if checked:
        disc.lay_on_card(pen, dealt.marking, language)
