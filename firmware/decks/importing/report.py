"""What to tell the teacher about a deck as a whole."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from random import Random

from engine.cards import Side, pile
from engine.deal import CARDS_IN_A_GAME
from firmware.base.words import Phrase
from firmware.decks.deck import Deck
from firmware.decks.importing.formats.foreign import WHAT_WORKS
from firmware.decks.importing.shares import mostly
from firmware.decks.importing.sheets import SHEET
from firmware.decks.material import Draft, Row
from firmware.display import fit
from firmware.errors import Fault, quoted

_JAPANESE = Phrase("summary.japanese")
_SCRIPTS = {
    "HIRAGANA": _JAPANESE,
    "KATAKANA": _JAPANESE,
    "CJK": Phrase("summary.chinese"),
    "HANGUL": Phrase("summary.korean"),
    "ARABIC": Phrase("summary.arabic"),
    "HEBREW": Phrase("summary.hebrew"),
    "THAI": Phrase("summary.thai"),
    "DEVANAGARI": Phrase("summary.devanagari"),
}
_SHOWN = ("LATIN", "GREEK", "CYRILLIC")
_PLENTY = 10 * CARDS_IN_A_GAME
"""So many cards need no trial deal to show that they fill a game."""


def summary(deck: Deck) -> Phrase:
    """Such as "3 cards, 2 left out. A game has 3 cards, and its rating is scaled"."""
    size = Phrase("summary.cards", count=len(deck.questions))
    if deck.skipped:
        size = Phrase("summary.some_left_out", cards=size, count=len(deck.skipped))
    dealt = deck.questions if len(deck.questions) > _PLENTY else deck.for_game(Random(0))
    green, yellow = (min(len(pile(dealt, side)), CARDS_IN_A_GAME) for side in Side)
    if not deck.questions or green == yellow == CARDS_IN_A_GAME:
        return Phrase("summary.full_game", size=size)
    key = "summary.short_game" if green == yellow else "summary.uneven_game"
    return Phrase(key, size=size, count=green, yellow=yellow)


def why_no_cards(deck: Deck) -> Phrase:
    skipped = [each for each in deck.skipped if each.where.key != SHEET]
    if not skipped:
        return Phrase("summary.no_question", what_works=WHAT_WORKS)
    # The reason that concerns a whole list comes last, and explains more than one row's.
    reason = skipped[0] if skipped[-1].entry and deck.as_material().drafts else skipped[-1]
    return Phrase("summary.all_left_out", place=reason.where, why=reason.why, what_works=WHAT_WORKS)


def refuse_foreign_script(deck: Deck) -> None:
    """A list in a script that the font lacks gets one message, not one for each row."""
    if deck.questions:
        return
    rows = [fit.missing_glyphs("".join(_texts(s.entry))) for s in deck.skipped if s.entry]
    scripts = [{_script(letter) for letter in row if letter.isalpha()} for row in rows]
    if len(rows) < 2 or not mostly(scripts):
        return
    counts = Counter(script for row in scripts for script in row)
    script = counts.most_common(1)[0][0]
    if script == "CJK" and counts.keys() & {"HIRAGANA", "KATAKANA"}:
        script = "HIRAGANA"
    if script not in _SHOWN:
        letter = next(letter for row in rows for letter in row if _script(letter) == script)
        name = _SCRIPTS.get(script, Phrase("summary.letters_like", letter=quoted(letter)))
        raise Fault(Phrase("summary.no_script", script=name))


def _texts(entry: Draft | Row) -> Iterator[str]:
    if isinstance(entry, Row):
        yield from (entry.first, entry.second)
    else:
        yield from (entry.text, *entry.right, *entry.wrong)


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").replace("-", " ").split()[0]
