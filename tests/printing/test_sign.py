"""The sign for a stall's table, as a PDF reader shows it."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image

from firmware.errors import Fault
from firmware.printing import PAPERS, make_sign
from firmware.stall.limits import checked
from firmware.stall.preview import words_of
from firmware.stall.setup import Greeting, StallSetup
from tests.printing.paper import collisions, ink, pages_of

GREETINGS = (
    Greeting("en", "How well do you know the stars?"),
    Greeting("de", "Kennst du die Sterne?"),
)
STARS = StallSetup("The Night Sky Stall", "https://example.org/stars?a=1&b=%20", GREETINGS)
LONGEST = StallSetup(
    "Naturwissenschaftliches Museum am großen Fluss",
    "https://example.org/" + "W" * 33,
    (
        Greeting(
            "en", "Come and try our quiz on rivers, lakes and the sea, and all that lives in it"
        ),
        Greeting("de", "Komm und mach unser Quiz über Flüsse, Seen und das Meer und seine Tiere"),
    ),
)
WIDEST = StallSetup("W" * 40, "http://a.bc", (Greeting("en", "W" * 60), Greeting("de", "i" * 150)))
MAGENTA = 255, 0, 255


def logo(size=(960, 480)):
    file = BytesIO()
    Image.new("RGB", size, MAGENTA).save(file, "PNG")
    return file.getvalue()


def sign(setup, languages=("en", "de"), prize=None, **options):
    words = [words_of(checked(setup), language, prize) for language in languages]
    (page,) = pages_of(make_sign(words, **options))
    return page


def text_of(page):
    return " ".join(page.words)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("setup", [STARS, LONGEST, WIDEST])
def test_the_code_is_the_link_and_so_is_the_text_beside_it(setup, paper):
    page = sign(setup, prize=34, logo=logo(), paper=paper)
    assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=0.01)
    assert [code.text for code in zxingcpp.read_barcodes(page.picture(3))] == [setup.link]
    assert setup.link.removeprefix("https://") in page.words


def test_it_invites_and_explains_in_both_languages():
    text = text_of(sign(STARS, prize=34))
    for part in (STARS.name, *(each.invitation for each in GREETINGS), "34 points", "34 Punkten"):
        assert part in text
    assert "Exactly four" in text and "Genau vier" in text
    assert "Press any button" in text and "Für Deutsch" in text


def test_a_stall_in_one_language_has_no_word_of_another():
    text = text_of(sign(STARS, ["de"], prize=34))
    assert "Drück eine Taste" in text
    assert not {"you", "Press", "prize!", "English", "Find"} & set(text.split())


def test_an_invitation_that_was_not_translated_is_printed_once():
    text = text_of(sign(StallSetup(greetings=GREETINGS[:1])))
    assert text.count("the stars?") == 1 and "vier falschen?" in text


def test_with_nothing_set_it_promises_nothing():
    page = sign(StallSetup())
    assert "four-of-eight Can you spot the wrong four?" in text_of(page)
    assert "prize" not in text_of(page) and not zxingcpp.read_barcodes(page.picture(3))


@pytest.mark.parametrize("languages", [("en",), ("de", "en")])
@pytest.mark.parametrize("setup", [StallSetup(), STARS, LONGEST, WIDEST])
def test_nothing_collides_or_leaves_what_a_printer_reaches(setup, languages):
    page = sign(setup, languages, 40, logo=logo(), paper="letter")
    assert collisions(page.texts) == []
    assert min(text.points for text in page.texts) >= 8
    left, top, right, bottom = ink(page.picture(1)).getbbox()
    assert min(left, top, page.width - right, page.height - bottom) >= 12


def test_the_longest_texts_are_whole():
    text = text_of(sign(LONGEST, prize=40, logo=logo()))
    assert all(part in text for part in (LONGEST.name, *(g.invitation for g in LONGEST.greetings)))


@pytest.mark.parametrize("size", [(960, 480), (960, 60), (120, 480)])
def test_a_logo_keeps_its_shape(size):
    picture = sign(STARS, logo=logo(size)).picture()
    left, top, right, bottom = picture.getchannel("G").point(lambda g: 255 * (g < 5)).getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(size[0] / size[1], rel=0.05)


def test_an_unknown_paper_is_refused():
    with pytest.raises(Fault, match="Choose a4 or letter"):
        sign(STARS, paper="a3")
