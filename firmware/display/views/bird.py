"""The bird on its track, the template's disc, and fireworks."""

from math import cos, floor, pi, sin, tau

from engine.cards import RIGHT_ANSWERS
from engine.rating import rate
from engine.template import PLACES, Marking, holes
from firmware.display.canvas import LIT, Canvas
from firmware.hardware.interfaces import WIDTH

BIRD_WIDTH, BIRD_HEIGHT = 11, 9
_HOP_HEIGHT = 4
_TRACK_LEFT = BIRD_WIDTH // 2
_TRACK_LENGTH = WIDTH - BIRD_WIDTH
_BURST_SECONDS = 1.2


def hopping(canvas: Canvas, x: int, ground: int, hop: float, sad: bool = False) -> None:
    """The bird above a point. `hop` runs from 0 to 1 through each hop."""
    rise = round(_HOP_HEIGHT * sin(pi * hop))
    name = "bird-hop" if rise else "bird-sad" if sad else "bird"
    canvas.sprite(x - BIRD_WIDTH // 2, ground - BIRD_HEIGHT - rise, name)


def track(canvas: Canvas, ground: int, space: float, cards: int, sad: bool = False) -> None:
    """A dot for each space, a post where a rating begins, and a line as far as the bird is."""
    last = cards * RIGHT_ANSWERS

    def x_of(place: float) -> int:
        return _TRACK_LEFT + round(_TRACK_LENGTH * place / last)

    for place in range(last + 1):
        is_post = place == 0 or rate(place, cards) != rate(place - 1, cards)
        canvas.fill(x_of(place), ground, 1, 3 if is_post else 1)
    canvas.fill(_TRACK_LEFT, ground, x_of(space) - _TRACK_LEFT, 1)
    hopping(canvas, x_of(space), ground, space - floor(space), sad)


def template(canvas: Canvas, top: int, marking: Marking, label: str, turned: float) -> None:
    """The disc beside its marking, turning towards the card's number as `turned` nears 1."""
    x, y = (WIDTH - canvas.text(WIDTH // 2 + 13, top + 7, label, "centre")) // 2 - 3, top + 10
    canvas.pen.ellipse((x - 10, y - 10, x + 10, y + 10), outline=LIT)
    for place in holes(marking.side):
        angle = tau * (place - (marking.number - 1) - 8 * (1 - turned)) / PLACES
        canvas.fill(x + round(7 * sin(angle)), y - round(7 * cos(angle)), 1, 1)


def fireworks(canvas: Canvas, seconds: float) -> None:
    """Three rockets at a time, each bursting in a new place."""
    for rocket in range(3):
        number, age = divmod(seconds / _BURST_SECONDS + rocket / 3, 1)
        burst = int(number) * 3 + rocket
        x, y = 14 + burst * 47 % 100, 10 + burst * 13 % 24
        for spark in range(12):
            for radius in (20 * age**0.5, 14 * age)[: 1 if age > 0.75 else 2]:
                angle = tau * spark / 12 + burst
                size = 2 if age < 0.5 else 1
                fall = 7 * age * age
                dx, dy = round(radius * cos(angle)), round(radius * sin(angle) + fall)
                canvas.fill(x + dx, y + dy, size, size)
