"""Bullets. "- 4" and "-ing" look the same, so the list as a whole decides."""

import re
from collections import Counter
from collections.abc import Sequence

# The last three are Word's, from its symbol fonts.
BULLETS = frozenset("•◦▪▫‣⁃●○■□◆❖➢➤►▶✓✔✅☐⭐👉🔹🔸📌\uf0b7\uf0a7\uf0d8")
TEXT = r"(?=[^\s=:;,|–—→-]|-\w)"
"""What follows a marker is no separator."""

_BULLET = re.compile(rf"\s*(?:[{''.join(BULLETS)}]\ufe0f?\s*|[-*] \[[ xX]\] ){TEXT}")
_SIGN = re.compile(rf"\s*(?:([-–—*+·>→]|o(?=\t))\s+{TEXT}|-(?=[^\W\d]))")
_NO_SUFFIX = re.compile(r"[A-ZÄÖÜ]|\w+ \w")
_FEWEST = 3
_START = 40


def without_bullets(texts: Sequence[str]) -> list[str]:
    """A sign is a bullet where it leads several lines that are neither numbers nor suffixes."""
    signs = [_SIGN.match(text) for text in texts]
    uses = Counter(sign[1] for sign in signs if sign and _leads_a_word(sign))
    bare = []
    for text, sign in zip(texts, signs, strict=True):
        is_bullet = sign and uses[sign[1]] >= min(_FEWEST, len(texts))
        marker = _BULLET.match(text) or (sign if is_bullet else None)
        bare.append(text[marker.end() :] if marker else text)
    return bare


def _leads_a_word(sign: re.Match[str]) -> bool:
    rest = sign.string[sign.end() :][:_START]
    if not sign[1]:  # a dash without a space after it
        return bool(_NO_SUFFIX.match(rest))
    # "- 1066" and "- 3 × 4" are items, and "- 4" is a number.
    return not re.match(r"\d{1,2}\b(?! [×x*+·:/-] \d)", rest)
