"""Fireworks, left and right in turn, which leaves the words in the middle clear."""

from math import cos, sin, tau

from firmware.tv.picture import colours
from firmware.tv.picture.box import Box, square
from firmware.tv.picture.colours import INK, PAPER, Colour, mixed
from firmware.tv.picture.motion import FIREWORKS_SECONDS, share
from firmware.tv.picture.pieces import Sparks
from firmware.tv.picture.stage import Stage

_ROCKETS = 18
_LASTING = 4
"""The last rockets stop in full bloom, so that the picture at rest is festive too."""
_BLOOM = 0.5
_BURST_SECONDS = 1.6
_REACH = 140
_RAYS = 16
_GOLDEN = 0.618
"""Steps of this share scatter evenly, with no need of chance."""
_BRIGHT = [mixed(colour, INK, 0.15) for colour in colours.ZONES.values()][1:]


def draw_fireworks(stage: Stage, sky: Box, seconds: float, scale: float = 1) -> None:
    reach = _REACH * scale
    field = sky.inset(reach, reach)
    for rocket in range(_ROCKETS):
        start = rocket * (FIREWORKS_SECONDS - _BURST_SECONDS * _BLOOM) / _ROCKETS
        age = share(seconds - start, _BURST_SECONDS)
        down = rocket * _GOLDEN % 1
        if rocket >= _ROCKETS - _LASTING:
            age, down = min(age, _BLOOM), rocket // 2 % 2
        if 0 < age < 1:
            inward = 30 * scale * (1 - down)
            x = field.right - inward if rocket % 2 else field.x + inward
            burst = square(x, field.y + field.height * down, 2 * reach)
            _draw_burst(stage, burst, age, _BRIGHT[rocket % len(_BRIGHT)])


def _draw_burst(stage: Stage, box: Box, age: float, colour: Colour) -> None:
    spread, fall = 0.82 * (1 - (1 - age) ** 3), 0.13 * age**2
    reach, dots = box.width / 2, []
    for ray in range(2 * _RAYS):
        angle, length = tau * ray / (2 * _RAYS), spread * (0.62 if ray % 2 else 1)
        for behind in (3, 2, 1, 0):
            far = length * (1 - 0.08 * behind)
            x, y = (1 + far * cos(angle)) * reach, (1 + far * sin(angle) + fall) * reach
            radius = max(1, stage.pixels((6 - behind - 2 * age) * reach / _REACH))
            bright = mixed(colour, INK, 0.6 * (ray % 2))
            faded = mixed(bright, PAPER, max(age**4, 0.16 * behind))
            dots.append((stage.pixels(x), stage.pixels(y), radius, faded))
    stage.pieces.append(Sparks(stage.area(box), tuple(dots)))
