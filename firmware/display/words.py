"""The catalogue's words for the display: in English where the font cannot draw a translation."""

import logging
from functools import cache
from string import Formatter

from firmware.base import words
from firmware.base.translations import texts_of
from firmware.display.font import text_font, tiny_font

log = logging.getLogger(__name__)
_ALWAYS_TINY = {
    *("play.press", "play.cover_hint", "play.hold_hint", "play.go_on_hint"),
    *("play.read_again_hint", "play.read_again_hint_no_cross"),
    *("play.press_for_page", "play.answer", "play.answer_part"),
    *("play.in_full", "play.page", "play.next_card"),
    *("play.cover", "play.uncover", "play.keep", "play.next", "play.more"),
    *("kiosk.press_to_play", "kiosk.language_button", "kiosk.hold_back", "kiosk.scan"),
    "kiosk.ties",
    *("classroom.erase", "classroom.hold_back"),
    *("wifi.join_caption", "wifi.open_caption", "wifi.password_caption", "wifi.code_caption"),
    *("wifi.teachers_caption", "reading.keypad_hint", "practice.fact_hint"),
}
"""The hints. A new text for the tiny font goes in here, unless `say_tiny` words it."""


def say(language: str, key: str, /, **values: object) -> str:
    is_drawable = _is_drawable(language, key, key in _ALWAYS_TINY)
    return words.say(language if is_drawable else words.ENGLISH, key, **values)


def say_tiny(language: str, key: str) -> str:
    """For the tiny font, a text that other screens draw in the text font."""
    return words.say(language if _is_drawable(language, key, True) else words.ENGLISH, key)


def language_name(language: str, *, tiny: bool = False) -> str:
    is_drawable = _is_drawable(language, "menu.language", tiny)
    return words.language_name(language) if is_drawable else language


@cache
def _is_drawable(language: str, key: str, tiny: bool) -> bool:
    file, _, name = key.partition(".")
    texts = texts_of(words.own_words(language, file).get(name, ""))
    drawn = "".join(part[0] for text in texts for part in Formatter().parse(str(text)))
    drawn = drawn.replace("\n", "")
    if missing := tiny_font().missing(drawn.upper()) if tiny else text_font().missing(drawn):
        log.warning(
            "%s: %s is not used: the display's %s lacks %s. Write it another way.",
            words.FOLDER / language / f"{file}.toml",
            name,
            "small font" if tiny else "font",
            missing,
        )
    return not missing
