"""One face of the answer template, around its centre."""

from engine.cards import Side
from engine.template import PLACES, Marking, holes
from firmware.base.words import say
from firmware.printing.measures import DISC, HOLE, RING, angle, at
from firmware.printing.palette import SIDES
from firmware.printing.pen import Pen
from firmware.printing.typeset import wrapped


def draw_face(pen: Pen, face: Side, language: str, bleed: float = 0, turn: float = 0) -> None:
    """The holes are left unpainted, so they show the paper, or the card drawn beneath."""
    shades = SIDES[face]
    with pen.moved(0, 0, clockwise=turn):
        centres = [at(place, RING) for place in sorted(holes(face))]
        pen.cut_out(centres, HOLE)
        pen.circle((0, 0), DISC + bleed, shades.strong)
        # A pale band, in which the empty holes fade and the dark spots stand out.
        pen.circle((0, 0), RING, edge=shades.tint, weight=2 * HOLE + 1.4)
        for centre in centres:
            pen.circle(centre, HOLE, edge=shades.edge, weight=0.5)
        for place in range(PLACES):
            with pen.moved(0, 0, clockwise=angle(place)):
                pen.text((0, DISC - 2.6), str(place + 1), 9.5, shades.text, bold=True)
                pen.line([(0, DISC - 0.9), (0, DISC - 0.3)], shades.text, 0.35)
        pen.text((0, 19), say(language, "print.template"), 12, shades.text)
        pen.text((0, 7), say(language, f"print.{face}"), 34, shades.text, bold=True)
        pen.block((0, -12), wrapped(say(language, "print.template_hint"), 56, 11), shades.text)


def lay_on_card(pen: Pen, marking: Marking, language: str) -> None:
    draw_face(pen, marking.side, language, turn=-angle(marking.number - 1))
