"""What Anki's "Notes in Plain Text" adds to a table: header lines, markup and further columns."""

import re
from collections.abc import Iterable, Iterator, Sequence

from firmware.decks.importing.formats.markup import plain
from firmware.decks.importing.table import Line

_HEADER = re.compile(
    r"#(separator|html|columns|if matches|(?:tags|guid|notetype|deck)(?: column)?):(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_FEWEST_MARKED_UP = 3
_SURE_MARKUP = re.compile(r"</(?:b|i|u|div|span|font)>|\w<br ?/?>\w|&nbsp;|\[sound:")
_TAG_TO_LEARN = re.compile(r"(?:^|\t)<(?!br)\w+>(?:\t|$)")


class AnkiExport:
    def __init__(self, lines: Sequence[str]) -> None:
        self._settings: dict[str, str] = {}
        self.header_lines = 0
        for number, line in enumerate(lines, 1):
            if header := _HEADER.match(line.strip(' "')):
                self._settings[header[1].lower()] = header[2].strip().rstrip('";,') or header[2][:1]
                self.header_lines = number
            elif line.strip():
                break
        named = self._settings.get("separator", "")
        self.separator = _SEPARATORS.get(named.lower(), named if len(named) == 1 else "")
        # Older versions of Anki write no header, and always tabs.
        marked_up = sum("\t" in line and bool(_SURE_MARKUP.search(line)) for line in lines)
        is_old_export = marked_up >= _FEWEST_MARKED_UP and not any(map(_TAG_TO_LEARN.search, lines))
        self.is_export = self.header_lines > 0 or is_old_export

    def rows(self, rows: Iterable[Line]) -> Iterator[Line]:
        """The notes' own fields, as plain text."""
        extra = {value for name, value in self._settings.items() if name.endswith(" column")}
        html = self._settings.get("html", "").lower() != "false"
        for row in rows:
            cells = (cell for number, cell in enumerate(row.cells, 1) if str(number) not in extra)
            yield row._replace(cells=tuple(map(plain, cells) if html else cells))
