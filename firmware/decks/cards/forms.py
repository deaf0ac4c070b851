"""What a cell looks like to a player who does not know its language."""

import re
from enum import IntEnum

from firmware.decks.cards.numbers import amount
from firmware.decks.text import STRESS_MARK, key, without_asides


class Form(IntEnum):
    """Where the two sides of a pair differ, the later form says more."""

    WORD = 0
    INFINITIVE = 1
    """A single word that ends as verbs do. So do many that are none."""
    PHRASE = 2
    NOUN = 3
    VERB = 4
    SENTENCE = 5
    QUESTION = 6
    NUMBER = 7


# English, German, French, Spanish, Italian, Portuguese, Dutch and Greek.
_ARTICLES = (
    "the|an?|der|die|das|eine?|l[ae]s?|une?|el|los|un[ao]s?|il|gli|uma?|het|een|η|το|τα|ο|οι"
)
_ALSO_OTHER_WORDS = "i|lo|os?|as|de|des|du|en|ett"
_ARTICLE = re.compile(rf"(?:{_ARTICLES}) |(?:l|un)'|(?:{_ALSO_OTHER_WORDS}) (?=\S+$)")
_LINK = re.compile(r" (?:of|d[eiuoa]|de[sl]|de la|à)(?= )")
_GENDER = re.compile(r"[ (\[,](?:n?[mf]|nt?|pl|[mf]pl|noun)(?:\.|[)\]])|, ?(?:der|die|das)$")
_VERB = re.compile(r"\(?(?:to(?! (?:the|an?|my|your)\b)|sich|se|jdn|jdm|etw|att|å)[.)]? |s'\w+r\b")
_VERB_NOTE = re.compile(r"[(\[](?:v[bti]?|verb|to|sich)\.?[)\]]")
_INFINITIVE = re.compile(r"\w{2}(?:en|e[lr]n|[aei]r|re|[aei]r(?:se|si)|ть|ться|ω)$")
_ALTERNATIVES = re.compile(r"[,;|]| / ")
_LEAD_IN = re.compile(r"^(?:(?:hat|ist)\W+)+|^(?:to|sich|se) ")
_LONGEST_NOUN = 3
_LONGEST_TERM = 4


def form(text: str) -> Form:
    bare = without_asides(text) or text
    if amount(bare):
        return Form.NUMBER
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
    if " " in head:
        return Form.PHRASE
    return Form.INFINITIVE if bare.islower() and _INFINITIVE.search(head) else Form.WORD


def kind(first: Form, second: Form) -> Form:
    """A pair's, from its sides: "l'eau = water" is a noun, and "Eis = ice cream" is a word."""
    plain, telling = sorted((first, second))
    if telling in (Form.NOUN, Form.VERB, Form.NUMBER) or plain is Form.QUESTION:
        return telling
    if plain is telling is Form.INFINITIVE:
        return Form.VERB
    return Form.WORD if plain <= Form.INFINITIVE else Form.PHRASE


def shared_initial(first: str, second: str) -> str:
    """The letter that both start with, as do "singen" and "sang" or "hat gesungen"."""
    one, other = (_LEAD_IN.sub("", _without_article(key(text))) for text in (first, second))
    letter = one[:1]
    return letter if letter.isalpha() and other.startswith((letter, f"ge{letter}")) else ""


def _without_article(text: str) -> str:
    return text[found.end() :] if (found := _ARTICLE.match(text)) else text
