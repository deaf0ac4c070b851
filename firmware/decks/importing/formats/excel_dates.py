"""Dates, times and durations under an Excel format code."""

import datetime as dt
import re
from collections.abc import Callable, Sequence

from firmware.base.words import LANGUAGES, own_words, say

Moment = dt.date | dt.time | dt.timedelta

_LOCALE = re.compile(r"\[\$[^-\]]*-([0-9A-Fa-f]+)\]")
# Formats that follow the computer's settings, the first two under openpyxl's names for them.
_SYSTEM_CODES = {
    "mm-dd-yy": "cells.short_date",
    "m/d/yy h:mm": "cells.short_date_and_time",
    "General": "cells.short_date",
    "[$-F800]": "cells.long_date",
    "[$-F400]": "cells.time",
}
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_EPOCH = dt.datetime(1899, 12, 30)


def local_code(code: str, language: str) -> str:
    key = _SYSTEM_CODES.get(code) or _SYSTEM_CODES.get(code[:8].upper())
    return say(language, key) if key else code


def date_text(
    value: Moment, tokens: Sequence[str], literal: Callable[[str], str], language: str
) -> str:
    moment = _as_datetime(value)
    parts = [token.lower() for token in tokens]
    fields = [at for at, part in enumerate(parts) if part.strip("[]")[:1] in tuple("ymdhs")]
    if locale := _LOCALE.search("".join(tokens)):
        language = _language_with_id(f"{int(locale[1], 16) & 0xFF:02X}") or language
    decimals = iter(f"{moment.microsecond:06}")
    twelve_hours = "am/pm" in parts or "a/p" in parts
    pieces = []
    for at, part in enumerate(parts):
        if re.fullmatch(r"\[(h+|m+|s+)\]", part):
            elapsed = int((moment - _EPOCH).total_seconds()) // _SECONDS_IN[part[1]]
            pieces.append(str(elapsed).zfill(len(part) - 2))
        elif part in ("am/pm", "a/p"):
            pieces.append(tokens[at].split("/")[moment.hour >= 12])
        elif part == "0":
            pieces.append(next(decimals, "0"))
        elif part in ("m", "mm") and _means_minutes(parts, fields, at):
            pieces.append(str(moment.minute).zfill(len(part)))
        elif part[0] in "ymdhs":
            pieces.append(_field(part, moment, twelve_hours, language))
        else:
            pieces.append(literal(tokens[at]))
    return "".join(pieces)


def _language_with_id(digits: str) -> str | None:
    found = (each for each in LANGUAGES if own_words(each, "cells").get("language_id") == digits)
    return next(found, None)


def _as_datetime(value: Moment) -> dt.datetime:
    if isinstance(value, dt.timedelta):
        return _EPOCH + value
    if isinstance(value, dt.time):
        return dt.datetime.combine(_EPOCH, value)
    return value if isinstance(value, dt.datetime) else dt.datetime.combine(value, dt.time())


def _means_minutes(parts: list[str], fields: list[int], at: int) -> bool:
    """An m is the month, unless it follows hours or comes before seconds."""
    letters = ["", *(parts[field].strip("[")[0] for field in fields), ""]
    place = fields.index(at) + 1
    return letters[place - 1] == "h" or letters[place + 1] == "s"


def _field(part: str, moment: dt.datetime, twelve_hours: bool, language: str) -> str:
    letter, length = part[0], len(part)
    if letter == "y":
        return str(moment.year) if length > 2 else f"{moment.year % 100:02}"
    if letter == "m" and length > 2:
        months = say(language, "cells.short_months" if length == 3 else "cells.months")
        month = months.split(", ")[moment.month - 1]
        return month[0] if length == 5 else month
    if letter == "d" and length > 2:
        days = say(language, "cells.short_days" if length == 3 else "cells.days")
        return days.split(", ")[moment.weekday()]
    hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
    number = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[letter]
    return str(number).zfill(min(length, 2))
