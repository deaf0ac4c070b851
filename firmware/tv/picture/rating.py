"""The rating at the end of a game, with fireworks for a perfect one."""

from engine.rating import Tier
from firmware.base.words import say
from firmware.tv.picture import colours
from firmware.tv.picture.box import Box
from firmware.tv.picture.branding import draw_panel, has_panel
from firmware.tv.picture.colours import FEATHERS, INK, PAPER, QUIET, YELLOW, Colour, mixed
from firmware.tv.picture.fireworks import draw_fireworks
from firmware.tv.picture.menu import draw_bottom_choices
from firmware.tv.picture.motion import JOY_SECONDS, Motion, share
from firmware.tv.picture.stage import Stage
from firmware.tv.picture.track import draw_track, hopping
from firmware.tv.show import RatingShow

_JUMPS = 3


def draw_rating(stage: Stage, show: RatingShow, motion: Motion) -> None:
    zone = mixed(colours.ZONES[show.tier], INK, 0.2)
    choices, rest = stage.safe.cut_bottom(56, 18)
    track, sky = rest.cut_bottom(94)
    if is_narrow := has_panel(show.stall):
        panel, sky = sky.cut_right(380, 16)
        draw_panel(stage, panel, show.stall, colours.SIDES[show.side], show.language)
    scale = 0.78 if is_narrow or show.place else 1
    rest = sky.middle(sky.width, 460)
    if show.place:
        place, rest = rest.cut_bottom(56, 10)
        stage.write(place.middle(min(760, place.width), 56), show.place, 40, YELLOW)
    top, words = rest.middle(rest.width, 160 + 300 * scale).cut_top(300 * scale, 6)
    if show.tier is Tier.FIREWORKS and is_narrow:
        draw_fireworks(stage, sky.cut_top(words.y + 70 - sky.y)[0], motion.entrance, 0.55)
    elif show.tier is Tier.FIREWORKS:
        draw_fireworks(stage, sky, motion.entrance)
    medal, points = top.middle(560 * scale, top.height).cut_left(top.height, 20 * scale)
    is_sad = show.tier is Tier.OH_DEAR
    feathers = colours.of_team(show.bird.seat) if show.bird else FEATHERS
    draw_medal(stage, medal, zone, 0 if is_sad else joy(motion), is_sad, feathers)
    number, out_of = points.middle(points.width, 260 * scale).cut_top(200 * scale)
    stage.write(number, str(show.score), 166)
    stage.write(out_of, say(show.language, "tv.out_of", count=len(show.tiers) - 1), 48, QUIET)
    name, _, message = say(show.language, f"result.{show.tier}").partition("\n")
    first, second = words.cut_top(104)
    stage.write(first, name, 84, zone)
    if show.bird:
        stage.write(second, show.bird.name, 44, feathers)
    else:
        stage.write(second, message, 38, bold=False)
    draw_track(stage, track, show.tiers, show.language, show.score, is_sad, feathers)
    draw_bottom_choices(stage, choices, show.labels, colours.SIDES[show.side])


def draw_medal(
    stage: Stage,
    box: Box,
    colour: Colour,
    hop: float,
    is_sad: bool = False,
    feathers: Colour = FEATHERS,
) -> None:
    """The bird in a ring."""
    side = box.width
    stage.pill(box, colour)
    stage.pill(box.inset(side * 0.03, side * 0.03), mixed(PAPER, colour, 0.16))
    hopping(stage, box.inset(side * 0.15, 0).cut_top(side * 0.78)[0], hop, is_sad, feathers)


def joy(motion: Motion) -> float:
    """How far a bird that jumps for joy is through its jump."""
    return share(motion.entrance, JOY_SECONDS) * _JUMPS % 1
