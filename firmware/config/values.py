"""Checks one TOML value against an annotation of the schema, and says what would fit."""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

PLAIN = {bool: "true or false", int: "a whole number", str: "text in quotes", NoneType: "false"}


def fits(value: object, kind: Any) -> bool:
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(fits(value, choice) for choice in args)
    if origin is Literal:
        return any(type(value) is type(choice) and value == choice for choice in args)
    if origin is Annotated:
        base, bounds = args
        return fits(value, base) and (len(value) if isinstance(value, list) else value) in bounds
    if origin is tuple:
        return isinstance(value, list) and all(fits(item, args[0]) for item in value)
    if kind is NoneType:
        return value is False
    return type(value) is kind  # not isinstance, to which `true` is a number


def convert(value: object, kind: Any) -> object:
    """The value as the schema holds it."""
    if isinstance(value, list):
        return tuple(value)
    return None if value is False and NoneType in get_args(kind) else value


def describe(kind: Any) -> str:
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return ", or ".join(map(describe, args))
    if origin is Literal:
        return _one_of(args)
    if origin is Annotated:
        base, bounds = args
        if isinstance(bounds, tuple):
            return _one_of(bounds)
        low, high = bounds[0], bounds[-1]
        if get_origin(base) is tuple:
            length = low if low == high else f"{low} to {high}"
            return f"a list of {length}, each {describe(get_args(base)[0])}"
        return f"{describe(base)} from {low} to {high}"
    return PLAIN[kind]


def _one_of(choices: tuple[object, ...]) -> str:
    *others, last = map(as_toml, choices)
    return f"{', '.join(others)} or {last}" if others else last


def as_toml(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(as_toml, value))}]"
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, str):
        return f'"{repr(value)[1:-1]}"'
    return str(value)
