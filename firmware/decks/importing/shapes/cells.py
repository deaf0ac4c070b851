"""What a column holds, judged by its cells alone."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from firmware.decks.importing.shares import NEARLY_ALL, mostly, share
from firmware.decks.text import key
from firmware.display import fit

NUMBER = re.compile(r"[-+−]?\d[\d.,:/ -]*%?")
_LINK = re.compile(r"https?://|www\.|\S+\.(png|jpe?g|gif|svg|webp|mp3|ogg|wav)$", re.IGNORECASE)
_PHONETIC = re.compile(r"[ˈˌːəɪʊʃʒɔɑæʌ]|^/.*/$|^\[.*\]$")
_GRAMMAR = re.compile(
    r"(n|v|m|f|nt|[mf]pl|pl|n[mf]|v[ti]|adj|adv|prep|pron|conj|der|die|das|l[ae]|el|de|het"
    r"|noun|verb|adjective|adverb|pronoun|preposition|phrase|nomen|substantiv|adjektiv)\.?",
    re.IGNORECASE,
)
_CODE = re.compile(r"[A-Z]{1,3}|[ -~]*\d[ -~]*|[!-~]*([#$%&*<>@^_{|}~]|[a-z][A-Z])[!-~]*")
_LONGEST_CODE = 40
_CODES_SHARE = 0.7
_SMALLEST_GROUP = 4


class CellKind(Enum):
    NOTHING_TO_PLAY = auto()
    """Links, phonetics, parts of speech, or one text throughout."""
    REPEATS = auto()
    NUMBERS = auto()
    CODES = auto()
    NO_GLYPHS = auto()
    WORDS = auto()


def content(cells: Sequence[str]) -> CellKind:
    starts = [cell[: _LONGEST_CODE + 1] for cell in cells]
    is_constant = len(cells) > 1 and len(set(cells)) == 1
    if is_constant or mostly(map(_is_annotation, starts)) or mostly(map(_LINK.match, cells)):
        return CellKind.NOTHING_TO_PLAY
    if mostly(map(NUMBER.fullmatch, starts)):
        return CellKind.NUMBERS
    if mostly(map(fit.missing_glyphs, starts)):
        return CellKind.NO_GLYPHS
    if repeats_a_few(cells):
        return CellKind.REPEATS
    return CellKind.CODES if share(map(_is_code, starts)) > _CODES_SHARE else CellKind.WORDS


def repeats_a_few(cells: Sequence[str]) -> bool:
    """Whether these look like the names of groups. A word list has a few repeats too."""
    counts = Counter(map(key, cells)).values()
    in_groups = sum(count for count in counts if count >= _SMALLEST_GROUP)
    alone = sum(count == 1 for count in counts)
    return len(counts) <= len(cells) / 2 <= in_groups and alone < len(cells) / 4


def are_distinct(cells: Sequence[str]) -> bool:
    """Whether hardly any comes twice."""
    return len(set(cells)) >= len(cells) * NEARLY_ALL


def _is_annotation(cell: str) -> bool:
    return bool(_PHONETIC.search(cell) or _GRAMMAR.fullmatch(cell))


def _is_code(cell: str) -> bool:
    return len(cell) <= _LONGEST_CODE and cell.count(" ") < 2 and bool(_CODE.fullmatch(cell))
