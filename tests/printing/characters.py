import sys
import unicodedata
from functools import cache

from firmware.display.font import text_font


@cache
def handheld_characters():
    """All of Unicode is tried, since the handheld composes letters that no font file lists."""
    assigned = (c for c in map(chr, range(sys.maxunicode + 1)) if unicodedata.name(c, ""))
    return [character for character in assigned if text_font().glyph(character)]
