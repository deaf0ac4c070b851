"""From material to a deck: what can be played, and what was left out."""

from dataclasses import replace
from random import Random

from engine.cards import Question
from firmware.base.words import ENGLISH, Phrase, say
from firmware.decks.cards.groups import GroupCards
from firmware.decks.cards.pairs import PairCards
from firmware.decks.cards.recipes import Written
from firmware.decks.cards.written import written_questions
from firmware.decks.deck import Deck
from firmware.decks.material import Material
from firmware.display import fit
from firmware.errors import Fault, quoted


def build_deck(title: str, material: Material, language: str = ENGLISH) -> Deck:
    """The deck may have no card. `language` words the question of a list that has none."""
    written, skipped = written_questions(material.drafts)
    if not (material.pairs or material.members):
        return Deck(
            title,
            tuple(written),
            tuple(skipped),
            material=replace(material, ask=""),
            recipes=tuple(map(Written, written)),
        )

    ask = _checked_ask(material, language)
    cards = PairCards(material.pairs, ask) if material.pairs else GroupCards(material.members, ask)

    def dealer(rng: Random) -> tuple[Question, ...]:
        return (*written, *cards.deal(rng))

    return Deck(
        title,
        (*written, *cards.listed),
        (*skipped, *cards.skipped),
        material=replace(material, ask=ask),
        dealer=dealer,
        recipes=tuple(map(Written, (*written, *cards.listed))),
    )


def _checked_ask(material: Material, language: str) -> str:
    ask = material.ask or say(language, "ask.pairs" if material.pairs else "ask.groups", group="{}")
    if material.members and "{}" not in ask:
        raise Fault(Phrase("shapes.ask_without_group", ask=quoted(ask)))
    if problem := fit.page_problem(ask.replace("{}", "") if material.members else ask):
        raise Fault(Phrase("shapes.ask_does_not_fit", problem=problem))
    return ask
