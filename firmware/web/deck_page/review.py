"""What the page shows of a deck and of the card being written. All checks are made here."""

import base64
import io
from collections.abc import Container, Sequence

from PIL.Image import Image

from engine.cards import RIGHT_ANSWERS, Question
from firmware.base.words import ENGLISH, Phrase, say
from firmware.decks import native
from firmware.decks.cards import pairs, statements
from firmware.decks.cards.choices import LoneOptions, is_choice, options_of
from firmware.decks.cards.groups import member_problem, question_text
from firmware.decks.cards.mixing import ON_A_CARD
from firmware.decks.cards.written import judge
from firmware.decks.deck import Deck
from firmware.decks.importing.report import summary, why_no_cards
from firmware.decks.material import Draft, Problem, Row
from firmware.decks.text import distinct, spelling, tidy
from firmware.display import fit, preview
from firmware.web.deck_page.refusal import Json

CARDS_AT_ONCE = 12
_MOST_SKIPPED = 500
_PAGES_OF_A_SHORT_CARD = 2


def review(deck: Deck, language: str, start: int = 0) -> Json:
    """An `entry` is the list and the index in the deck's document that a card or fault is from.

    `statements` are the indexes of the questions that play, but have no card of their own.
    """
    material = deck.as_material()
    lists: dict[str, Sequence[Draft | Row]] = {
        "question": material.drafts,
        "pairs": material.pairs,
        "members": material.members,
    }
    entries = {id(e): [name, n] for name, found in lists.items() for n, e in enumerate(found)}
    shown = {id(skipped.entry) for skipped in deck.skipped} | set(map(id, deck.sources))
    no_cards = entries and not deck.questions

    def card(number: int) -> Json:
        entry = entries[id(deck.sources[number])] if number < len(deck.sources) else None
        brief = _card(deck.questions[number], language or deck.language or ENGLISH, in_brief=True)
        return brief | {"entry": entry}

    return {
        "summary": summary(deck),
        "problem": Phrase("deck_api.no_cards", fault=why_no_cards(deck)) if no_cards else "",
        "ask": material.ask,
        "count": len(deck.questions),
        "cards": list(map(card, range(len(deck.questions))[start : start + CARDS_AT_ONCE])),
        "statements": [n for n, draft in enumerate(material.drafts) if id(draft) not in shown],
        "left_out": len(deck.skipped),
        "skipped": [
            {"where": skipped.where, "why": skipped.why, "entry": entries.get(id(skipped.entry))}
            for skipped in deck.skipped[:_MOST_SKIPPED]
        ],
    }


def preview_entry(
    kind: str,
    entry: object,
    ask: str,
    language: str,
    match_case: bool = False,
    short_questions: int = 0,
) -> Json:
    """The card as far as it is written, with stand-ins for what is missing or cannot be shown.

    `short_questions` is how many of the deck's questions have too few answers for a card.
    """
    language, note = language or ENGLISH, None
    verdict: Question | Problem | None
    if kind == "question":
        draft = native.read_draft(entry)
        verdict = judge(draft, match_case)
        if is_choice(draft) and not isinstance(verdict, Question):
            note = Phrase("deck_api.as_statement", count=ON_A_CARD)
            if short_questions >= ON_A_CARD:
                draft, verdict = _as_statements(draft, language, match_case)
    elif kind == "pairs":
        row = native.read_row(entry)
        draft = Draft(tidy(ask), (pairs.written(row.first, row.second),))
        verdict = pairs.pair_problem(row)
    else:
        row = native.read_row(entry)
        draft = Draft(question_text(tidy(ask), row.second), (row.first,))
        verdict = member_problem(row)
    if isinstance(verdict, Question):
        return _card(verdict, language) | {"problem": ""}
    question = _with_stand_ins(draft, language)
    stand_ins = {*question.right, *question.wrong} - {*draft.right, *draft.wrong}
    card = _card(question, language, without=stand_ins)
    return card | {"problem": verdict or "", "note": note or ""}


def _as_statements(draft: Draft, language: str, match_case: bool) -> tuple[Draft, Problem]:
    """A card with every statement of the question. In a game, a card has only one of them."""
    options = options_of(draft, match_case)
    found = options if isinstance(options, LoneOptions) else LoneOptions(draft.right, draft.wrong)
    right, wrong = (tuple(statements.written(draft.text, o) for o in part) for part in found)
    card = Draft(say(language, "ask.statements"), right, wrong)
    return card, "" if isinstance(options, LoneOptions) else options


def _with_stand_ins(draft: Draft, language: str) -> Question:
    taken: set[str] = set()

    def four(stand_in: str, answers: Sequence[str]) -> tuple[str, ...]:
        usable = [answer for answer in answers if not fit.text_problem(answer, fit.LONGEST_ANSWER)]
        stand_ins = [say(language, stand_in, number=len(usable) + n) for n in range(1, 13)]
        free = [t for t in distinct(usable + stand_ins, spelling) if spelling(t) not in taken]
        taken.update(map(spelling, free[:RIGHT_ANSWERS]))
        return tuple(free[:RIGHT_ANSWERS])

    text = "" if fit.text_problem(draft.text) else draft.text
    right, wrong = four("stand_in.right", draft.right), four("stand_in.wrong", draft.wrong)
    return Question("preview", text or say(language, "stand_in.question"), right, wrong)


def _card(
    question: Question, language: str, in_brief: bool = False, without: Container[str] = ()
) -> Json:
    """In brief, a card of many pages has only the picture of its overview."""
    pages = preview.pictures(question, language, checked=True, without=without)
    shown = pages[-1:] if in_brief and len(pages) > _PAGES_OF_A_SHORT_CARD else pages
    return {
        "text": question.text,
        "right": question.right,
        "wrong": question.wrong,
        "pages": len(pages),
        "pictures": list(map(data_url, shown)),
    }


def data_url(image: Image) -> str:
    png = io.BytesIO()
    image.save(png, "PNG")
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
