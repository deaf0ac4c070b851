import pytest

from firmware.display.font import text_font
from firmware.printing import fonts
from firmware.printing.pen import Pen
from tests.printing.characters import handheld_characters
from tests.printing.paper import ink, pages_of

CELL, ACROSS, DOTS = 10, 30, 4


def cells(characters, bold):
    """Each character's picture, and the page that they stand on."""
    side = CELL * ACROSS
    pen = Pen((side, side), "", "en")
    corners = [(n % ACROSS * CELL, n // ACROSS * CELL) for n in range(len(characters))]
    with pen.page():
        for (x, y), character in zip(corners, characters, strict=True):
            pen.text((x + (CELL - side) / 2, (side - CELL) / 2 - y), character, 16, bold=bold)
    (page,) = pages_of(pen.finish())
    picture = ink(page.picture(DOTS))
    boxes = [[mm * DOTS for mm in (x, y, x + CELL, y + CELL)] for x, y in corners]
    return dict(zip(characters, map(picture.crop, boxes), strict=True)), page


@pytest.mark.parametrize("bold", [False, True])
def test_every_character_of_the_handheld_prints_as_itself(bold):
    characters = [character for character in handheld_characters() if character.strip()]
    assert {"ß", "ǿ", "ΐ", "џ", "₂", "∠"} <= set(characters)
    pictures, page = cells(characters, bold)
    assert [character for character in characters if not pictures[character].getbbox()] == []
    # A glyph that a font lacks would come out as a box, and read back as no character at all.
    traced = {character for character in characters if fonts.runs(character, bold)[0][0] is None}
    assert set("".join(page.words)) == set(characters) - traced
    shapes = set(map(text_font().glyph, traced))  # some signs share one
    assert len({pictures[character].tobytes() for character in traced}) == len(shapes)
    assert not any(character.isalnum() for character in traced)


def test_a_stress_mark_stands_clear_above_a_capital():
    pictures, _ = cells(["О", "О\u0301"], bold=False)
    plain, stressed = pictures.values()
    top = plain.getbbox()[1]
    below = (0, top, plain.width, plain.height)
    assert stressed.getbbox()[1] < top - 2
    assert stressed.crop(below).tobytes() == plain.crop(below).tobytes()
