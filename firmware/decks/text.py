"""Tidying and comparing what users wrote."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Ligatures from PDFs, full-width letters and unit signs: other ways to type plain letters.
_PLAINER = re.compile("[\ufb00-\ufb06\uff01-\uff5e℃℉]")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ALTERNATIVES = re.compile(r"[;|]|[,/](?!\d)|(?<!\d)[,/]")
_PARTICLE = re.compile(r"^(?:(?:to|the|an?|der|die|das|eine?|sich|l[ae]s?|el|il|une?) |l')")
_MOST_SENSES = 16


def tidy(text: str) -> str:
    """One line, without stray spaces and invisible characters, and with accents composed."""
    text = _PLAINER.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def key(text: str) -> str:
    """Texts with the same key count as the same. Not `casefold`: Maße are not Masse."""
    return text.lower().replace("’", "'")


def senses(text: str) -> set[str]:
    """All that a cell may stand for: "to go, to walk (slowly)" is also "go" and "walk"."""
    whole = key(text)
    parts = (
        part.strip(" .!?") for part in _ALTERNATIVES.split(_ASIDE.sub("", whole), _MOST_SENSES)
    )
    return {whole, *(_PARTICLE.sub("", part) for part in parts)} - {""}


def distinct(texts: Iterable[str]) -> tuple[str, ...]:
    """Each text once, in its first spelling."""
    first: dict[str, str] = {}
    for text in filter(None, texts):
        first.setdefault(key(text), text)
    return tuple(first.values())


def fingerprint(*texts: str) -> str:
    """An id that depends on the content alone, so a card stays "seen" when rows move."""
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:12]
