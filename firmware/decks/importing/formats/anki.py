"""What Anki's "Notes in Plain Text" adds to a table: header lines, markup and further columns."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import unescape

from firmware.decks.importing.table import Line

_HEADER = re.compile(
    r"#(separator|html|columns|if matches|(?:tags|guid|notetype|deck)(?: column)?):(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
_SHIFTED = re.compile(r"<(sup|sub)>([^<>]*)</\1>", re.IGNORECASE)
_SHIFTS = {
    "sup": str.maketrans("0123456789+-n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}


class AnkiExport:
    def __init__(self, lines: Sequence[str]) -> None:
        self._settings: dict[str, str] = {}
        self.header_lines = 0
        for number, line in enumerate(lines[:20], 1):
            if header := _HEADER.match(line.strip(' "')):
                self._settings[header[1].lower()] = header[2].strip().rstrip('";,') or header[2][:1]
                self.header_lines = number
            elif line.strip():
                break
        named = self._settings.get("separator", "")
        self.separator = _SEPARATORS.get(named.lower(), named if len(named) == 1 else "")

    def rows(self, rows: Iterable[Line]) -> Iterator[Line]:
        """The notes' own fields, as plain text."""
        extra = {value for name, value in self._settings.items() if name.endswith(" column")}
        html = self._settings.get("html", "").lower() != "false"
        for row in rows:
            cells = (cell for number, cell in enumerate(row.cells, 1) if str(number) not in extra)
            yield row._replace(cells=tuple(map(_plain, cells) if html else cells))


def _plain(html: str) -> str:
    html = _SHIFTED.sub(_shifted, _BREAK.sub(" ", html))
    try:
        return unescape(_TAG.sub("", html))
    except ValueError:  # a character number with thousands of digits
        return html


def _shifted(match: re.Match[str]) -> str:
    """Dropping the tag would turn ten squared into 102."""
    kind, text = match[1].lower(), match[2]
    if all(ord(letter) in _SHIFTS[kind] for letter in text):
        return text.translate(_SHIFTS[kind])
    return f"^{text}" if kind == "sup" else text
