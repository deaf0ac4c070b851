"""Dates, times and durations under an Excel format code."""

import datetime as dt
import re
from collections.abc import Callable, Sequence

Moment = dt.date | dt.time | dt.timedelta

_MONTHS = {
    "en": "January February March April May June July August September October November December",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
}
_DAYS = {
    "en": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "de": "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
}
_LANGUAGE_IDS = {0x07: "de", 0x09: "en"}
_LOCALE = re.compile(r"\[\$[^-\]]*-([0-9A-Fa-f]+)\]")
# Formats that follow the computer's settings, the first two under openpyxl's names for them.
# English has no one short date, so it gets the form that nobody can misread.
_SHORT_DATE = {"en": "yyyy-mm-dd", "de": "dd.mm.yyyy"}
_SYSTEM_CODES = {
    "mm-dd-yy": _SHORT_DATE,
    "m/d/yy h:mm": {language: f"{code} hh:mm" for language, code in _SHORT_DATE.items()},
    "General": _SHORT_DATE,
    "[$-F800]": {"en": "dddd, d mmmm yyyy", "de": "dddd, d. mmmm yyyy"},
    "[$-F400]": {"en": "hh:mm:ss", "de": "hh:mm:ss"},
}
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_EPOCH = dt.datetime(1899, 12, 30)


def local_code(code: str, language: str) -> str:
    by_language = _SYSTEM_CODES.get(code) or _SYSTEM_CODES.get(code[:8].upper())
    return by_language[language] if by_language else code


def date_text(
    value: Moment, tokens: Sequence[str], literal: Callable[[str], str], language: str
) -> str:
    moment = _as_datetime(value)
    parts = [token.lower() for token in tokens]
    fields = [at for at, part in enumerate(parts) if part.strip("[]")[:1] in tuple("ymdhs")]
    if locale := _LOCALE.search("".join(tokens)):
        language = _LANGUAGE_IDS.get(int(locale[1], 16) & 0xFF, language)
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
        month = _MONTHS[language].split()[moment.month - 1]
        return {3: month[:3], 5: month[0]}.get(length, month)
    if letter == "d" and length > 2:
        day = _DAYS[language].split()[moment.weekday()]
        return day if length > 3 else day[: 2 if language == "de" else 3]
    hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
    number = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[letter]
    return str(number).zfill(min(length, 2))
