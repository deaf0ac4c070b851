"""From material to a deck: what can be played, and what was left out."""

from dataclasses import replace

from firmware.base.words import ENGLISH, LANGUAGES, Phrase, say
from firmware.decks.cards.groups import group_cards
from firmware.decks.cards.pairs import pair_cards
from firmware.decks.cards.questions import question_cards
from firmware.decks.deck import Deck
from firmware.decks.material import Material
from firmware.display import fit
from firmware.errors import Fault, quoted


def build_deck(title: str, material: Material, language: str = "") -> Deck:
    """The deck may have no card. A `language` that is given overrules the material's."""
    material = replace(material, language=language or material.language)
    material = replace(material, ask=_checked_ask(material))
    language = material.language or _language_of_ask(material)
    ask = say(language or ENGLISH, "ask.statements")
    cards, sources = question_cards(material.drafts, ask, material.match_case)
    if material.pairs:
        cards.extend(pair_cards(material.pairs, material.ask, material.match_case))
    elif material.members:
        cards.extend(group_cards(material.members, material.ask, material.match_case))
    return Deck(
        title,
        tuple(cards.listed),
        tuple(cards.skipped),
        material=material,
        recipes=tuple(cards.recipes),
        language=language,
        sources=tuple(sources),
    )


def _checked_ask(material: Material) -> str:
    """A default question follows the deck's language, whichever it was stored in."""
    if not (material.pairs or material.members):
        return ""
    ask = material.ask
    if not ask or (material.language and _language_of_ask(material)):
        ask = _default_ask(material, material.language or ENGLISH)
    if material.members and "{}" not in ask:
        raise Fault(Phrase("shapes.ask_without_group", ask=quoted(ask)))
    if problem := fit.text_problem(ask.replace("{}", "") if material.members else ask):
        raise Fault(Phrase("shapes.ask_does_not_fit", problem=problem))
    return ask


def _default_ask(material: Material, language: str) -> str:
    return say(language, "ask.pairs" if material.pairs else "ask.groups", group="{}")


def _language_of_ask(material: Material) -> str:
    """Empty unless the question is a default one. Older decks name their language no other way."""
    return next((name for name in LANGUAGES if material.ask == _default_ask(material, name)), "")
