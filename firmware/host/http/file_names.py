"""What a report's download is called, so that Windows, macOS and Linux all keep the name."""

import re
import unicodedata
from email.utils import encode_rfc2231

from firmware.base.words import say
from firmware.host.room.report import Report

_KEPT_CATEGORIES = ("L", "M", "N", "So")
"""Unicode's: letters, their accents, digits, and signs such as emoji."""
_LONGEST_PART = 64
"""Bytes. A whole name may have 255."""


def file_name(report: Report, language: str, suffix: str, table: str = "") -> str:
    """The lesson's number keeps classes apart whose names differ only in what is left out."""
    parts = [
        say(language, "report.lesson").lower(),
        report.started.replace(":", ""),
        report.class_name,
        report.title,
        str(report.number),
        table and say(language, f"report.{table}").lower(),
    ]
    return "-".join(filter(None, map(_safe, parts))) + suffix


def as_attachment(name: str) -> str:
    """A Content-Disposition by RFC 6266: in ASCII for simple programs, and then in full."""
    plain = re.sub("-+", "-", unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode())
    return f'attachment; filename="{plain}"; filename*={encode_rfc2231(name, "UTF-8")}'


def _safe(text: str) -> str:
    kept = "".join(
        each if unicodedata.category(each).startswith(_KEPT_CATEGORIES) else " "
        for each in unicodedata.normalize("NFC", text)
    )
    return "-".join(kept.split()).encode()[:_LONGEST_PART].decode(errors="ignore").rstrip("-")
