"""What the sheets of an XLSX share: their list, their styles and their texts."""

import posixpath
import re
import zipfile
from typing import NamedTuple

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from firmware.base.words import Phrase
from firmware.decks.importing.formats.archive import scan
from firmware.decks.importing.formats.superscripts import shifted
from firmware.errors import Fault

_MOST_STYLES = 100_000
"""Excel itself holds no more than 65,490."""
_YES = ("1", "true")
_SHIFTS = {"superscript": "sup", "subscript": "sub"}
_ESCAPE = re.compile(r"_x(00[01][0-9A-F]|005F)_")


class Style(NamedTuple):
    code: str = "General"
    bold: bool = False


class Book:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.epoch = WINDOWS_EPOCH
        self.sheets: dict[str, str] = {}
        """The part that holds each visible sheet."""
        main = dict(_links(archive, "").values())["officeDocument"]
        self._links = _links(archive, main)
        scan(archive, main, self._start)
        parts = {kind: part for kind, part in self._links.values() if part in archive.namelist()}
        styles, strings = _Styles(), Strings()
        if "styles" in parts:
            scan(archive, parts["styles"], styles.start)
        if "sharedStrings" in parts:
            scan(archive, parts["sharedStrings"], strings.start, strings.end, strings.text)
        self.styles, self.strings = dict(enumerate(styles.found)), strings.found

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "workbookPr" and attributes.get("date1904") in _YES:
            self.epoch = MAC_EPOCH
        elif name == "sheet" and attributes.get("state", "visible") == "visible":
            link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            kind, part = self._links.get(link, ("", ""))
            if kind == "worksheet":
                self.sheets[attributes["name"]] = part


def _links(archive: zipfile.ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """For the id of each of a part's links, the kind and the name of the part that it leads to."""
    folder, file = posixpath.split(part)
    links = {}

    def start(name: str, attributes: dict[str, str]) -> None:
        if name == "Relationship":
            target = posixpath.normpath(posixpath.join(folder, attributes["Target"]))
            links[attributes["Id"]] = posixpath.basename(attributes["Type"]), target.lstrip("/")

    scan(archive, posixpath.join(folder, "_rels", f"{file}.rels"), start)
    return links


class _Styles:
    def __init__(self) -> None:
        self.found: list[Style] = []
        self._codes = dict(BUILTIN_FORMATS)
        self._bold_fonts: set[int] = set()
        self._font = -1
        self._section = ""

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("numFmts", "fonts", "cellStyleXfs", "cellXfs", "dxfs", "extLst"):
            self._section = name
        match self._section, name:
            case "numFmts", "numFmt":
                self._codes[int(attributes["numFmtId"])] = attributes["formatCode"]
            case "fonts", "font":
                self._font += 1
            case "fonts", "b" if attributes.get("val", "1") in _YES:
                self._bold_fonts.add(self._font)
            case "cellXfs", "xf":
                code = self._codes.get(int(attributes.get("numFmtId", 0)), "General")
                self.found.append(Style(code, int(attributes.get("fontId", 0)) in self._bold_fonts))
        if max(len(self.found), len(self._codes), self._font) > _MOST_STYLES:
            raise Fault(Phrase("formats.styles", count=_MOST_STYLES))


class Strings:
    """Texts, shared or in a cell. Each is made of runs, which may be raised or lowered."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self._pieces: list[str] = []
        self._shift = ""
        self._in_text = self._in_reading_aid = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._in_text = name == "t"
        self._in_reading_aid |= name == "rPh"
        if name == "vertAlign":
            self._shift = _SHIFTS.get(attributes.get("val", ""), "")

    def text(self, text: str) -> None:
        if self._in_text and not self._in_reading_aid:
            self._pieces.append(shifted(text, self._shift))

    def end(self, name: str) -> None:
        self._in_text = False
        self._in_reading_aid &= name != "rPh"
        if name == "r":
            self._shift = ""
        elif name in ("si", "is"):
            text = "".join(self._pieces)
            self.found.append(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text))
            self._pieces.clear()
