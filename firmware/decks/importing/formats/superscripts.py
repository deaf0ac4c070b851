"""Raised and lowered text as plain characters. Without this, ten squared would read 102."""

import re

_SHIFTS = {
    "sup": str.maketrans("0123456789+-−–n ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻ⁿ "),
    "sub": str.maketrans("0123456789 ", "₀₁₂₃₄₅₆₇₈₉ "),
}
# Raised for their looks alone, as in 1st, XIXe and Mme.
_ORNAMENT = re.compile(r"\s*(st|nd|rd|th|e|er|[eè]?re|[eè]?me|lle|o|[°ºª®™*]+)\s*")
_TAG = re.compile(r"<(sup|sub)>([^<>]*)</\1>", re.IGNORECASE)


def shifted(text: str, shift: str) -> str:
    """`shift` is "sup", "sub" or empty. Where the font has no raised letters, x^(a+b) stands in."""
    if not shift:
        return text
    if all(ord(letter) in _SHIFTS[shift] for letter in text):
        return text.translate(_SHIFTS[shift])
    if shift == "sub" or _ORNAMENT.fullmatch(text):
        return text
    return f"^{text}" if len(text.strip()) == 1 else f"^({text})"


def without_tags(text: str) -> str:
    return _TAG.sub(lambda tag: shifted(tag[2], tag[1].lower()), text)
