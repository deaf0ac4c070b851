"""What the page shows of a deck and of the card being written. All checks are made here."""

import base64
import io
from collections.abc import Sequence

from engine.cards import RIGHT_ANSWERS, Question
from firmware.base.words import ENGLISH, Phrase, say
from firmware.decks import native
from firmware.decks.cards.groups import member_problem, question_text
from firmware.decks.cards.pairs import pair_problem, written
from firmware.decks.cards.written import judge
from firmware.decks.deck import Deck
from firmware.decks.importing.report import summary, why_no_cards
from firmware.decks.material import Draft, Row
from firmware.decks.text import distinct, key, tidy
from firmware.display import fit, preview
from firmware.web.deck_page.refusal import Json

CARDS_AT_ONCE = 12
_MOST_SKIPPED = 500


def review(deck: Deck, language: str, start: int = 0) -> Json:
    """An `entry` is the list and the index in the deck's document that a card or fault is from."""
    material = deck.as_material()
    language = language or material.language or ENGLISH
    lists: dict[str, Sequence[Draft | Row]] = {
        "question": material.drafts,
        "pairs": material.pairs,
        "members": material.members,
    }
    entries = {id(e): [name, n] for name, found in lists.items() for n, e in enumerate(found)}
    left_out = {id(skipped.entry) for skipped in deck.skipped}
    sources = [entries[id(draft)] for draft in material.drafts if id(draft) not in left_out]
    no_cards = entries and not deck.questions
    return {
        "summary": summary(deck),
        "problem": Phrase("deck_api.no_cards", fault=why_no_cards(deck)) if no_cards else "",
        "count": len(deck.questions),
        "cards": [
            _card(deck.questions[n], language) | {"entry": sources[n] if n < len(sources) else None}
            for n in range(len(deck.questions))[start : start + CARDS_AT_ONCE]
        ],
        "left_out": len(deck.skipped),
        "skipped": [
            {"where": skipped.where, "why": skipped.why, "entry": entries.get(id(skipped.entry))}
            for skipped in deck.skipped[:_MOST_SKIPPED]
        ],
    }


def preview_entry(kind: str, entry: object, ask: str, language: str) -> Json:
    """The card as far as it is written, with stand-ins for what is missing or does not fit."""
    language = language or ENGLISH
    if kind == "question":
        draft = native.read_draft(entry)
        verdict = judge(draft)
        problem = None if isinstance(verdict, Question) else verdict
    elif kind == "pairs":
        row = native.read_row(entry)
        draft, problem = Draft(tidy(ask), (written(row.first, row.second),)), pair_problem(row)
    else:
        row = native.read_row(entry)
        draft = Draft(question_text(tidy(ask), row.second), (row.first,))
        problem = member_problem(row)
    complete = verdict if kind == "question" and isinstance(verdict, Question) else None
    question = complete or _with_stand_ins(draft, language)
    return _card(question, language) | {"problem": problem or ""}


def _with_stand_ins(draft: Draft, language: str) -> Question:
    taken: set[str] = set()

    def four(stand_in: str, answers: Sequence[str]) -> tuple[str, ...]:
        usable = [answer for answer in answers if not fit.text_problem(answer)]
        stand_ins = [say(language, stand_in, number=len(usable) + n) for n in range(1, 13)]
        free = [text for text in distinct(usable + stand_ins) if key(text) not in taken]
        taken.update(map(key, free[:RIGHT_ANSWERS]))
        return tuple(free[:RIGHT_ANSWERS])

    text = "" if fit.text_problem(draft.text) else draft.text
    right, wrong = four("stand_in.right", draft.right), four("stand_in.wrong", draft.wrong)
    return Question("preview", text or say(language, "stand_in.question"), right, wrong)


def _card(question: Question, language: str) -> Json:
    pictures = []
    for image in preview.pictures(question, language, checked=True):
        png = io.BytesIO()
        image.save(png, "PNG")
        pictures.append(f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}")
    return {
        "text": question.text,
        "right": question.right,
        "wrong": question.wrong,
        "pictures": pictures,
    }
