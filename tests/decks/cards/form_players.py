"""Players who know no word, and see only form. They share no code with the dealer."""

import re
from collections import Counter
from math import log
from statistics import median

ARTICLES = {"the", "a", "an", "der", "die", "das", "le", "la", "les", "el", "il", "un", "une"}


def features(text):
    words = text.lower().split()
    return (
        (len(words) > 1 and words[0] in ARTICLES) or words[0].startswith("l'"),
        bool(re.search(r"\d", text)),
        len(words) > 3,
        text.endswith("?"),
    )


def kind_of(first, second):
    """A rough one, for lists that come without labels."""
    first, second = (re.sub(r" \(.*?\)", "", text) for text in (first, second))
    article, digits, long, _ = map(any, zip(features(first), features(second), strict=True))
    verb = first.startswith("to ") or second.startswith("to ")
    phrase = long or (" " in first and " " in second)
    named = {"number": digits, "verb": verb, "noun": article and not long, "phrase": phrase}
    return next((name for name, found in named.items() if found), "word")


def by_length(pairs):
    ratios = [log(len(first) / len(second)) for first, second in pairs]
    return [abs(ratio - median(ratios)) for ratio in ratios]


def by_form(pairs):
    """Doubts a pair whose sides differ in article, "to", digits or length."""

    def doubt(first, second):
        verb = " " not in first and first.endswith(("n", "er", "ir", "re")) and first.islower()
        differ = sum(a != b for a, b in zip(features(first), features(second), strict=True))
        return differ + (second.startswith("to ") != verb)

    return [doubt(*pair) + gap / 2 for pair, gap in zip(pairs, by_length(pairs), strict=True)]


def by_initial(pairs):
    return [first[0].lower() != second[0].lower() for first, second in pairs]


def by_odd_kinds(pairs):
    """Trusts a pair that is the only one of its kind on the card."""
    kinds = [kind_of(*pair) for pair in pairs]
    return [kinds.count(kind) for kind in kinds]


def by_repeats(pairs):
    uses = Counter(word for pair in pairs for word in set(pair))
    return [uses[first] + uses[second] for first, second in pairs]


PLAYERS = (by_form, by_length, by_odd_kinds, by_repeats)


def average(player, cards, rng):
    """How many right answers of a game's 40 the player keeps. Guessing keeps 20."""
    kept = 0
    for card in cards:
        answers = rng.sample(card.right + card.wrong, 8)
        doubts = player([answer.split(" = ", 1) for answer in answers])
        trusted = sorted(range(8), key=doubts.__getitem__)[:4]
        kept += sum(answers[place] in card.right for place in trusted)
    return 10 * kept / len(cards)
