"""Scissors, a punch and a table. All is found in the rendered pages, and nothing in the source.

Places are pixels from the top left.
"""

from dataclasses import dataclass
from math import atan2, degrees, dist
from statistics import mean

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from tests.printing.paper import DOTS, halves, ink

PUNCH = 6.35 * DOTS
"""The diameter of a quarter-inch punch, the larger of the two usual sizes."""
REACH = 60 * DOTS
"""Cards and templates are cut down to a square that reaches this far from their circle's centre."""
MIDDLE = (REACH, REACH)


def place(text):
    return tuple(DOTS * mm for mm in text.middle)


def centre(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def middle_of(points):
    return tuple(map(mean, zip(*points, strict=True)))


def around(point, radius):
    return [round(value + sign * radius) for sign in (-1, 1) for value in point]


def bearing(start, end):
    """Degrees clockwise from the top."""
    return degrees(atan2(end[0] - start[0], start[1] - end[1]))


def draw_disc(mask, box, value):
    """Pillow's `ellipse` takes in the box's far edges, which `crop` and `getbbox` leave out."""
    ImageDraw.Draw(mask).ellipse((box[0], box[1], box[2] - 1, box[3] - 1), value)


def area(mask):
    return mask.histogram()[255]


def blobs(mask, thickness):
    """The boxes of the mask's separate patches, less those thinner than `thickness` mm."""
    mask = mask.copy()
    cores = mask.filter(ImageFilter.BoxBlur(thickness * DOTS // 2)).point(lambda v: v // 255 * 255)
    boxes = []
    while (first := cores.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(mask, (first % mask.width, first // mask.width), 128)
        patch = mask.point(lambda v: 255 * (v == 128))
        boxes.append(patch.getbbox())
        cores.paste(0, mask=patch)
        mask.paste(0, mask=patch)
    return boxes


def rim_numbers(page):
    return {int(text.text): place(text) for text in page.texts if text.text.isdigit()}


class Template:
    """Cut and punched from the front of its sheet. The yellow face is whatever is behind that."""

    def __init__(self, front, back):
        green = front.picture()
        roughly = around(middle_of(rim_numbers(front).values()), 53 * DOTS)
        only_disc = Image.new("L", green.size)
        only_disc.paste(ink(green.crop(roughly)), roughly)
        outline = only_disc.getbbox()
        self.radius = (outline[2] - outline[0]) / 2
        self.centre = centre(outline)
        card = Image.new("L", green.size)
        draw_disc(card, around(self.centre, self.radius - 1), 255)
        self.circles = blobs(ImageChops.subtract(card, only_disc), thickness=3)
        for circle in self.circles:
            draw_disc(card, around(centre(circle), PUNCH / 2), 0)
        behind = (front.width * DOTS - self.centre[0], self.centre[1])
        self.faces = {
            "GREEN": _face(front, card, self.centre),
            "YELLOW": _face(back, ImageOps.mirror(card), behind),
        }

    def laid_on(self, card, colour=None, slip=(0, 0)):
        """The card's colour up, and number against number. `slip` is a careless hand, in mm."""
        face, bearings = self.faces[colour or card.colour]
        shift = [round(mm * DOTS) for mm in slip]
        return face.rotate(bearings[card.number] - card.number_bearing, translate=shift)


def _face(page, card, middle):
    picture = page.picture()
    picture.putalpha(card)
    bearings = {number: bearing(middle, at) for number, at in rim_numbers(page).items()}
    return picture.crop(around(middle, REACH)), bearings


def pink(picture):
    red, green, blue = picture.split()
    redder = ImageChops.subtract(red, green).point(lambda v: 255 * (v > 40))
    return ImageChops.subtract(
        redder, ImageChops.subtract(green, blue).point(lambda v: 255 * (v > 40))
    )


def markers(page):
    """The pink strips on the template's sheet, each cut out along the outside of its line."""
    picture = page.picture()
    strips = blobs(pink(picture), thickness=4)
    return [picture.crop((x - 2, y - 2, to_x + 2, to_y + 2)) for x, y, to_x, to_y in strips]


@dataclass
class Card:
    picture: Image.Image
    colour: str
    number: int
    number_place: tuple[float, float]
    spots: dict[str, tuple[float, float]]
    """By the text of the answer that has the spot's letter."""

    @property
    def number_bearing(self):
        return bearing(MIDDLE, self.number_place)

    def spot(self, answer):
        """A mask of the dark spot, with its letter."""
        mask = Image.new("L", self.picture.size)
        draw_disc(mask, _dark_box(self.picture, self.spots[answer]), 255)
        return mask

    def marker_on(self, answer, marker):
        """A mask of the marker, laid along the lane with an outer cross on the spot."""
        mask = Image.new("L", self.picture.size)
        spot = self.spots[answer]
        top = REACH - dist(MIDDLE, spot) - marker.height / 4
        left = REACH - marker.width / 2
        mask.paste(255, [round(v) for v in (left, top, left + marker.width, top + marker.height)])
        return mask.rotate(-bearing(MIDDLE, spot))


def _dark_box(picture, near):
    box = around(near, 5 * DOTS)
    dark = picture.crop(box).convert("L").point(lambda grey: 255 * (grey < 200))
    return [edge + corner for edge, corner in zip(dark.getbbox(), box[:2] * 2, strict=True)]


def cards_on(page, is_answer, large=False):
    picture = page.picture()
    return [_card(picture, texts, is_answer) for texts in ([page.texts] if large else halves(page))]


def _card(picture, texts, is_answer):
    letters = [text for text in texts if len(text.text) == 1 and text.text.isalpha()]
    (name,) = (text for text in texts if text.text.startswith("Card "))
    middle = place(name)[0], place(name)[1] - 12 * DOTS
    letters.sort(key=lambda letter: dist(place(letter), middle))
    in_spots = {text.text: centre(_dark_box(picture, place(text))) for text in letters[:8]}
    beside_answers = letters[8:]
    middle = middle_of(in_spots.values())

    def moved(point):
        return point[0] - middle[0] + REACH, point[1] - middle[1] + REACH

    def letter_of(answer):
        above = [letter for letter in beside_answers if letter.top < answer.bottom]
        return min(above, key=lambda letter: dist(letter.centre, answer.centre)).text

    (colour,) = (text.text for text in texts if text.text in ("GREEN", "YELLOW"))
    (number,) = (text for text in texts if text.text.isdigit())
    spots = {text.text: moved(in_spots[letter_of(text)]) for text in texts if is_answer(text.text)}
    square = picture.crop(around(middle, REACH))
    return Card(square, colour, int(number.text), moved(place(number)), spots)
