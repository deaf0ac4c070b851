"""Tidies what a stallholder typed, and refuses what the display could not show whole."""

import re
from contextlib import suppress
from urllib.parse import quote, urlsplit

from firmware.base.words import LANGUAGES, Phrase, language_name
from firmware.decks.text import tidy
from firmware.display import fit
from firmware.display.views import qr, stall
from firmware.errors import Fault, quoted
from firmware.stall.setup import Greeting, StallSetup

LINES = {
    "name": stall.NAME_LINES,
    "invitation": stall.INVITATION_LINES,
    "closing": stall.CLOSING_LINES,
}
LETTERS_A_LINE = 25
"""Of ordinary text. It is only told as a guide: the limit itself is in pixels."""
_MOST_TYPED = 1000
_EMOJI_STYLE = re.compile("[\ufe0e\ufe0f]")
"""A phone's keyboard puts one, unseen, after signs such as © too."""
_TYPESET_HYPHEN = re.compile("[\u2010\u2011]")
"""A word processor's, which looks like "-". Dashes stay, since real addresses have them."""
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", re.IGNORECASE)
_HOST = re.compile(r"(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9-]+")
_SIGNS_OF_A_LINK = "%/?#[]@!$&'()*+,;=:"


class SetupFault(Fault):
    """`field` is "name", "link", "invitation" or "closing". The last two have a `language`."""

    def __init__(self, field: str, language: str, problem: Phrase) -> None:
        place = Phrase(f"stall_limits.{field}", language=language_name(language or "en"))
        super().__init__(Phrase("stall_limits.fault", place=place, problem=problem))
        self.field, self.language = field, language


def checked(setup: StallSetup) -> StallSetup:
    """As it is to be stored. Checking that again changes nothing."""
    name, greetings = _text(setup.name, "name"), {}
    for typed in setup.greetings:
        language = typed.language
        if language not in LANGUAGES:
            raise Fault(Phrase("stall_limits.no_language", language=quoted(language)))
        invitation = _text(typed.invitation, "invitation", language)
        closing = _text(typed.closing, "closing", language)
        if invitation or closing:
            greetings[language] = Greeting(language, invitation, closing)
    return StallSetup(name, _link(setup.link), tuple(greetings.values()))


def _text(typed: str, field: str, language: str = "") -> str:
    lines = LINES[field]
    if len(typed) <= _MOST_TYPED:
        text = tidy(_EMOJI_STYLE.sub("", typed))
        if missing := fit.missing_glyphs(text):
            signs = " ".join(c if c.isprintable() else f"{c} (U+{ord(c):04X})" for c in missing[:8])
            raise SetupFault(field, language, Phrase("stall_limits.no_sign", signs=signs))
        if fit.fits(text, lines):
            return text
    too_long = Phrase("stall_limits.too_long", lines=lines, letters=lines * LETTERS_A_LINE)
    raise SetupFault(field, language, too_long)


def _link(typed: str) -> str:
    link = typed if len(typed) > _MOST_TYPED else _in_full(_TYPESET_HYPHEN.sub("-", tidy(typed)))
    if len(link) > qr.LONGEST_LINK:
        problem = Phrase("stall_limits.long_link", length=len(link), longest=qr.LONGEST_LINK)
        raise SetupFault("link", "", problem)
    return link


def _in_full(text: str) -> str:
    """With its scheme and in ASCII, which every phone takes for a link."""
    if not text:
        return ""
    with suppress(ValueError):
        parts = urlsplit(text if _SCHEME.match(text) else f"https://{text}")
        host, port = _in_ascii(parts.hostname or ""), f":{parts.port}" if parts.port else ""
        is_plain = " " not in text and "@" not in parts.netloc
        if parts.scheme in ("http", "https") and is_plain and _HOST.fullmatch(host):
            return quote(parts._replace(netloc=host + port).geturl(), _SIGNS_OF_A_LINK)
    raise SetupFault("link", "", Phrase("stall_limits.no_link", text=quoted(text)))


def _in_ascii(host: str) -> str:
    """Python's own "idna" codec would turn ß into ss, which is another address today."""
    return ".".join(
        label if label.isascii() or not label.replace("-", "").isalnum() else _punycode(label)
        for label in host.split(".")
    )


def _punycode(label: str) -> str:
    return f"xn--{label.encode('punycode').decode()}"
