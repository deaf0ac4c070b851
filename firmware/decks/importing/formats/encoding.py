"""From bytes to text, by fixed rules. Detectors that guess garble short lists."""

import codecs
import re

from firmware.base.words import Phrase
from firmware.decks.importing.options import Unclear
from firmware.errors import Fault, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32", "UTF-32"),
    (codecs.BOM_UTF32_BE, "utf-32", "UTF-32"),
    (codecs.BOM_UTF16_LE, "utf-16", "UTF-16"),
    (codecs.BOM_UTF16_BE, "utf-16", "UTF-16"),
)
_SAMPLE = 64 * 1024
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x90-\xa6]")
# What Cyrillic and Greek, and then Mac, DOS and Central European text, look like in Windows-1252.
_OTHER_ALPHABET = re.compile(r"[À-ÖØ-öø-ÿ]{4,}")
_OTHER_LATIN = re.compile(
    r"[a-zA-Z]{0,20}"
    r"(?:[a-z][ŠŸŽ]|[A-Z][ŠŸŽ„][a-z]|[a-z][„‚†‡ˆƒ§¹³¿¥][a-z]|[^\WaeiouAEIOU]š[fghnrs])"
    r"[a-z]{0,20}"
)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
_FIX = Phrase("formats.name_the_encoding")


def decode(data: bytes, encoding: str = "") -> tuple[str, Phrase | str]:
    """The text, and the name of its encoding."""
    if encoding:
        return _strictly(data, encoding, encoding).removeprefix("\ufeff"), encoding
    for mark, codec, name in _MARKS:
        if data.startswith(mark):
            return _strictly(data, codec, name), name
    sample = data[:_SAMPLE].rstrip(b"\0")
    if b"\0" in sample:
        even, odd = sample[::2].count(0), sample[1::2].count(0)
        if abs(even - odd) * 20 > len(sample):
            return _strictly(data, "utf-16-be" if even > odd else "utf-16-le", "UTF-16"), "UTF-16"
        if len(_CONTROL.findall(sample)) * 25 > len(sample):
            raise Fault(Phrase("formats.binary"))
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8"), "UTF-8"
    except UnicodeDecodeError:
        pass
    if _UTF8_LETTER.search(data):
        return _mixed(data), Phrase("file_kind.mixed_encodings")
    return _windows(data), "Windows-1252"


def without_fence(text: str) -> str:
    """Text that was copied from a chat or a wiki may stand between two lines of backticks."""
    inner = text.strip()
    if inner.startswith("```") and inner.endswith("\n```"):
        return inner[inner.index("\n") : -3]
    return text


def _strictly(data: bytes, codec: str, name: Phrase | str) -> str:
    try:
        if codecs.lookup(codec).name in ("punycode", "idna"):  # for host names, and slow
            raise LookupError(codec)
        return data.decode(codec)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unclear(Phrase("formats.wrong_encoding", encoding=name, line=line), _FIX) from None
    except (LookupError, ValueError):
        raise Unclear(Phrase("formats.unknown_encoding", encoding=quoted(codec)), _FIX) from None


def _windows(data: bytes) -> str:
    text = _strictly(data, "cp1252", Phrase("formats.usual_encodings"))
    sample = text[:_SAMPLE]
    if odd := _OTHER_ALPHABET.search(sample) or _OTHER_LATIN.search(sample):
        raise Unclear(Phrase("formats.odd_letters", letters=quoted(odd[0])), _FIX)
    return text


def _mixed(data: bytes) -> str:
    """UTF-8 with rows pasted in from an older file."""
    escaped = data.decode("utf-8", "surrogateescape")
    return escaped.translate(
        {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
    )
