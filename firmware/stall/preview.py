"""A stall's set-up as the OLED shows it, for the kiosk and for the page that edits it."""

from collections.abc import Callable
from functools import partial

from PIL.Image import Image

from firmware.display.canvas import Canvas
from firmware.display.views import page, stall
from firmware.display.views.stall import StallWords
from firmware.display.words import say
from firmware.stall.setup import StallSetup


def words_of(setup: StallSetup, language: str, score_to_win: int | None = None) -> StallWords:
    own = setup.greeting(language)
    return StallWords(language, setup.name, own.invitation, own.closing, setup.link, score_to_win)


def invitation_pictures(words: StallWords) -> list[Image]:
    """The invitation, and then the link's scene if there is a link."""
    scenes = (stall.invitation, stall.link) if words.link else (stall.invitation,)
    return [_drawn(partial(scene, words=words)).image for scene in scenes]


def closing_pictures(words: StallWords) -> list[Image]:
    """None, one or two."""
    canvases = [_drawn(draw) for draw in stall.closing_pages(words)]
    for canvas in canvases:
        page.choices(canvas, {8: say(words.language, "menu.next")})
    return [canvas.image for canvas in canvases]


def _drawn(draw: Callable[[Canvas], None]) -> Canvas:
    canvas = Canvas()
    draw(canvas)
    return canvas
