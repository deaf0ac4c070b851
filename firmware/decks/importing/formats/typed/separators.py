"""What people type between a word and its partner, and how a line is split there."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from firmware.decks.importing.shares import share

LONGEST_LINE = 4096
"""So much of a line is searched. A longer one is far too long to play, and is reported as such."""


class Separator(NamedTuple):
    text: str
    pattern: re.Pattern[str]
    weight: float = 0.98
    """How rarely it stands in a line by chance."""
    wording: str = "file_kind.other_separator"

    @classmethod
    def of(cls, text: str) -> "Separator":
        return cls(text, re.compile(re.escape(text)))


def _known(text: str, pattern: str, weight: float, name: str) -> Separator:
    return Separator(text, re.compile(pattern), weight, f"file_kind.{name}")


TAB = _known("\t", r"\t+", 2.0, "tabs")
_SEMICOLON = _known(";", r";(?! )(?!$)", 1.3, "semicolons")
EQUALS = _known(" = ", r"\s=(?=\s|$)", 1.0, "equals_signs")
ARROW = _known(" -> ", r"<?[-–=]{1,2}>|[→⇒↔⟶➔➜\uf0e0\uf0e8]", 0.98, "arrows")
DASH = _known(" - ", r"\s[-‐‑‒–—―−]{1,3}(?=\s|$)", 0.9, "dashes")
_TIGHT_EQUALS = _known("=", r"(?<![<>=!])=(?![>=])", 0.78, "equals_signs")
_COLON = _known(":", r"(?<!:):(?![:/])(?!(?<=\d:)\d)", 0.75, "colons")
# A dash that lacks a space. "amicus, -i", "1914–18" and "Vor- und Nachteil" hold none.
_TIGHT_DASH = _known(
    "–",
    r"(?<!\d)[–—]|[–—](?!\d)|-{2,3}|(?<![,;])\s-(?=[^\W\d])|(?<=\w)-\s(?!(?:und|oder|and|or)\b)",
    0.6,
    "dashes",
)
_DOTS = _known("...", r"[.…]{3,}|…|_{5,}", 0.5, "other_separator")
_SPACES = _known("  ", r"\s{2,}", 0.5, "spaces")
_HYPHEN = _known("-", r"(?<=[^\W\d])-(?=\w)|(?<=\w)-(?=[^\W\d])", 0.3, "dashes")
_SLASH = _known("/", r"\s/\s|(?<=[^\W\d])/(?=[^\W\d])", 0.3, "other_separator")

_SURE = (EQUALS, ARROW, Separator.of("::"), DASH)
_UNSURE = (_TIGHT_EQUALS, _COLON, _TIGHT_DASH)
OF_TABLES = {"\t": TAB, ";": _SEMICOLON}
MIXABLE = (TAB, *_SURE, _SEMICOLON, *_UNSURE)
"""Those that split a line of a list that mostly has another, the surest first."""
DASHES = (DASH, _TIGHT_DASH)
RISKY = (_HYPHEN, _SLASH)
"""They stand inside words too, so a line that has two of them is unclear."""
_KNOWN = (*_SURE, *_UNSURE, _DOTS, _SPACES, *RISKY)

# Quizlet lets its users invent one, such as "---" or "/////".
_INVENTED = re.compile(r"(?!://)[-=<>:/\\|~#@+^%&$*]{2,12}|(?<=\s)[~>#@\\](?=\s)")
_LONE = "*~#@$>"
"""Without spaces, these may as well be part of a word: "Lehrer*in"."""
_LONE_WEIGHT = 0.55
_LONE_SHARE = 0.6
_MIXED_IN = 0.8
"""What a line with another separator counts for."""
_ENCLOSED = re.compile(r'\([^()]*\)|\[[^\[\]]*\]|\{\{[^{}]*\}\}|(?<!\w)"[^"]*"|“[^“”]*”|<\/?\w+>')
_IN_AN_ENTRY = re.compile(r"\d\s.\s\d|,")  # "1914 - 1918", or the plural in "der Lehrer, -"
_SUM = re.compile(r"\d\s[-–−:]\s\d")


def masked(line: str) -> str:
    """With what stands in brackets or quotes blanked out, since nothing there separates."""
    return _ENCLOSED.sub(lambda found: "x" * len(found[0]), line[:LONGEST_LINE])


def split(line: str, separator: Separator, most: int = 1) -> list[str]:
    """At the first `most` places. A line without the separator gives one cell."""
    line = line.strip()
    places = list(separator.pattern.finditer(masked(line)))
    if separator is DASH and len(places) > most:
        places.sort(key=lambda at: bool(_IN_AN_ENTRY.match(line, max(0, at.start() - 1))))
    edges = [0, *sorted(edge for place in places[:most] for edge in place.span()), len(line)]
    return [line[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]


def candidates(sample: Sequence[str]) -> list[Separator]:
    signs = Counter(sign for line in sample for sign in set(_INVENTED.findall(masked(line))))
    common = [sign for sign, count in signs.most_common(3) if count * 2 > len(sample)]
    # "--" and "->" are known, with their variants.
    invented = [s for s in common if s != "--" and not ARROW.pattern.fullmatch(s)]
    lone = [Separator.of(s)._replace(weight=_LONE_WEIGHT) for s in _LONE if _is_once(s, sample)]
    return [*map(Separator.of, invented), *lone, *_KNOWN]


def _is_once(sign: str, sample: Sequence[str]) -> bool:
    return share(line.count(sign) == 1 for line in sample) > _LONE_SHARE


def named(text: str, sample: Sequence[str]) -> Separator:
    """What a teacher means by a separator: "-" is any dash, with the spaces that the list has."""
    alike = [
        separator
        for separator in _KNOWN
        if separator.text.strip() == text.strip()
        or (separator in (ARROW, DASH) and separator.pattern.fullmatch(f" {text.strip()}"))
    ]
    if not alike or (len(text.strip()) > 2 and alike != [_DOTS]) or text == " ":
        return Separator.of(text)
    return max(alike, key=lambda separator: fit(separator, sample))


def fit(separator: Separator, sample: Sequence[str]) -> float:
    """About the number of lines that a list with this separator explains."""
    own = [line for line in sample if all(split(line, separator)) and has(line, separator)]
    if separator in (*RISKY, _TIGHT_DASH, _DOTS) and len(own) * 2 <= len(sample):
        return 0
    sums = sum(bool(_SUM.search(line)) for line in own) if separator in (DASH, _COLON) else 0
    others = sum(
        any(has(line, other) for other in MIXABLE) for line in sample if not has(line, separator)
    )
    return separator.weight * (len(own) - sums / 2 + min(others, 2 * len(own)) * _MIXED_IN)


def has(line: str, separator: Separator) -> bool:
    return bool(separator.pattern.search(masked(line.strip())))


def has_a_sure_one(line: str) -> bool:
    return any(has(line, separator) for separator in _SURE)
