"""Lists whose long entries were wrapped at the margin of a page."""

from collections.abc import Sequence
from itertools import pairwise

from firmware.decks.importing.formats.typed import headings
from firmware.decks.importing.formats.typed.broken_lines import continues
from firmware.decks.importing.formats.typed.list_headings import Entry
from firmware.decks.importing.formats.typed.separators import Separator
from firmware.decks.importing.shares import nearly_all, share

_NARROWEST_PAGE = 35
_FULL = 0.8
"""Of the longest line. Letters differ in width, so full lines differ in length."""
_FEWEST_BREAKS = 2
_USUAL = 0.75


def unwrapped(entries: Sequence[Entry], main: Separator) -> Sequence[Entry]:
    """Each entry with the lines that go on from it, if the breaks are plainly the margin's."""
    width = max((len(entry.marker + entry.text) for entry in entries), default=0)
    if width < _NARROWEST_PAGE:
        return entries
    split = [entry for entry in entries if entry.separator is main]
    are_marked = share(entry.marker for entry in split) > _USUAL
    are_capitalised = share(entry.text[0].isupper() for entry in split) > _USUAL

    def may_go_on(entry: Entry) -> bool:
        if entry.marker or entry.text.endswith(":") or headings.names_a_section(entry.text):
            return False
        return not entry.separator or are_marked or (are_capitalised and entry.text[0].islower())

    def is_full(above: Entry, entry: Entry) -> bool:
        return len(f"{above.marker}{above.text} {entry.text.split()[0]}") > width * _FULL

    breaks = [(a, b) for a, b in pairwise(entries) if b.number == a.number + 1 and may_go_on(b)]
    sure = [(a, b) for a, b in breaks if b.separator is not main and continues(b.text, a.text)]
    at_the_margin = [is_full(above, entry) for above, entry in sure]
    if sum(at_the_margin) < _FEWEST_BREAKS or not nearly_all(at_the_margin):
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
