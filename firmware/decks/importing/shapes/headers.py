"""The words that people put above their columns, in English and German."""

import re
from enum import Enum, auto


class ColumnRole(Enum):
    QUESTION = auto()
    RIGHT = auto()
    WRONG = auto()
    ANSWER = auto()
    SIDE = auto()
    TOPIC = auto()
    FACT = auto()
    ID = auto()
    PROBLEM = auto()


_ANSWER = "(answers?|options?|choices?|antwort(en|möglichkeit)?|auswahl)"
_ROLES = {
    ColumnRole.QUESTION: "questions?( ?text)?|frage(n|text|stellung)?|aufgabe|prompt|text",
    ColumnRole.RIGHT: f"(right|correct|true|richtige?|korrekte?|wahr)( ?{_ANSWER})?( numbers?)?"
    "|lösung(en)?|loesung(en)?|solutions?|(answer )?key",
    ColumnRole.WRONG: f"(wrong|incorrect|false|falsche?)( ?{_ANSWER})?|distractors?",
    ColumnRole.ANSWER: f"{_ANSWER}|[a-l]",
    ColumnRole.SIDE: "side|colou?r|seite|farbe",
    ColumnRole.TOPIC: "topic|subject|category|thema|fach|kategorie",
    ColumnRole.FACT: "fact|explanation|fakt|info|erklärung|erklaerung|wissenswertes",
    ColumnRole.ID: "card id",
    ColumnRole.PROBLEM: "left out because",
}
_PATTERNS = {role: re.compile(f"(?:{words})(?: [a-l])?") for role, words in _ROLES.items()}
_REMARK = re.compile(r"\([^()]*\)| [-–] .*")
_REMARKS = re.compile(
    "notes?|comments?|remarks?|examples?|tags?|notiz(en)?|(be|an)merkung(en)?|kommentare?|beispiele?"
)
_NUMBERING = re.compile(r"(.* )?(#|no\.?|nr\.?|number|nummer|id)", re.IGNORECASE)

# Words on one line translate each other: side by side they are vocabulary, not a header.
_LIST_HEADINGS = """
    word wort vokabel mot palabra
    term begriff
    translation übersetzung uebersetzung traduction traducción
    meaning bedeutung
    definition
    partner
    front vorderseite
    back rückseite
    question frage
    answer antwort
    left links
    right rechts
    source quelle
    target ziel
    expression ausdruck
    item element
    thing ding
    name
    symbol zeichen
    formula formel
    abbreviation abkürzung
    group gruppe
    category kategorie
    class klasse
    type typ art
    country land
    capital hauptstadt
    event ereignis
    year jahr
    date datum
    singular einzahl
    plural mehrzahl
    infinitive infinitiv
    past präteritum
    english englisch anglais inglés en
    german deutsch allemand alemán de
    french französisch français fr
    spanish spanisch español es
    italian italienisch italiano
    latin latein lateinisch
    greek griechisch ελληνικά
    russian russisch русский
    ukrainian ukrainisch українська
    polish polnisch polski
    dutch niederländisch nederlands
    portuguese portugiesisch português
    turkish türkisch türkçe
    swedish schwedisch svenska
    japanese japanisch
    chinese chinesisch
"""
_CONCEPTS = {
    word + ending: line
    for line in _LIST_HEADINGS.splitlines()
    for word in line.split()
    for ending in (("", "s", "n") if len(word) > 3 else ("",))
}


def words(heading: str) -> str:
    """A heading without case, numbers, signs and remarks like "- max 120 characters"."""
    return " ".join(re.findall(r"[^\W\d_]+", _REMARK.sub("", heading[:200]).lower()))


def role(heading: str) -> ColumnRole | None:
    if is_numbering(heading) and not _PATTERNS[ColumnRole.ID].fullmatch(words(heading)):
        return (
            ColumnRole.RIGHT if words(heading).startswith(("correct", "right", "richtig")) else None
        )
    name = words(heading)
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(name)), None)


def is_numbering(heading: str) -> bool:
    return bool(_NUMBERING.fullmatch(heading[:200]))


def is_remark(heading: str) -> bool:
    return bool(_REMARKS.fullmatch(words(heading)))


def are_list_headings(cells: list[str]) -> bool:
    """Whether at least two cells are known headings, and not translations of each other."""
    return len(set(map(_concept, cells)) - {None}) > 1


def _concept(heading: str) -> str | None:
    """Of "German word" it is German."""
    parts = words(heading).split()
    known = (_CONCEPTS.get(part) for part in parts if len(parts) == 1 or len(part) > 3)
    is_short = len(parts) <= 2 and not re.search(r"\d", _REMARK.sub("", heading[:200]))
    return next(filter(None, known), None) if is_short else None
