"""The ZIP of XML parts that XLSX and ODS both are, opened within the limits."""

import copy
import io
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats.foreign import SAVE_AS
from firmware.errors import Fault

SIGNATURE = b"PK\x03\x04"
_PART_SIGNATURE = b"PK\x01\x02"
_CHUNK = 64 * 1024
_MOST_PARTS = 5000
_DEEPEST = 100

Start = Callable[[str, dict[str, str]], None]


def open_archive(data: bytes) -> zipfile.ZipFile:
    if data.count(_PART_SIGNATURE) > _MOST_PARTS:
        raise limits.too_many(_MOST_PARTS, "limits.parts")
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        raise Fault(Phrase("limits.unpacked", megabytes=limits.UNPACKED_BYTES // limits.MEGABYTE))
    for part in parts:
        _check_size(archive, part)
    return archive


def _check_size(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> None:
    """A part may be larger than it claims, and `ZipFile.read` would unpack it all to find out."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(f"{part.filename} is packed in an unusual way")
    probe = copy.copy(part)
    probe.file_size += 1
    with archive.open(probe) as stream:
        size = sum(map(len, iter(lambda: stream.read(_CHUNK), b"")))
    if size != part.file_size:
        raise zipfile.BadZipFile(f"{part.filename} has the wrong size")


def other_kind(archive: zipfile.ZipFile) -> Fault:
    names = archive.namelist()
    if any(name.startswith("collection.anki") for name in names):
        return Fault(Phrase("formats.anki_package"))
    if any(name.endswith(".iwa") for name in names):
        return Fault(Phrase("formats.apple_document"))
    if "mimetype" in names or "[Content_Types].xml" in names:
        return Fault(Phrase("formats.document", save_as=SAVE_AS))
    return Fault(Phrase("formats.zip"))


def scan(
    archive: zipfile.ZipFile,
    part: str,
    start: Start,
    end: Callable[[str], None] = lambda name: None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Stream a part's XML to the callbacks, with names stripped of their prefixes."""
    depth = 0

    def enter(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > _DEEPEST:
            raise expat.ExpatError("its XML is nested too deeply")
        start(name.rpartition(":")[2], attributes)

    def leave(name: str) -> None:
        nonlocal depth
        depth -= 1
        end(name.rpartition(":")[2])

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_entities
    parser.StartElementHandler, parser.EndElementHandler = enter, leave
    parser.CharacterDataHandler = text
    with archive.open(part) as stream:
        while chunk := stream.read(limits.MEGABYTE):
            parser.Parse(chunk)
    parser.Parse(b"", True)


def _refuse_entities(*_: object) -> None:
    raise Fault(Phrase("formats.entities"))
