"""What to tell the teacher about a deck as a whole."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from random import Random

from engine.cards import SLOTS, Side, pile
from engine.deal import CARDS_IN_A_GAME
from firmware.decks.deck import Deck
from firmware.decks.importing.formats.foreign import WHAT_WORKS
from firmware.decks.material import Draft, Row
from firmware.decks.text import counted
from firmware.display import fit
from firmware.errors import Fault

_SCRIPTS = {"HIRAGANA": "Japanese", "KATAKANA": "Japanese", "CJK": "Chinese", "HANGUL": "Korean"}


def summary(deck: Deck) -> str:
    """Such as "3 cards, 2 left out. A game has 3 cards, and its rating is scaled"."""
    text = counted(len(deck.questions), "card")
    if deck.skipped:
        text += f", {len(deck.skipped):,} left out"
    dealt = (
        deck.questions if len(deck.questions) > 10 * CARDS_IN_A_GAME else deck.for_game(Random(0))
    )
    green, yellow = (min(len(pile(dealt, side)), CARDS_IN_A_GAME) for side in Side)
    if not deck.questions or green == yellow == CARDS_IN_A_GAME:
        return f"{text}."
    length = counted(green, "card") + (f" on green and {yellow} on yellow" * (green != yellow))
    return f"{text}. A game has {length}, and its rating is scaled."


def why_no_cards(deck: Deck) -> str:
    drafts = deck.as_material().drafts
    if drafts and all(len(draft.right) + len(draft.wrong) < len(SLOTS) for draft in drafts):
        return (
            "gives no card: no question has eight answers, four right and four wrong. Add the "
            f"missing ones, in the file or on the deck page of “four-of-eight sim”. {WHAT_WORKS}"
        )
    if not deck.skipped:
        return f"gives no card: it holds no question. {WHAT_WORKS}"
    # What is said about a whole list comes last, and says the most.
    telling = deck.skipped[0] if drafts else deck.skipped[-1]
    return f"gives no card: {telling.where}: {telling.why}. {WHAT_WORKS}"


def refuse_foreign_script(deck: Deck) -> None:
    """A list in a script that the font lacks gets one message, not one for each row."""
    if deck.questions:
        return
    rows = [fit.missing_glyphs("".join(_texts(s.entry))) for s in deck.skipped if s.entry]
    scripts = [{_script(letter) for letter in row if letter.isalpha()} for row in rows]
    if len(rows) < 2 or sum(map(bool, scripts)) * 2 <= len(rows):
        return
    counts = Counter(script for row in scripts for script in row)
    script = counts.most_common(1)[0][0]
    if script == "Chinese" and "Japanese" in counts:
        script = "Japanese"
    if script not in ("Latin", "Greek", "Cyrillic"):
        raise Fault(
            f"gives no card: the font has no {script}. The display shows Latin, Greek and "
            "Cyrillic letters; use columns that are written in those."
        )


def _texts(entry: Draft | Row) -> Iterator[str]:
    if isinstance(entry, Row):
        yield from (entry.first, entry.second)
    else:
        yield from (entry.text, *entry.right, *entry.wrong)


def _script(letter: str) -> str:
    word = unicodedata.name(letter, "such letters").replace("-", " ").split()[0]
    return _SCRIPTS.get(word, word.title())
