"""From bytes to text."""

import codecs
import re

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.options import Unclear
from firmware.errors import quoted

_UNICODE = (
    "utf-8",
    "utf-8-sig",
    *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")),
)
# With more to choose from, a short list is garbled. Latin-1 admits rows pasted in from UTF-8.
_CANDIDATES = ("ascii", *_UNICODE, "cp1252", "cp1251", "cp1253", "latin-1")
_NAMES = {"ISO-8859-1": "Windows-1252"} | dict.fromkeys(
    [None, "ascii", "utf-8", "UTF-8-SIG"], "UTF-8"
)
_LEAST_CONFIDENCE = 0.03
"""Below this, chardet has seen no language, and takes the × of a times table for a Cyrillic Ч."""
_FENCED = re.compile(r"\s*+```[^\n]*+(.*\n)```\s*", re.DOTALL)
_FIX = Phrase("formats.name_the_encoding")


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and the name of its encoding. Without an `encoding`, it is detected."""
    if encoding:
        return _strictly(data, encoding), encoding
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_CANDIDATES)
    likeliest = found["encoding"] if found["confidence"] > _LEAST_CONFIDENCE else "Windows-1252"
    name = _NAMES.get(likeliest, str(likeliest))
    if not name.startswith("Windows"):
        return _strictly(data, name), name
    import ftfy  # also adds the "sloppy" codecs, which have a letter for every byte

    # Rows in UTF-8 may have been pasted into the file. Each is judged by itself.
    lines = data.decode(f"sloppy-{name}").split("\n", limits.ROWS)
    return "\n".join(map(ftfy.fix_encoding, lines)).removeprefix("\ufeff"), name


def without_fence(text: str) -> str:
    """Text that was copied from a chat or a wiki may stand between two lines of backticks."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] if fenced else text


def _strictly(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name in ("punycode", "idna"):  # for host names, and slow
            raise LookupError(encoding)
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unclear(
            Phrase("formats.wrong_encoding", encoding=encoding, line=line), _FIX
        ) from None
    except (LookupError, ValueError):
        raise Unclear(Phrase("formats.unknown_encoding", encoding=quoted(encoding)), _FIX) from None
