"""The headings of a sheet of questions: ours, those of quiz tools, and what people type."""

import re
from enum import Enum

from firmware.decks.importing.shapes import own
from firmware.decks.importing.shapes.known import is_numbering, words


class ColumnRole(Enum):
    """Its value is its name in headings.toml, if our exports have such a column."""

    QUESTION = "question"
    RIGHT = "right"
    WRONG = "wrong"
    ANSWER = "answer"
    SIDE = "side"
    TOPIC = "topic"
    FACT = "fact"
    ID = "id"
    PROBLEM = "problem"


QUESTION, ANSWER = ColumnRole.QUESTION, ColumnRole.ANSWER
RIGHT, WRONG = ColumnRole.RIGHT, ColumnRole.WRONG

_GERMAN_QUESTION = "(quiz)?frage(n|text|stellung)?|aufgabe"
_ANSWER = (
    "(ans(wers?)?|opt(ions?|ionen)?|choices?|alternatives?|antwort(en|möglichkeit(en)?)?|auswahl"
    "|respuestas?|opci[oó]n|r[eé]ponses?|choix|proposition)( ?(text|option|choice)s?)?"
)
_PLACE = "(number|nummer|nr|no|index|idx|letter|buchstabe|key|id)s?"
_PATTERNS = {
    QUESTION: f"(quiz )?questions?( ?(text|title|stem))?|prompt|text"
    f"|{_GERMAN_QUESTION}|preguntas?|enunciado|énoncé",
    RIGHT: f"(is )?(right|correct|true|richtige?|korrekte?|wahr|bonnes?)( ?{_ANSWER})?"
    f"( ?{_PLACE})?|{_ANSWER}( ?{_PLACE}| correct[ae]?s?)|correcta"
    "|l(ö|oe)sung(en)?|soluci[oó]n|solutions?|key",
    WRONG: f"(wrong|incorrect|false|fake|falsche?|mauvaises?)( ?{_ANSWER})?"
    f"|distra[ck]tor(s|en)?|({_ANSWER} )?(incorrect[ae]s?|fausses?)",
    ANSWER: f"{_ANSWER}|[a-l]",
    ColumnRole.SIDE: "side|colou?r|seite|farbe",
    ColumnRole.TOPIC: "topic|subject|category|thema|fach|kategorie|tema|categoría|thème|catégorie",
    ColumnRole.FACT: "fact|(answer )?explanation|fakt|info|erkl(ä|ae)rung|wissenswertes"
    "|begr(ü|ue)ndung|explica[ct]i[oó]n",
}
_ROLES = {role: re.compile(f"(?:{names})(?: ?[a-l])?") for role, names in _PATTERNS.items()}
_LABEL = re.compile(r"\d+|(?<![^\W\d_])[a-l]\b|(?<=[a-z]{2})[A-L]\b|(?<![^\W\d_])[A-L]\b")
_SAYS_PLACES = re.compile(rf"\(s\)|#|(\b|_){_PLACE}\b|Index|Number", re.IGNORECASE)


def role(heading: str) -> ColumnRole | None:
    name = words(heading)
    found = next((role for role in ColumnRole if role.value == own.name_of(heading)), None)
    found = found or next((role for role, names in _ROLES.items() if names.fullmatch(name)), None)
    # "Question #" counts the rows, but "Correct #" is a key.
    return None if is_numbering(heading) and found not in (RIGHT, ColumnRole.ID) else found


def label(heading: str) -> str:
    """The number or letter of "Answer 2" or "option_b", in a form that sorts; else ""."""
    found = _LABEL.search(re.split(r" [-–] | \(..", heading)[0])
    return found[0].lower().zfill(3) if found else ""


def is_german(question_heading: str) -> bool:
    return bool(re.fullmatch(_GERMAN_QUESTION, words(question_heading)))


def promises_places(key_heading: str) -> bool:
    """Whether it asks for numbers, as "Correct answer(s)" of Kahoot and Blooket does."""
    return bool(_SAYS_PLACES.search(key_heading))
