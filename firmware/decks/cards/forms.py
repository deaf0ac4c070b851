"""What a cell looks like to a player who does not know its language."""

import re
from collections.abc import Sequence
from enum import IntEnum

from firmware.decks.cards.numbers import amount, is_date
from firmware.decks.text import STRESS_MARK, key, without_asides


class Form(IntEnum):
    """Where the two sides of a pair differ, the later form says more."""

    WORD = 0
    PHRASE = 1
    NOUN = 2
    VERB = 3
    SENTENCE = 4
    QUESTION = 5
    NUMBER = 6
    DATE = 7


# English, German, French, Spanish, Italian, Portuguese, Dutch and Greek.
_ARTICLES = (
    "the|an?|der|die|das|eine?|l[ae]s?|une?|el|los|un[ao]s?|il|gli|uma?|het|een|η|το|τα|ο|οι"
)
_ALSO_OTHER_WORDS = "i|lo|os?|as|de|des|du"
_ARTICLE = re.compile(rf"(?:{_ARTICLES}) |(?:l|un)'|(?:{_ALSO_OTHER_WORDS}) (?=\S+$)")
_LINK = re.compile(r" (?:of|d[eiuoa]|de[sl]|de la|à)(?= )")
_GENDER = re.compile(r"[ (\[,](?:n?[mf]|nt?|pl|[mf]pl|noun)(?:[.)\]]|$)|, ?(?:der|die|das)$")
_VERB = re.compile(r"\(?(?:to(?! (?:the|an?|my|your)\b)|sich|se|jdn|jdm|etw|att|å)[.)]? |s'\w+r\b")
_VERB_NOTE = re.compile(r"[(\[](?:v[bti]?|verb|to|sich)\.?[)\]]|^er(?:/|, )sie|^he(?:/|, )she")
_TO = re.compile(r"^to |\(to\)", re.I)
# German and Dutch, Latin and its heirs, Slavic, and Greek.
_INFINITIVES = tuple(
    map(
        re.compile,
        (
            r"(?:^| )(?:[a-zäöüß]{2,}e[lr]?n|sein|tun|zijn)$",
            r"^(?:[a-zà-ÿ]{2,}(?:[aeií]r|re|[aei]rs[ei])|[sv]er|ir|esse)\b",
            r"^[^\W\dA-ZА-Я]+(?:ть|ти|чь|ться|ć)\b",
            r"^\w+(?:[ωώ]|μαι)\b",
        ),
    )
)
_FEWEST_VERBS = 0.15
"""Of the rows that may be verbs. If fewer end alike, it is by chance."""
_ALTERNATIVES = re.compile(r"[,;|]| / ")
_LEAD_IN = re.compile(r"^(?:(?:hat|ist)\W+)+|^(?:to|sich|se) ")
_LONGEST_NOUN, _LONGEST_TERM = 3, 4
"""In words, with the article."""


def form(text: str) -> Form:
    bare = without_asides(text) or text
    if amount(bare):
        return Form.DATE if is_date(bare) else Form.NUMBER
    if bare.endswith("?"):
        return Form.QUESTION
    whole = key(text).replace(STRESS_MARK, "")
    parts = _ALTERNATIVES.split(key(bare).replace(STRESS_MARK, ""))
    head = parts[0].strip()
    words = _LINK.sub("", head).count(" ") + 1
    if bare.endswith((".", "!")) and bare[0].isupper() and words > 1 and not _GENDER.search(whole):
        return Form.SENTENCE
    if _VERB.match(head) or _VERB_NOTE.search(whole):
        return Form.VERB
    if any(part.strip().count(" ") >= _LONGEST_TERM for part in parts):
        return Form.PHRASE
    if (_ARTICLE.match(head) and words <= _LONGEST_NOUN) or _GENDER.search(whole):
        return Form.NOUN
    return Form.PHRASE if " " in head else Form.WORD


def kinds(rows: Sequence[tuple[str, str]], forms: Sequence[tuple[Form, Form]]) -> list[Form]:
    """Each pair's kind, from the forms of its sides and from how the list writes its words."""
    nouns = [sides for sides in forms if Form.NOUN in sides]
    if 2 * nouns.count((Form.NOUN, Form.NOUN)) > len(nouns):
        forms = list(map(_by_both_articles, rows, forms))
    found = [_kind(row, sides) for row, sides in zip(rows, forms, strict=True)]
    unsure = {
        number: rows[number]
        for number, sides in enumerate(forms)
        if found[number] is Form.VERB or max(found[number], *sides) <= Form.PHRASE
    }
    for number in _verbs(unsure):
        found[number] = Form.VERB
    return found


def _by_both_articles(row: tuple[str, str], sides: tuple[Form, Form]) -> tuple[Form, Form]:
    """In a list whose nouns have two articles, "la semaine dernière = last week" is no noun."""
    if min(sides) is not Form.PHRASE or max(sides) > Form.NOUN:
        return sides
    is_noun = all(_ARTICLE.match(key(text)) for text in row)
    return (Form.NOUN, Form.NOUN) if is_noun else (Form.PHRASE, Form.PHRASE)


def _kind(row: tuple[str, str], sides: tuple[Form, Form]) -> Form:
    """So "l'eau = water" and "Eis = ice cream" are nouns, and "vite = in a hurry" is a word."""
    plain, telling = sorted(sides)
    if telling in (Form.NOUN, Form.VERB, Form.NUMBER, Form.DATE):
        return telling
    if plain is not Form.WORD:
        return Form.PHRASE
    has_one_capital = row[0][0].isupper() != row[1][0].isupper()  # as a German noun has
    is_short = all(_head(text).count(" ") < _LONGEST_NOUN for text in row)
    return Form.NOUN if has_one_capital and is_short else Form.WORD


def _verbs(rows: dict[int, tuple[str, str]]) -> set[int]:
    """Many a word ends as verbs do, such as "offen". So all columns that show verbs must agree."""
    enough = _FEWEST_VERBS * len(rows)
    if sum(bool(_TO.search(text)) for row in rows.values() for text in row) >= enough:
        return set()  # this list marks its verbs
    fewer, more = sorted(
        (_infinitives({n: row[side] for n, row in rows.items()}) for side in (0, 1)), key=len
    )
    if len(more) < max(2, enough):
        return set()
    return more & fewer if 2 * len(fewer) >= len(more) else more


def _infinitives(column: dict[int, str]) -> set[int]:
    """A column is in one language: that which finds the most."""
    heads = {number: _head(text) for number, text in column.items()}
    short = {number: head for number, head in heads.items() if head.count(" ") < _LONGEST_NOUN}
    return max(
        ({n for n, head in short.items() if language.search(head)} for language in _INFINITIVES),
        key=len,
    )


def _head(text: str) -> str:
    """The first of its meanings, without notes."""
    return _ALTERNATIVES.split(without_asides(text).replace(STRESS_MARK, ""))[0].strip()


def shared_initial(first: str, second: str) -> str:
    """The letter that both start with, as do "singen" and "sang" or "hat gesungen"."""
    one, other = (_LEAD_IN.sub("", _without_article(key(text))) for text in (first, second))
    letter = one[:1]
    return letter if letter.isalpha() and other.startswith((letter, f"ge{letter}")) else ""


def _without_article(text: str) -> str:
    return text[found.end() :] if (found := _ARTICLE.match(text)) else text
