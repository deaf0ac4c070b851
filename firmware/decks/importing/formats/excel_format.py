"""A cell's value as Excel shows it. An XLSX holds only the value and a format code."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from firmware.base.words import say
from firmware.decks.importing.formats.excel_dates import Moment, date_text, local_code

_TOKEN = re.compile(
    r'"[^"]*"?|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.I | re.S
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+\.?\d*)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_PLACES = ("0", "#", "?")
_LONGEST_CODE = 255
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


class _Marks(NamedTuple):
    point: str
    thousands: str


@cache
def _marks(language: str) -> _Marks:
    return _Marks(say(language, "cells.decimal_mark"), say(language, "cells.thousands_mark"))


def cell_text(value: object, code: str | None, language: str) -> str:
    """A workbook does not record its decimal mark or its short date, so `language` gives them."""
    code = (code or "General")[:_LONGEST_CODE]
    if isinstance(value, bool):
        return say(language, "cells.true" if value else "cells.false")
    if isinstance(value, Moment):
        return date_text(value, _sections(local_code(code, language))[0], literal, language)
    if not isinstance(value, int | float):
        return str(value)
    number = Decimal(f"{value:.15g}")  # all the digits that Excel keeps
    tokens, signed = _section_for(number, _sections(code))
    text = _number(abs(number), list(tokens), _marks(language))
    return f"-{text}" if signed and re.search("[1-9]", text.partition("/")[0]) else text


def literal(token: str) -> str:
    """What a token that is no placeholder puts on the screen."""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) == 1:
        return token
    return {'"': token.strip('"'), "\\": token[1], "_": " ", "*": "", "[": ""}.get(token[0], token)


@lru_cache(maxsize=64)
def _sections(code: str) -> list[tuple[str, ...]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return [tuple(section) for section in sections]


def _section_for(number: Decimal, sections: list[tuple[str, ...]]) -> tuple[tuple[str, ...], bool]:
    """The part of the code that applies, and whether a minus must be put before it."""
    sections = [s for s in sections[:3] if "@" not in s] or [("General",)]
    conditions = [next(filter(None, map(_CONDITION.match, s)), None) for s in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            if not condition or _COMPARE[condition[1]](number, Decimal(condition[2])):
                return section, number < 0 and "-" not in map(literal, section)
        return ("General",), number < 0
    if number < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if number == 0 and len(sections) > 2 else 0], number < 0


def _number(number: Decimal, tokens: list[str], marks: _Marks) -> str:
    lowered = [token.lower() for token in tokens]
    if "general" in lowered:
        plain = f"{number:f}" if number == int(number) < 10**15 else f"{float(number):.10G}"
        if Decimal("1e-9") <= number < 1:
            plain = f"{Decimal(plain):f}"
        plain = plain.replace(".", marks.point)
        return "".join(plain if t.lower() == "general" else literal(t) for t in tokens)
    number *= 100 ** tokens.count("%")
    for at, token in enumerate(lowered):
        if token in ("e+", "e-"):
            return _scientific(number, tokens[:at], tokens[at], tokens[at + 1 :], marks)
        if token == "/" and at and tokens[at - 1] in _PLACES:
            return _fraction(number, tokens[:at], tokens[at + 1 :])
    return _fixed(number, tokens, marks)


def _fixed(number: Decimal, tokens: list[str], marks: _Marks) -> str:
    places = [at for at, token in enumerate(tokens) if token in _PLACES]
    if not places:
        return "".join(map(literal, tokens))
    while tokens[places[-1] + 1 : places[-1] + 2] == [","]:
        number /= 1000
        del tokens[places[-1] + 1]
    inner = range(places[0], places[-1])
    grouped = any(tokens[at] == "," for at in inner)
    tokens = [token for at, token in enumerate(tokens) if token != "," or at not in inner]
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    decimals = sum(token in _PLACES for token in after)
    whole, _, part = f"{_rounded(number, decimals):f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if grouped:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", marks.thousands, whole)
    part = part.rstrip("0").ljust(after.count("0"), "0")
    digits = iter(part)
    tail = "".join(next(digits, "") if token in _PLACES else literal(token) for token in after)
    return _whole(whole, before) + (marks.point if part else "") + tail


def _whole(digits: str, tokens: list[str]) -> str:
    """Fill the places from the right. The first takes all the digits that are left."""
    first = next((at for at, token in enumerate(tokens) if token in _PLACES), None)
    if first is None:
        return "".join(map(literal, tokens)) + digits
    pieces = []
    for at in reversed(range(len(tokens))):
        if tokens[at] in _PLACES:
            pieces.append(digits if at == first else digits[-1:])
            digits = digits[:-1]
        else:
            pieces.append(literal(tokens[at]))
    return "".join(reversed(pieces))


def _scientific(number: Decimal, head: list[str], e: str, tail: list[str], marks: _Marks) -> str:
    point = head.index(".") if "." in head else len(head)
    step = max(1, sum(token in _PLACES for token in head[:point]))
    decimals = sum(token in _PLACES for token in head[point:])
    power = number.adjusted() // step * step if number else 0
    if _rounded(number.scaleb(-power), decimals) >= 10**step:
        power += step
    sign = "-" if power < 0 else "+" * (e[1] == "+")
    exponent = _whole(str(abs(power)).zfill(tail.count("0")), tail)
    return f"{_fixed(number.scaleb(-power), head, marks)}{e[0]}{sign}{exponent}"


def _fraction(number: Decimal, head: list[str], tail: list[str]) -> str:
    below = re.match(r"[\d#?]*", "".join(tail))
    code = below[0] if below else ""
    if code.isdigit() and int(code):
        denominator = int(code)
        numerator = int(_rounded(number * denominator, 0))
    else:
        nearest = Fraction(number).limit_denominator(10 ** max(1, len(code)) - 1)
        numerator, denominator = nearest.as_integer_ratio()
    while head and head[-1] in _PLACES:
        head = head[:-1]
    unit = "".join(map(literal, tail[len(code) :]))
    if not any(token in _PLACES for token in head):
        return f"{''.join(map(literal, head))}{numerator}/{denominator}{unit}"
    whole, numerator = divmod(numerator, denominator)
    rest = f"{numerator}/{denominator}" if numerator else ""
    return f"{_whole(str(whole) if whole or not rest else '', head)}{rest}{unit}".strip()


def _rounded(number: Decimal, decimals: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-decimals), context=_EXACT)
