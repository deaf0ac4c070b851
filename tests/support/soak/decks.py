"""The stall's two decks of six cards. A card's text tells its language and its right answers."""

from contextlib import closing

from firmware.decks.library import Library
from tests.decks.files import read
from tests.support.player import Player

CARDS, OUT_OF = 6, 24
TITLES = {"en": "Fish", "de": "Fische"}
_WORDS = {"en": ("Which live in tank", "Yes", "No"), "de": ("Was lebt in Becken", "Ja", "Nein")}


def install(state_dir):
    """The English one is then the deck in play."""
    for language, (question, right, wrong) in _WORDS.items():
        lines = ["format = 2", f'title = "{TITLES[language]}"', f'language = "{language}"']
        for number in range(1, CARDS + 1):
            lines += ["[[question]]", f'text = "{question} {number}?"']
            for key, word in (("right", right), ("wrong", wrong)):
                lines.append(f"{key} = {[f'{word} {number}{letter}' for letter in 'abcd']}")
        Library(state_dir).add(read("\n".join(lines), "deck.toml"))
    with closing(Player(state_dir)) as owner:
        owner.handheld.dealer.choose(TITLES["en"])


def language_of(question):
    return next(language for language, words in _WORDS.items() if question.startswith(words[0]))


def is_right(answer):
    return answer.split()[0] in ("Yes", "Ja")
