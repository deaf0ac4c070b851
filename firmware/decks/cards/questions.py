"""Sorts a deck's questions: a card of their own, a share of a card of statements, or left out."""

from collections.abc import Iterator, Sequence

from engine.cards import Question
from firmware.base.words import Phrase
from firmware.decks.cards.choices import LoneOptions, is_choice, options_of
from firmware.decks.cards.mixing import ON_A_CARD
from firmware.decks.cards.planning import Cards
from firmware.decks.cards.recipes import Written
from firmware.decks.cards.statements import statement_cards
from firmware.decks.cards.written import card_id, judge
from firmware.decks.deck import Skipped
from firmware.decks.material import Draft, FilePlace


def question_cards(
    drafts: Sequence[Draft], ask: str, match_case: bool
) -> tuple[Cards, list[Draft]]:
    """The cards, and what the first of them were written as. `ask` heads those of statements."""
    cards, sources = Cards(), []
    choices: list[tuple[Draft, LoneOptions]] = []
    places: dict[str, FilePlace] = {}
    for draft in drafts:
        verdict = options_of(draft, match_case) if is_choice(draft) else judge(draft, match_case)
        if not isinstance(verdict, Question | LoneOptions):
            cards.skipped.append(Skipped.of(draft, verdict))
        elif (name := card_id(draft)) in places:
            why = "left_out.same_id" if draft.id else "left_out.repeats"
            cards.skipped.append(Skipped.of(draft, Phrase(why, place=places[name].phrase())))
        else:
            places[name] = draft.where
            if isinstance(verdict, LoneOptions):
                choices.append((draft, verdict))
            else:
                cards.recipes.append(Written.of(verdict))
                cards.listed.append(verdict)
                sources.append(draft)
    if len(choices) >= ON_A_CARD:
        cards.extend(statement_cards(choices, drafts, ask, match_case))
    else:
        cards.skipped.extend(_too_few([draft for draft, _ in choices], len(sources), match_case))
    order = {id(draft): number for number, draft in enumerate(drafts)}
    cards.skipped.sort(key=lambda skipped: order[id(skipped.entry)])
    return cards, sources


def _too_few(choices: list[Draft], written: int, match_case: bool) -> Iterator[Skipped]:
    """A short question among full ones is more likely unfinished, and is told what it lacks."""
    few = Phrase("left_out.few_choices", count=len(choices), needed=ON_A_CARD)
    for draft in choices:
        lack = judge(draft, match_case)
        assert not isinstance(lack, Question)
        yield Skipped.of(draft, few if len(choices) > max(written, 1) else lack)
