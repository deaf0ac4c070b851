"""What a stallholder may type, and that whatever is taken can be shown whole."""

from random import Random

import pytest

from firmware.base.words import CARD_LANGUAGES, worded
from firmware.display import fit
from firmware.display.canvas import Canvas
from firmware.display.views import page, qr, visit
from firmware.display.views import stall as view
from firmware.display.words import language_name, say
from firmware.errors import Fault
from firmware.stall.limits import SetupFault, checked
from firmware.stall.preview import closing_pictures, invitation_pictures, words_of
from firmware.stall.setup import Greeting, StallSetup
from tests.support.own_stall import LONGEST_SETUP, SHORT_SETUP, scanned


def test_text_from_word_is_tidied():
    pasted = "\ufeff „Mu\u0308ller’s“\u00a0Mu\u200bseum\r\n– Ko\u0308ln "
    setup = checked(StallSetup(pasted, "", (Greeting("de", pasted), Greeting("en", " \n"))))
    tidied = "„Müller’s“ Museum – Köln"
    assert setup == StallSetup(tidied, "", (Greeting("de", tidied),))


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("museum.example/Quiz", "https://museum.example/Quiz"),
        (" Www.Museum.example\u200b\n", "https://www.museum.example"),
        ("HTTP://museum.example/?a=1&b=%20#c", "http://museum.example/?a=1&b=%20#c"),
        ("museum.example:8080/quiz", "https://museum.example:8080/quiz"),
        ("straße.example/tür", "https://xn--strae-oqa.example/t%C3%BCr"),
        ("sea\u2011museum.example/kids\u2011quiz", "https://sea-museum.example/kids-quiz"),
        ("museum.example/kids\u2010quiz", "https://museum.example/kids-quiz"),
        ("museum.example/1914\u201318", "https://museum.example/1914%E2%80%9318"),
    ],
)
def test_a_link_is_written_out_as_a_phone_needs_it(typed, link):
    setup = checked(StallSetup(link=typed))
    assert setup.link == link and checked(setup) == setup


@pytest.mark.parametrize(
    "typed",
    [
        *("javascript:alert(1)", "ftp://museum.example", "info@museum.example", "museum"),
        *("our museum.example", "https:/museum.example", "museum.example:99999", "http://[", "/"),
        *("museum..example", "museum,example.org", "🐳.example"),
    ],
)
def test_what_is_no_web_address_is_refused(typed):
    with pytest.raises(SetupFault, match=r"^Link: .* is not a web address; write one like"):
        checked(StallSetup(link=typed))


def test_the_longest_link_keeps_squares_of_four_pixels_and_a_longer_one_is_refused():
    assert len(LONGEST_SETUP.link) == qr.LONGEST_LINK
    _, picture = invitation_pictures(words_of(checked(LONGEST_SETUP), "en"))
    code = picture.crop((1, 1, 63, 63))
    assert code.resize((31, 31), 0).resize((62, 62), 0).tobytes() == code.tobytes()
    with pytest.raises(SetupFault, match=r"has 54 characters.* holds 53; .*short link"):
        checked(StallSetup(link=LONGEST_SETUP.link + "c"))


@pytest.mark.parametrize(
    ("setup", "field", "language", "told"),
    [
        (StallSetup("W" * 50), "name", "", "Name: it does not fit the display; shorten it to 2"),
        (StallSetup("x" * 10**7), "name", "", "about 50 letters"),
        (StallSetup(link="x" * 10**7), "link", "", "10000000 characters"),
        (StallSetup("Whale 🐳🏛\ufe0f"), "name", "", "cannot show 🐳 🏛; leave that out"),
        (StallSetup("\uf0b7 Whale"), "name", "", "(U+F0B7)"),
        (StallSetup("", "", (Greeting("de", "Wal " * 30),)), "invitation", "de", "(Deutsch)"),
        (StallSetup("", "", (Greeting("en", "", "Sea " * 40),)), "closing", "en", "to 4 lines"),
    ],
    ids=range(7),
)
def test_a_refusal_names_the_field_the_cause_and_the_fix(setup, field, language, told):
    with pytest.raises(SetupFault) as refusal:
        checked(setup)
    fault = refusal.value
    assert (fault.field, fault.language) == (field, language)
    assert told in str(fault) and "bitte" in worded("de", fault)


def test_a_sign_from_a_phones_emoji_keys_is_taken_if_the_display_has_it():
    assert checked(StallSetup("Whale®\ufe0f")).name == "Whale®"


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("www.Römer.example/Führung/", "www.römer.example/Führung"),
        ("xn--strae-oqa.example/t%c3%bcr%20%2F", "straße.example/tür%20%2F"),
        ("m.example/xn--strae-oqa", "m.example/xn--strae-oqa"),
        ("xn--9.example/%FC/%C2%A0", "xn--9.example/%FC/%C2%A0"),
        ("海.example/海", "xn--90w.example/%E6%B5%B7"),
    ],
)
def test_visitors_read_a_link_in_its_own_letters_if_the_display_has_them(typed, address):
    words = words_of(setup := checked(StallSetup(link=typed)), "en")
    assert words.address == address
    assert scanned(invitation_pictures(words)[-1]) == [setup.link]


def test_no_spark_hides_a_winners_ticket():
    plain, sparkling = Canvas(), Canvas()
    sparkling.fill(0, 0, 128, 64)
    for canvas in (plain, sparkling):
        visit.result(canvas, "Sea Museum", "40/40", "Place 1\nof 1 today", "You win! Ticket 12")
    words = (28, 28, 100, 36)
    assert plain.image.crop(words).getbbox()
    assert sparkling.image.crop(words).tobytes() == plain.image.crop(words).tobytes()


def test_the_limit_is_in_pixels_and_not_in_letters():
    assert checked(StallSetup("i" * 60)).name == "i" * 60


def test_a_language_that_the_handheld_lacks_is_refused():
    with pytest.raises(Fault, match="no language “xx”"):
        checked(StallSetup(greetings=(Greeting("xx", "Hello"),)))


@pytest.mark.parametrize("setup", [SHORT_SETUP, LONGEST_SETUP, StallSetup(link="http://m.example")])
def test_the_previews_hold_the_link(setup):
    words = words_of(setup, "en")
    for pictures in (invitation_pictures(words), closing_pictures(words)):
        assert scanned(pictures[-1]) == [setup.link]


def test_a_name_alone_makes_no_closing():
    assert closing_pictures(words_of(StallSetup("Sea Museum"), "en")) == []


def _any_text(rng, lines):
    lengths = [rng.choice([1, 3, 5, 8, 30]) for _ in range(rng.randint(0, 24))]
    text = " ".join("".join(rng.choices("WMmgjilÄé-,", k=length)) for length in lengths)
    while not fit.fits(text, lines):
        text = text[:-1]
    return text


@pytest.mark.parametrize("language", CARD_LANGUAGES)
def test_whatever_is_taken_is_drawn_whole_and_clear_of_the_rest(language):
    rng = Random(language)
    for _ in range(150):
        name, *texts = (_any_text(rng, lines) for lines in (2, 3, 4))
        link = "m.example/" + "".join(rng.choices(rng.choice(["W", "WWWWW-", "ab/"]), k=35))
        setup = StallSetup(name, link[: rng.choice([0, 12, 45])], (Greeting(language, *texts),))
        words = words_of(checked(setup), language, rng.choice([None, 1, 40]))
        invitation, result = Canvas(), Canvas()
        view.invitation(invitation, words, drift=rng.randrange(4))
        page.choices(invitation, {8: language_name(rng.choice(CARD_LANGUAGES))})
        place = say(language, "kiosk.place", place=9999, games=9999)
        visit.result(result, words.name, "40/40", place, say(language, "kiosk.won"))
        closing = []
        for draw in view.closing_pages(words):
            draw(canvas := Canvas())
            closing.append(canvas)
        for canvas in (result, *closing):
            page.choices(canvas, {8: say(language, "menu.next")})
        assert not any(canvas.overflows for canvas in (invitation, result, *closing))
        assert {words.name, words.invitation, words.promise} <= {"", *invitation.texts}
        assert words.closing in {"", *(text for canvas in closing for text in canvas.texts)}
