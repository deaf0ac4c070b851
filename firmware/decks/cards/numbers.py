"""Reads a cell as a number or a date, to tell which others are near it."""

import re
from typing import NamedTuple

_MONTH_NAMES = (
    r"jan(?:uary?|vier)?|jänner|enero|gennaio",
    r"feb(?:ruary?|rero|braio)?|février",
    r"mar(?:ch|s|zo)?|märz",
    r"apr(?:ile?)?|a[vb]ril",
    r"ma[yi]|mayo|maggio",
    r"jun(?:e|io?)?|juin|giugno",
    r"jul(?:y|io?)?|juillet|luglio",
    r"aug(?:ust)?|août|agosto",
    r"sept?(?:ember|i?embre)?|settembre",
    r"o[ck]t(?:ober|[ou]bre)?|ottobre",
    r"nov(?:ember|i?embre)?",
    r"de[cz](?:ember)?|décembre|dici?embre",
)
_MONTH = re.compile(rf"\b(?:{'|'.join(f'({names})' for names in _MONTH_NAMES)})\b", re.I)
_DATE_IN_DIGITS = re.compile(r"\d{1,4}([./-])\d{1,2}\1\d{1,4}")
_THOUSANDS = r"[1-9]\d{0,2}(?:[,.' ]\d{3}){1,6}(?![\d.,])"
_NUMBER = re.compile(
    rf"(?<![\w.,])(?P<minus>[-−](?=\d))?"
    rf"(?:(?P<thousands>{_THOUSANDS})|(?P<plain>\d{{1,30}}(?:[.,]\d{{1,30}})?))"
    r"(?:/(?P<below>[1-9]\d{0,30}))?"
)
_LETTERS = re.compile(r"[^\W\d_]+")
_BEFORE_CHRIST = re.compile(r"\bBCE?\b|\bv\. ?Chr|\bav\. J|\ba\. ?C\.")
_MOST_WORDS = 2
_DAYS_IN_A_MONTH = 31
_DATE = "date"


class Amount(NamedTuple):
    value: float
    unit: str
    """What stands around the digits, such as "kg", "%" or "×"."""


def amount(text: str) -> Amount | None:
    """None if the text is more than a date, or than numbers with a unit."""
    if not (number := _NUMBER.search(text)):
        return None
    month = _MONTH.search(text)
    unit = _NUMBER.sub("", _MONTH.sub("", text) if month else text).strip()
    if len(_LETTERS.findall(unit)) > _MOST_WORDS:
        return None
    if month or _DATE_IN_DIGITS.fullmatch(text):
        return Amount(_days(text, month.lastindex if month else None), _DATE)
    return Amount(-_value(number) if _BEFORE_CHRIST.search(text) else _value(number), unit)


def is_date(text: str) -> bool:
    number = amount(text)
    return number is not None and number.unit == _DATE


def values(text: str) -> set[str]:
    """What a bare number may come to, so that 1/2, 0.50 and 50% are known for the same."""
    if not (number := _NUMBER.fullmatch(text.removesuffix("%").rstrip())):
        return set()
    readings = {_value(number)}
    if len(parts := re.split("[.,]", number["thousands"] or "")) == 2 and "".join(parts).isdigit():
        readings.add(float(".".join(parts)))
    return {f"{value / 100 if text.endswith('%') else value:.12g}" for value in readings}


def _value(number: re.Match[str]) -> float:
    digits = number["plain"] or re.sub(r"\D", "", number["thousands"])
    value = float(digits.replace(",", ".")) / int(number["below"] or 1)
    return -value if number["minus"] else value


def _days(date: str, month: int | None) -> float:
    """Roughly, which is enough to put dates in order."""
    parts = [int(digits) for digits in re.findall(r"\d{1,4}", date)]
    if month:
        day = min((part for part in parts if part <= _DAYS_IN_A_MONTH), default=0)
        year = max((part for part in parts if part > _DAYS_IN_A_MONTH), default=0)
    else:
        day, month, year = parts[::-1] if parts[0] > _DAYS_IN_A_MONTH else parts
    return (year * 12 + month) * _DAYS_IN_A_MONTH + day
