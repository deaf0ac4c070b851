"""A teacher's word list, whose cards have four corrections for a fact."""

from firmware.decks.cards.build import build_deck
from firmware.decks.material import Material, Row

PAIRS = [
    *("Tür = door", "Apfel = apple", "Hund = dog", "Katze = cat"),
    *("Haus = house", "Baum = tree", "Buch = book", "Stuhl = chair"),
]
WORD_LIST = build_deck("Words", Material(pairs=tuple(Row(*pair.split(" = ")) for pair in PAIRS)))
