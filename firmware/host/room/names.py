"""What a team or a class may be called."""

import re
import unicodedata
from collections.abc import Container, Iterable
from itertools import count

from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.link.fields import LONGEST_NAME
from firmware.link.messages import Role

LONGEST_CLASS_NAME = 40
# The non-joiner and the joiner, the variation selectors, and the tags of a region's flag.
_INVISIBLE = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f]")
# `isprintable` refuses an emoji that is younger than Python's Unicode tables.
_EMOJI = re.compile("[\U0001f000-\U0001faff]")


def tidied_team_name(typed: str) -> str:
    return _tidied(typed, LONGEST_NAME, "room.bad_name")


def tidied_class_name(typed: str) -> str:
    return _tidied(typed, LONGEST_CLASS_NAME, "room.bad_class_name")


def _tidied(typed: str, longest: int, refusal: str) -> str:
    """Raises Fault for a text that cannot be a name."""
    # Soft hyphens, zero-width spaces and marks of direction come along with a pasted name.
    kept = "".join(c for c in typed if unicodedata.category(c) != "Cf" or _INVISIBLE.match(c))
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    seen = visible(name)
    if not (seen and len(name) <= longest and _EMOJI.sub("", seen).isprintable()):
        raise Fault(Phrase(refusal, longest=longest))
    return name


def free_name(role: Role, taken: Container[str]) -> str:
    return next(name for number in count(1) if (name := f"{role.title()} {number}") not in taken)


def looks_like_any(name: str, others: Iterable[str]) -> bool:
    return visible(name) in map(visible, others)


def visible(name: str) -> str:
    return " ".join(_INVISIBLE.sub("", name).split())
