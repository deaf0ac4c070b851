"""Tells XLSX from ODS by content, and turns any damage into one message."""

from dataclasses import replace

from firmware.base.words import Phrase
from firmware.decks.importing.formats import archive as archives
from firmware.decks.importing.formats import ods
from firmware.decks.importing.formats.cells import cleaned
from firmware.decks.importing.table import Table
from firmware.decks.text import tidy
from firmware.errors import Fault

SUFFIXES = (".xlsx", ".xlsm", ".ods")
_LONGEST_CAUSE = 80


def is_workbook(data: bytes) -> bool:
    return data.startswith(archives.SIGNATURE)


def read(data: bytes, language: str) -> list[Table]:
    """The visible sheets that hold anything."""
    try:
        tables = [table for table in map(cleaned, _sheets(data, language)) if table.lines]
    except (Fault, MemoryError):
        raise
    except Exception as error:  # zipfile, zlib and expat each have kinds of their own
        cause = tidy(str(error.__cause__ or error))[:_LONGEST_CAUSE] or type(error).__name__
        raise Fault(Phrase("formats.damaged", cause=cause)) from None
    return [replace(table, sheet=tidy(table.sheet)) for table in tables]


def _sheets(data: bytes, language: str) -> list[Table]:
    archive = archives.open_archive(data)
    if ods.is_ods(archive):
        return ods.read(archive)
    from firmware.decks.importing.formats import xlsx  # openpyxl is slow to import

    if xlsx.is_xlsx(archive):
        return xlsx.read(archive, language)
    raise archives.other_kind(archive)
