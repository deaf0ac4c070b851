"""An exported spreadsheet's title, which may have signs that its file's name cannot."""

import io
import zipfile

from firmware.decks.importing.formats.archive import scan
from firmware.decks.library import safe_name
from firmware.decks.text import tidy

CREATOR = "four-of-eight"
_PROPERTIES = ("docProps/core.xml", "meta.xml")  # of an XLSX, of an ODS
_LARGEST_PROPERTIES = 64 * 1024


def workbook_title(data: bytes, stem: str) -> str:
    """The exported title, as far as the file is still named after it.

    A copy under another name is another deck, and must not replace the first.
    """
    try:
        found = _properties(zipfile.ZipFile(io.BytesIO(data)))
    except Exception:  # the cards were read, and the file's name will do
        return stem
    title = tidy(found.get("title", ""))
    if not title or found.get("initial-creator", found.get("creator")) != CREATOR:
        return stem
    name = safe_name(title)
    return title + stem.removeprefix(name) if f"{stem} ".startswith(f"{name} ") else stem


def _properties(archive: zipfile.ZipFile) -> dict[str, str]:
    found: dict[str, str] = {}
    pieces: list[str] = []

    def end(name: str) -> None:
        found[name] = "".join(pieces)

    for part in archive.infolist():
        if part.filename in _PROPERTIES and part.file_size <= _LARGEST_PROPERTIES:
            scan(archive, part.filename, lambda *_: pieces.clear(), end, pieces.append)
    return found
