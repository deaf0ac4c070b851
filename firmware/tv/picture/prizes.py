"""A winner's ticket, and the draw among the day's signed scores."""

from math import floor

from firmware.base.words import say
from firmware.tv.picture import art, colours
from firmware.tv.picture.box import Box, square
from firmware.tv.picture.branding import draw_heading
from firmware.tv.picture.colours import INK, PAPER, QUIET, TILE, YELLOW, mixed
from firmware.tv.picture.fireworks import draw_fireworks
from firmware.tv.picture.menu import draw_bottom_choices
from firmware.tv.picture.motion import Motion, share
from firmware.tv.picture.stage import RIGHT, Stage
from firmware.tv.show import DRAW_SECONDS, DrawShow, TicketShow

_PASSING = 48
"""How many initials pass before the winner's."""
_PITCH = 150
_IN_SIGHT = 1.15
"""How many rows from the middle of the reel initials have faded away."""
_LETTERS = 124
_BULBS = 5


def draw_ticket(stage: Stage, show: TicketShow, motion: Motion) -> None:
    language, accent = show.language, colours.SIDES[show.side]
    choices, rest = stage.safe.cut_bottom(56, 14)
    heading, sky = rest.cut_top(84, 10)
    draw_heading(stage, heading, show.stall, accent)
    draw_fireworks(stage, sky, motion.entrance, 0.9)
    ticket, how = sky.middle(600, 430).cut_top(290, 24)
    stage.plate(ticket, YELLOW, 24)
    stub, words = ticket.cut_left(190)
    for y in (ticket.y, ticket.bottom):
        stage.pill(square(stub.right, y, 44), PAPER)
    for dash in stub.cut_right(0)[0].inset(-2, 34).grid(1, 9, down=12):
        stage.pill(dash, PAPER)
    stage.sprite(stub.inset(26, 0), art.gift, PAPER, YELLOW)
    won, points = words.inset(28, 30).cut_top(170)
    stage.write(won, say(language, "kiosk.won"), 70, PAPER)
    stage.write(points, say(language, "tv.score", count=show.points), 38, PAPER)
    stage.write(how, show.note or say(language, "tv.show_the_ticket"), 36)
    draw_bottom_choices(stage, choices, show.labels, accent)


def draw_the_draw(stage: Stage, show: DrawShow, motion: Motion) -> None:
    language = show.language
    top, rest = stage.safe.cut_top(84, 8)
    among, sky = rest.cut_bottom(44, 8)
    title, heading = top.cut_right(380, 20)
    draw_heading(stage, heading, show.stall, colours.SIDES[show.side])
    key = "tv.draw" if show.number == 1 else "tv.further_draw"
    stage.write(title, say(language, key, number=show.number), 56, YELLOW, RIGHT)
    stage.write(among, say(language, "tv.among", count=len(show.entrants)), 32, QUIET, bold=False)
    window = sky.middle(600, 176)
    if (spun := share(motion.entrance, DRAW_SECONDS)) < 1:
        _draw_reel(stage, window, show, _PASSING * (1 - spun) ** 2.4)
        return
    draw_fireworks(stage, sky, motion.entrance - DRAW_SECONDS, 0.9)
    stage.plate(window, YELLOW, 28)
    stage.write(window, " ".join(show.winner.initials), _LETTERS, PAPER)
    above, _, below = window.inset(20, -130).grid(1, 3, down=40)
    stage.write(above, say(language, "tv.drawn"), 60)
    stage.write(below, say(language, "tv.with_points", count=show.winner.points), 48, YELLOW)


def _draw_reel(stage: Stage, window: Box, show: DrawShow, to_go: float) -> None:
    """`to_go` is how many rows the winner still is below the window."""
    reel = list(show.entrants)
    if show.winner.initials in reel:
        reel.remove(show.winner.initials)
    reel.insert(0, show.winner.initials)
    stage.plate(window, TILE, 28)
    for x in (window.x - 40, window.right + 40):
        for bulb in range(-_BULBS, _BULBS + 1):
            is_lit = (bulb - floor(to_go * 2)) % 3 == 0
            stage.pill(square(x, window.centre[1] + bulb * 40, 22), YELLOW if is_lit else TILE)
    for row in range(floor(to_go) - 1, floor(to_go) + 3):
        if abs(off := to_go - row) < _IN_SIGHT:
            place = window._replace(y=window.y + off * _PITCH)
            ink = mixed(INK, PAPER, (abs(off) / _IN_SIGHT) ** 1.5)
            stage.write(place, " ".join(reel[row % len(reel)]), _LETTERS, ink)
