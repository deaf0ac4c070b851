"""A stall's own pictures: its name, logo and link, the ticket and the draw."""

from itertools import groupby, product
from math import inf

import pytest
import zxingcpp

from firmware.base.words import CARD_LANGUAGES, say
from firmware.display import fit
from firmware.display.views.qr import LONGEST_LINK
from firmware.stall.limits import LINES
from firmware.tv.picture import next_change, paint, pieces_of
from firmware.tv.picture.pieces import Photo, Sparks
from firmware.tv.show import DRAW_SECONDS, Branding, NoticeShow, ScoreRow
from tests.support.logos import kept_logo
from tests.tv.picture.looking import extent, lines_of, overlap, texts_of
from tests.tv.picture.shows import FULL_HD, HD, LINK, XGA, moments, prose
from tests.tv.picture.test_fit import ODD_SIZES, SIZES, assert_whole
from tests.tv.picture.test_looks import in_rgb565

SAMPLES = moments("de")
DRAW = SAMPLES["stall-draw"].show
SHOWN = {
    "stall-invitation": ("name", "invitation", "link"),
    "stall-rating": ("name", "closing", "link"),
    "stall-perfect": ("name", "closing", "link"),
    "stall-scores": ("name", "link"),
    "stall-closing": ("name", "closing", "link"),
    "stall-ticket": ("name",),
    "stall-draw": ("name",),
}
WITH_A_LINK = [name for name, fields in SHOWN.items() if "link" in fields]


def longest(filling):
    """Each text with as much of the filling as a stall may have."""

    def text(field, number):
        whole = filling(number)
        return next(whole[:n] for n in range(300, 0, -1) if fit.fits(whole[:n], LINES[field]))

    texts = {field: text(field, number).strip() for number, field in enumerate(LINES)}
    return Branding(**texts, link=f"{LINK}/".ljust(LONGEST_LINK, "w"), logo=kept_logo())


LONGEST = {
    "prose": longest(lambda number: prose("de", number, 300)),
    "widest": longest(lambda number: f"{number}".ljust(300, "W")),
    "narrowest": longest(lambda number: f"{number} " + "il " * 100),
}


def assert_stall_is_whole(name, stall, size, **changes):
    show = SAMPLES[name].show._replace(stall=stall, **changes)
    texts = [getattr(stall, field).removeprefix("https://") for field in SHOWN[name]]
    texts += [getattr(show, field, "") for field in ("prize", "place")]
    pieces = assert_whole(show, size, texts)
    logos = [piece for piece in pieces if isinstance(piece, Photo)]
    assert len(logos) == bool(stall.logo)
    assert not any(overlap(logo.area, extent(line)) for logo in logos for line in lines_of(pieces))
    return pieces


@pytest.mark.parametrize("size", SIZES + ODD_SIZES)
@pytest.mark.parametrize("filling", LONGEST)
def test_the_longest_texts_are_whole(filling, size):
    for name in SHOWN:
        pieces = assert_stall_is_whole(name, LONGEST[filling], size)
        assert size != HD or min(line.size for line in lines_of(pieces)) >= 11, name


@pytest.mark.parametrize("name", SHOWN)
def test_any_of_the_fields_may_be_left_out(name):
    line = {"stall-invitation": "prize", "stall-rating": "place"}.get(name)
    for fields in product(*((value, value[:0]) for value in LONGEST["prose"])):
        assert_stall_is_whole(name, Branding(*fields), HD)
        if line:
            assert_stall_is_whole(name, Branding(*fields), HD, **{line: ""})


@pytest.mark.parametrize("shape", [(1500, 60), (60, 1500), (12, 8)])
def test_a_logo_of_any_shape_keeps_it(shape):
    stall = DRAW.stall._replace(logo=kept_logo(size=shape))
    for name in SHOWN:
        (logo,) = (p for p in assert_stall_is_whole(name, stall, HD) if isinstance(p, Photo))
        left, top, right, bottom = logo.area
        assert (right - left > bottom - top) == (shape[0] > shape[1])
        paint(SAMPLES[name].show._replace(stall=stall), (640, 480))


@pytest.mark.parametrize("size", [HD, FULL_HD, XGA, (720, 480)])
@pytest.mark.parametrize("name", WITH_A_LINK)
def test_the_link_can_be_read_from_the_picture_at_16_bits(name, size):
    for stall in (DRAW.stall, LONGEST["widest"], Branding(link=LINK)):
        picture = in_rgb565(paint(SAMPLES[name].show._replace(stall=stall), size))
        assert [code.text for code in zxingcpp.read_barcodes(picture)] == [stall.link]


@pytest.mark.parametrize("name", SHOWN)
def test_a_damaged_logo_is_left_out(name):
    def pieces(logo):
        return pieces_of(SAMPLES[name].show._replace(stall=DRAW.stall._replace(logo=logo)), HD)

    assert pieces(kept_logo()[:-400]) == pieces(b"no picture") == pieces(b"")


def test_a_photo_of_the_tv_does_not_give_the_tickets_number():
    ticket = SAMPLES["stall-ticket"].show
    assert pieces_of(ticket, HD) == pieces_of(ticket._replace(number=ticket.number + 1), HD)


def test_a_settled_ticket_is_not_asked_for_again():
    show = SAMPLES["stall-ticket"].show._replace(note="Abgeholt.")
    assert not any("Zeig" in text for text in texts_of(assert_whole(show, HD, [show.note])))


@pytest.mark.parametrize("language", CARD_LANGUAGES)
@pytest.mark.parametrize("name", ["invitation-scores", "scores", "scores-shared"])
def test_the_tie_rule_stands_once_under_the_tables(name, language):
    assert (
        texts_of(pieces_of(moments(language)[name].show, HD)).count(say(language, "kiosk.ties"))
        == 1
    )


def in_the_window(show, seconds):
    lines = (line for line in lines_of(pieces_of(show, HD, seconds)) if line.size > 100)
    return min(lines, key=lambda line: abs(line.area[1] + line.area[3] - 760)).text.replace(" ", "")


def test_the_reel_passes_all_entrants_slows_down_and_stops_at_the_winner():
    show = DRAW._replace(entrants=DRAW.entrants[:6])
    seen = [in_the_window(show, step / 50) for step in range(round(DRAW_SECONDS * 50))]
    stays = [len(list(frames)) for _, frames in groupby(seen)]
    assert set(seen) == set(show.entrants)
    assert stays[1] < stays[-8] < stays[-3] < stays[-2] < stays[-1]
    assert seen[-1] == in_the_window(show, inf) == show.winner.initials


def test_nothing_announces_the_winner_before_the_reel_stands():
    def is_announced(show, seconds):
        pieces = pieces_of(show, HD, seconds)
        told = say("de", "tv.drawn") in texts_of(pieces)
        assert any(isinstance(piece, Sparks) for piece in pieces) == told
        return told

    assert not is_announced(DRAW, DRAW_SECONDS - 0.1)
    assert is_announced(DRAW, DRAW_SECONDS + 0.1)
    assert is_announced(DRAW._replace(at_rest=True), 0.1)


def test_the_next_draw_spins_again_and_a_notice_does_not():
    assert pieces_of(DRAW._replace(number=2), HD, 1, DRAW) == pieces_of(
        DRAW._replace(number=2), HD, 1
    )
    assert next_change(DRAW, 0, NoticeShow(DRAW, "Oh")) == inf


@pytest.mark.parametrize("entrants", [("WWW",), ("WWW", "WWW"), ("A",) * 2000 + ("WWW",)])
def test_a_draw_among_any_number(entrants):
    show = DRAW._replace(entrants=entrants, winner=ScoreRow("WWW", 1))
    assert in_the_window(show, 2) in entrants
    assert_whole(show, XGA, ["WWW", str(len(entrants))])
