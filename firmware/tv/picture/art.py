"""The drawings. Each is given its side in pixels, and returns a square RGBA picture."""

from collections.abc import Sequence
from enum import Enum, auto
from math import cos, radians, sin, tau

from PIL import Image, ImageDraw

from firmware.printing import bird as outlines
from firmware.printing import palette
from firmware.tv.picture.colours import BLACK, FEATHERS, Colour, mixed

Steps = Sequence[Sequence[float]]
FEET = 0.5 + 8.5 / 22
"""How far down its square the bird stands."""
_CURVE_POINTS = 12
_QUIET_ZONE = 4
"""The white margin that a QR code needs, in its own squares."""


class Pose(Enum):
    STANDING = auto()
    FLYING = auto()
    SAD = auto()


class _Sketch:
    """The origin is in the middle and y runs upwards, as in print."""

    def __init__(self, side: int, span: float, tilt: float = 0) -> None:
        self._finer = 4 if side < 120 else 2  # Pillow smooths no edges
        self._image = Image.new("RGBA", (side * self._finer,) * 2)
        self._pen = ImageDraw.Draw(self._image)
        self._scale, self._tilt = self._image.width / span, radians(tilt)

    def shape(self, steps: Steps, colour: Colour | str) -> None:
        points = [self._at(*steps[0])]
        for step in steps[1:]:
            ends = [self._at(x, y) for x, y in zip(step[::2], step[1::2], strict=True)]
            points += ends if len(ends) == 1 else _curve(points[-1], *ends)
        self._pen.polygon([(point.real, point.imag) for point in points], colour)

    def circle(self, centre: Sequence[float], radius: float, colour: Colour | str) -> None:
        at = self._at(*centre)
        self._pen.circle((at.real, at.imag), radius * self._scale, colour)

    def line(self, points: Steps, colour: Colour | str, weight: float) -> None:
        places = [self._at(*point) for point in points]
        self._pen.line([(at.real, at.imag) for at in places], colour, round(weight * self._scale))
        for point in points:
            self.circle(point, weight * 0.48, colour)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._finer)

    def _at(self, x: float, y: float) -> complex:
        turned = complex(x, -y) * complex(cos(self._tilt), -sin(self._tilt))
        return turned * self._scale + complex(1, 1) * self._image.width / 2


def _curve(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    shares = (step / _CURVE_POINTS for step in range(1, _CURVE_POINTS + 1))
    return [(1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d for t in shares]


def bird(side: int, pose: Pose = Pose.STANDING, feathers: Colour = FEATHERS) -> Image.Image:
    sketch = _Sketch(side, 22, {Pose.FLYING: 8, Pose.SAD: -14}.get(pose, 0))
    for leg in outlines.LEGS:
        sketch.line(leg, palette.BEAK, outlines.LEG_WEIGHT)
    sketch.shape(outlines.BEAK, palette.BEAK)
    sketch.shape(outlines.BODY, feathers)
    sketch.shape(outlines.BREAST, palette.BREAST)
    wing: Steps = outlines.WING
    if pose is Pose.FLYING:  # mirrored upwards, and sheared so that its tip points up
        pairs = (zip(step[::2], step[1::2], strict=True) for step in wing)
        wing = [[n for x, y in step for n in (x, -y - 0.9 * x - 1)] for step in pairs]
    sketch.shape(wing, palette.WING if feathers == FEATHERS else mixed(feathers, BLACK, 0.3))
    sketch.circle(*outlines.EYE, palette.WHITE)
    sketch.circle(*outlines.PUPIL, palette.INK)
    if pose is Pose.SAD:
        sketch.shape(((2.9, 4.8), (6.2, 6.1), (5.2, 7), (3, 6.8)), feathers)
    return sketch.finish()


def _cross(sketch: _Sketch, arm: float, colour: Colour | str, weight: float) -> None:
    for y in (-arm, arm):
        sketch.line(((-arm, -y), (arm, y)), colour, weight)


def cross(side: int, colour: Colour) -> Image.Image:
    sketch = _Sketch(side, 10)
    _cross(sketch, 2.2, colour, 1.3)
    return sketch.finish()


def tick(side: int, colour: Colour) -> Image.Image:
    sketch = _Sketch(side, 10)
    sketch.line(((-2.5, -0.1), (-0.8, -1.9), (2.5, 2)), colour, 1.4)
    return sketch.finish()


def marker(side: int) -> Image.Image:
    """A little askew, as a hand lays it."""
    sketch = _Sketch(side, 10, 9)
    corners = ((-3, -3.5), (3, -3.5), (3, 3.5), (-3, 3.5), (-3, -3.5))
    sketch.shape(corners, palette.MARKER)
    sketch.line(corners, palette.MARKER, 1.8)
    _cross(sketch, 1.9, palette.CROSS, 1.4)
    return sketch.finish()


def star(side: int, colour: Colour) -> Image.Image:
    sketch = _Sketch(side, 10)
    corners = ((2.3 if n % 2 else 5, tau * n / 10) for n in range(10))
    sketch.shape([(far * sin(angle), far * cos(angle)) for far, angle in corners], colour)
    return sketch.finish()


def gift(side: int, colour: Colour, ribbon: Colour) -> Image.Image:
    sketch = _Sketch(side, 10)
    for half, top, bottom in ((3.6, 0, -4.6), (4.3, 2.3, 0.4)):
        sketch.shape(((-half, top), (half, top), (half, bottom), (-half, bottom)), colour)
    sketch.shape(((-0.5, 2.4), (0.5, 2.4), (0.5, -4.7), (-0.5, -4.7)), ribbon)
    for way in (-1, 1):
        sketch.shape(((0, 2.6), (way * 1.5, 6.4, way * 5.6, 3, 0, 2.6)), colour)
    return sketch.finish()


def qr_code(side: int, text: str) -> Image.Image:
    """Its squares are whole pixels, and what is left over widens its margin."""
    import segno

    rows = segno.make_qr(text, error="L").matrix
    code = Image.frombytes("L", (len(rows),) * 2, b"".join(rows)).point([255] + [0] * 255)
    across = max(1, side // (len(rows) + 2 * _QUIET_ZONE)) * len(rows)
    image = Image.new("RGBA", (side, side), palette.WHITE)
    image.paste(code.resize((across,) * 2, Image.Resampling.NEAREST), ((side - across) // 2,) * 2)
    return image
