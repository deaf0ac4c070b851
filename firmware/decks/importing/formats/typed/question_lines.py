"""Cards that are typed as a line "Q: …" and a line "A: …"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from firmware.base.words import Phrase
from firmware.decks.importing.formats.typed import headings
from firmware.decks.importing.formats.typed.broken_lines import continues
from firmware.decks.importing.formats.typed.markdown import plain
from firmware.decks.importing.shares import NEARLY_ALL
from firmware.decks.importing.table import Line, collect

_LEAD = r"\s*(?:\d+[.)]|[-*•]|#+)?\s*"
_NUMBER = r" ?\d*(?:\s?[:.)]| [-–] )"
_QUESTIONS = (
    "Q|Question|F|Frage|P|Pregunta|Pergunta|Domanda|Vraag|Вопрос"
    "|Front|Vorderseite|Term|Begriff|Word|Wort"
)
_ANSWERS = (
    "A|Ans|Answer|Antwort|Lösung|R|Réponse|Respuesta|Resposta|Risposta|Antwoord|Ответ"
    "|Back|Rückseite|Definition|Meaning|Bedeutung"
)
_QUESTION = re.compile(rf"{_LEAD}({_QUESTIONS}){_NUMBER}", re.IGNORECASE)
_ANSWER = re.compile(rf"{_LEAD}({_ANSWERS}){_NUMBER}", re.IGNORECASE)
_ANSWER_IN_THE_LINE = re.compile(rf"[\s,;|]\s?(?:{_ANSWERS}) ?\d*:")
_OPTION = re.compile(rf"{_LEAD}[B-E][:.)]\s", re.IGNORECASE)
_MOST_LINES_A_CARD = 8
_FEWEST_FRAMED = 3


def is_questions(sample: Sequence[str]) -> bool:
    """One label must repeat, since "F: force" and "P: power" are entries."""
    parts = [part for line in _with_labels(sample) for part in _parts(line)]
    uses = (Counter(m[1] for m in map(mark.match, parts) if m) for mark in (_QUESTION, _ANSWER))
    least = max(2, len(parts) / _MOST_LINES_A_CARD)
    return all(max(labels.values(), default=0) >= least for labels in uses)


def read(lines: Sequence[str]) -> tuple[Sequence[Line], Sequence[Line]]:
    """A row for each card, and the titles."""
    cards: list[Line] = []
    titles = []
    is_open = False
    lines = _with_labels(lines)
    frame = _frame(lines)
    for number, line in enumerate(lines, 1):
        for text in _parts(line):
            if label := _QUESTION.match(text):
                cards.append(Line(number, (text[label.end() :],)))
                is_open = True
            elif label := _ANSWER.match(text):
                _answer(cards, number, text[label.end() :], is_open)
                is_open = True
            elif not text or headings.is_rule(text):
                is_open = False
            elif is_open and not headings.is_comment(line) and text not in frame:
                heads_a_card = _QUESTION.match(plain("".join(lines[number : number + 1])))
                if not _go_on(cards, text, bool(heads_a_card) or headings.names_a_section(text)):
                    titles.append(Line(number, (text,)))
            else:
                titles.append(Line(number, (text,)))
                is_open = False
    return collect(cards), collect(titles)


def _frame(lines: Sequence[str]) -> set[str]:
    """Lines that come with nearly every card, such as START and END."""
    texts = [plain(line).strip() for line in lines]
    cards = sum(bool(_QUESTION.match(text)) for text in texts)
    # Below a bare "Answer:" stands the answer, however often it is "Yes".
    counts = Counter(b for a, b in pairwise(["", *texts]) if not a.endswith(":"))
    least = max(_FEWEST_FRAMED, NEARLY_ALL * cards)
    return {text for text, count in counts.items() if count >= least and not _OPTION.match(text)}


def _with_labels(lines: Sequence[str]) -> Sequence[str]:
    """Where only the answers are labelled, and with a word, a question stands above each."""
    if any(_QUESTION.match(plain(line)) for line in lines):
        return lines
    labelled, start = list(lines), None
    for number, line in enumerate(map(plain, lines)):
        if label := _ANSWER.match(line):
            if start is not None and len(label[1]) > 1:
                labelled[start] = f"Q: {lines[start]}"
            start = None
        elif line.strip() and (start is None or not continues(line, lines[start])):
            start = number
    return labelled


def _parts(line: str) -> Iterator[str]:
    """A line may hold both the question and its answer."""
    line = plain(line).strip()
    answer = _ANSWER_IN_THE_LINE.search(line) if _QUESTION.match(line) else None
    if answer:
        yield from (line[: answer.start()].rstrip(",;| "), line[answer.start() + 1 :])
    else:
        yield line


def _answer(cards: list[Line], number: int, text: str, is_open: bool) -> None:
    if cards and len(cards[-1].cells) == 1:
        cards[-1] = cards[-1].with_cell(1, text)
    elif is_open:
        cards[-1] = cards[-1]._replace(doubt=Phrase("bad_cell.several_answers"))
    else:
        cards.append(Line(number, ("", text)))


def _go_on(cards: list[Line], text: str, may_be_a_heading: bool) -> bool:
    """Add a line without a label to the last card, unless it is a heading above the next."""
    card = cards[-1]
    *_, last = card.cells
    if _OPTION.match(text):
        cards[-1] = card._replace(doubt=Phrase("bad_cell.several_answers"))
    elif len(card.cells) == 1 or not last.strip() or not may_be_a_heading or continues(text, last):
        cards[-1] = card.with_cell(len(card.cells) - 1, f"{last} {text}")
    else:
        return False
    return True
