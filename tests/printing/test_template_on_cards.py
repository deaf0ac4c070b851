"""The printed template on printed cards, judged from their pictures alone."""

from functools import cache, reduce
from itertools import combinations, count
from math import dist, pi

import pytest
from PIL import Image, ImageChops, ImageOps

from engine.cards import Side
from firmware.decks.deck import Deck
from firmware.printing import PAPERS, make_pdf
from firmware.printing.plan import plan
from tests.printing import table
from tests.printing.paper import DOTS, ink, pages_of
from tests.support.cards import question
from tests.support.prose import prose

RIGHT, WRONG = question().right, question().wrong
TEMPLATE_SHEET = 4
SLIPS = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]
WITHIN_THE_RIM = Image.new("L", (2 * table.REACH, 2 * table.REACH))
table.draw_disc(WITHIN_THE_RIM, table.around(table.MIDDLE, 48 * DOTS), 255)


def one_question_for_each_marking(side, text):
    found = {}
    for number in count():
        candidate = question(f"{side} {number}", side=side, text=text)
        (card,) = plan(Deck("", (candidate,)), "en", "a4", "all", parts=False).cards
        found.setdefault(card.sides[side].marking, candidate)
        if len(found) == 32:
            return found.values()
    raise AssertionError


@pytest.fixture(scope="module", params=[*PAPERS, "large cards"])
def game(request):
    large = request.param not in PAPERS
    text = prose(600, "Which") if large else "Which?"
    deck = Deck("All", tuple(q for side in Side for q in one_question_for_each_marking(side, text)))
    pages = pages_of(make_pdf(deck, paper="a4" if large else request.param))
    front, back, *sheets = pages[TEMPLATE_SHEET:]
    is_answer = (RIGHT + WRONG).__contains__
    cards = [card for page in sheets for card in table.cards_on(page, is_answer, large)]
    return table.Template(front, back), table.markers(front), cards


def showing(mask, laid):
    """How much of the mask can be seen through the holes, in square millimetres."""
    seen = ImageChops.subtract(mask, laid.getchannel("A"))
    return table.area(ImageChops.darker(seen, WITHIN_THE_RIM)) / DOTS**2


def union(masks):
    return reduce(ImageChops.lighter, masks)


def test_the_holes_show_the_four_right_spots_and_nothing_of_a_wrong_spot_or_its_marker(game):
    template, markers, cards = game
    assert sorted((card.colour, card.number) for card in cards) == [
        (colour, number) for colour in ("GREEN", "YELLOW") for number in range(1, 33)
    ]
    for card in cards:
        spot = cache(card.spot)
        wrong = union([*map(spot, WRONG), *map(card.marker_on, WRONG, markers)])
        for slip in SLIPS:
            laid = template.laid_on(card, slip=slip)
            case = f"{card.colour} {card.number}, slipped by {slip} mm"
            assert showing(wrong, laid) == 0, case
            least = (0.65 if any(slip) else 0.85) * pi * (table.PUNCH / DOTS / 2) ** 2
            assert min(showing(spot(answer), laid) for answer in RIGHT) > least, case


def test_a_marker_on_a_right_answer_hides_its_spot_and_shows_instead(game):
    template, markers, cards = game
    for card in cards:
        laid = template.laid_on(card)
        for answer, marker in zip(RIGHT, markers, strict=True):
            lying = card.marker_on(answer, marker)
            assert table.area(ImageChops.subtract(card.spot(answer), lying)) == 0
            assert showing(lying, laid) > 25


def test_the_wrong_face_up_would_be_noticed(game):
    """The control: this way of looking does see a wrong spot when one shows."""
    template, _, cards = game
    yellow = [card for card in cards if card.colour == "YELLOW"]
    misled = [
        showing(union(map(card.spot, WRONG)), template.laid_on(card, colour="GREEN")) > 25
        for card in yellow
    ]
    assert sum(misled) > len(yellow) / 2


def test_the_punch_takes_out_the_white_circles_of_the_yellow_face_too(game):
    face, _ = game[0].faces["YELLOW"]
    bare = ImageOps.invert(ink(face.convert("RGB")))
    assert table.area(ImageChops.darker(bare, face.getchannel("A"))) == 0


def test_the_card_s_number_and_circle_stay_in_sight_beside_the_template(game):
    template, _, cards = game
    for card in cards:
        assert 3 < (dist(table.MIDDLE, card.number_place) - template.radius) / DOTS < 6
        grey = card.picture.convert("L")
        for turn in (45, 135, 225, 315):
            gap = (table.REACH + round(template.radius), table.REACH)
            strip = grey.rotate(turn).crop((*gap, gap[0] + DOTS + 1, gap[1] + 1))
            assert strip.getextrema()[0] < 200


def test_scissors_and_a_hole_punch_can_make_it(game):
    template, markers, _ = game
    holes = [table.centre(circle) for circle in template.circles]
    assert len(holes) == 16
    for circle, hole in zip(template.circles, holes, strict=True):
        assert 5.5 <= (circle[2] - circle[0]) / DOTS <= 6.35
        assert 6 <= (template.radius - dist(template.centre, hole)) / DOTS <= 10
    assert (min(dist(*pair) for pair in combinations(holes, 2)) - table.PUNCH) / DOTS > 1.7
    assert len(markers) == 4
    assert all(marker.width >= 7 * DOTS and marker.height >= 25 * DOTS for marker in markers)
