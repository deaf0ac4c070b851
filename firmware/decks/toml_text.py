"""A deck's document to TOML, and back."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.errors import Fault

Document = dict[str, Any]

# tomllib's memory grows with the square of such a key's length.
_DEEP_KEY = re.compile(
    r"""^[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){50}""", re.M
)


def parse(text: str) -> Document:
    if text.count("[[question]]") > limits.ROWS:
        raise limits.too_many(key="limits.questions")
    if text.count("],\n") > limits.MEMBERS + limits.ROWS:
        raise limits.too_many()
    if _DEEP_KEY.search(text):
        raise Fault(Phrase("deck_file.deep_key"))
    try:
        # Floats stay as they were typed: 0.50 is not 0.5 on a card.
        return tomllib.loads(text, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise Fault(Phrase("deck_file.not_toml", cause=_with_place(str(error)))) from None


def _with_place(message: str) -> Phrase:
    """tomllib names the place only in its message, which a translation leaves out."""
    if found := re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", message):
        return Phrase("deck_file.toml_in_line", cause=found[1], line=found[2], column=found[3])
    return Phrase("deck_file.toml_unfinished", cause=message)


def write(document: Document) -> str:
    return "\n".join(_lines(document)) + "\n"


def _lines(document: Document) -> Iterator[str]:
    for name, value in document.items():
        if name == "question":
            for entry in value:
                yield from ("", "[[question]]", *_lines(entry))
        elif name in ("pairs", "members"):
            yield from (f"{name} = [", *(f"    {_literal(row)}," for row in value), "]")
        else:
            yield f"{name} = {_literal(value)}"


def _literal(value: object) -> str:
    """JSON's strings and lists are TOML's too, but for one character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
