"""Guesses go by how many lines or cells show a sign, since real files have exceptions."""

from collections.abc import Iterable

NEARLY_ALL = 0.8


def share(signs: Iterable[object]) -> float:
    """How many of them are true, from 0 to 1. Of none, 0."""
    found = list(map(bool, signs))
    return sum(found) / len(found) if found else 0


def mostly(signs: Iterable[object]) -> bool:
    return share(signs) > 1 / 2


def nearly_all(signs: Iterable[object]) -> bool:
    return share(signs) >= NEARLY_ALL
