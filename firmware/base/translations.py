"""Finds the slips in a translation, so that one of them cannot stop the game."""

import gettext
from string import Formatter

Wording = str | dict[str, str]
"""A text, or one text for each plural form of its `count`."""
_PRACTICE_ANSWERS = ("tutorial.right", "tutorial.wrong")


def slip_in(key: str, wording: object, english: Wording | None) -> str | None:
    """What is wrong with a translated entry, and how to correct it."""
    if english is None:
        return "English has no such key. Check its spelling"
    if not all(isinstance(text, str) for text in texts_of(wording)):
        return "it is not text. Put it in quotes"
    allowed = _blanks(english) | ({("count", "")} if isinstance(english, dict) else set())
    allowed |= {(name, "") for name, _ in allowed}
    if isinstance(wording, dict) and ("count", "") not in allowed:
        return "it is given no count. Write one text"
    if isinstance(wording, dict) and "other" not in wording:
        return "its plural has no form `other`. Add that"
    if key in _PRACTICE_ANSWERS and (count := len(str(wording).split())) != 4:
        return f"it has {count} words. Write four answers of one word each"
    try:
        unknown = _blanks(wording) - allowed
        if key == "plural.rule":
            gettext.c2py(str(wording))
    except ValueError as error:
        return f"it cannot be read ({error}). Compare it with the English text"
    return (
        f"English has no blank {{{min(unknown)[0]}}} in that form. Use its blanks"
        if unknown
        else None
    )


def texts_of(wording: object) -> list[object]:
    return list(wording.values()) if isinstance(wording, dict) else [wording]


def _blanks(wording: object) -> set[tuple[str, str]]:
    """Each blank's name, and how it is formatted."""
    return {
        (name, f"{conversion or ''}{form}")
        for text in texts_of(wording)
        for _, name, form, conversion in Formatter().parse(str(text))
        if name is not None
    }
