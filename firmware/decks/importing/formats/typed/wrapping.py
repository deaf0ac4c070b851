"""Lists whose long entries were wrapped at the margin of a page."""

from collections.abc import Sequence
from itertools import pairwise

from firmware.decks.importing.formats.typed import headings
from firmware.decks.importing.formats.typed.broken_lines import continues
from firmware.decks.importing.formats.typed.list_headings import Entry
from firmware.decks.importing.formats.typed.separators import Separator

_NARROWEST_PAGE = 35
_FULL = 0.8
"""Of the longest line. Letters differ in width, so full lines differ in length."""
_FEWEST_BREAKS = 2


def unwrapped(entries: Sequence[Entry], main: Separator) -> Sequence[Entry]:
    """Each entry with the lines that go on from it, if the breaks are plainly the margin's."""
    width = max((len(entry.marker + entry.text) for entry in entries), default=0)
    if width < _NARROWEST_PAGE:
        return entries
    split = [entry for entry in entries if entry.separator is main]
    are_marked = sum(bool(entry.marker) for entry in split) * 4 > len(split) * 3
    are_capitalised = sum(entry.text[0].isupper() for entry in split) * 4 > len(split) * 3

    def may_go_on(entry: Entry) -> bool:
        if entry.marker or entry.text.endswith(":") or headings.names_a_section(entry.text):
            return False
        return not entry.separator or are_marked or (are_capitalised and entry.text[0].islower())

    def is_full(above: Entry, entry: Entry) -> bool:
        return len(f"{above.marker}{above.text} {entry.text.split()[0]}") > width * _FULL

    breaks = [(a, b) for a, b in pairwise(entries) if b.number == a.number + 1 and may_go_on(b)]
    plain = [
        is_full(a, b) for a, b in breaks if b.separator is not main and continues(b.text, a.text)
    ]
    if sum(plain) < max(_FEWEST_BREAKS, len(plain) * _FULL):
        return entries
    rests = {entry.number for above, entry in breaks if is_full(above, entry)}
    joined: list[Entry] = []
    for entry in entries:
        if entry.number in rests and joined[-1].separator:
            above = joined[-1].text
            space = "" if above.endswith("-") and above[-2:-1].isalpha() else " "
            joined[-1] = joined[-1]._replace(text=above + space + entry.text)
        else:
            joined.append(entry)
    return joined
