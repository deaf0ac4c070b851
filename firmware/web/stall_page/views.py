"""The stall and its preview, as the page gets them."""

from firmware.base.words import Phrase, language_name
from firmware.decks.tables import table_title
from firmware.display.views.stall import StallWords
from firmware.errors import quoted
from firmware.stall import preview
from firmware.stall.control import LanguageDeck, StallChange, StallState
from firmware.web.deck_page.refusal import Json
from firmware.web.deck_page.review import data_url
from firmware.web.stall_page.form import NO_DECK, fields_of, shown_of
from firmware.web.stall_page.logo import logo_view


def state_view(state: StallState, language: str) -> Json:
    """It reads the disk. `language` is the page's."""
    return {
        "fields": fields_of(state),
        "shown": shown_of(state)._asdict(),
        "score_to_win": state.score_to_win,
        "languages": state.languages,
        "decks": [_deck_view(deck, state, language) for deck in state.decks],
        "logo": logo_view(state.logo),
        "name_in_room": state.name_in_room,
        "is_kiosk": state.is_kiosk,
        "is_unsaved": state.is_unsaved,
    }


def pictures_view(state: StallState, change: StallChange) -> Json:
    """For each of the visitors' languages, what the display would show after the change."""
    score = change.offer.promises(state.cards)
    return {
        deck.language: _pictures(preview.words_of(change.setup, deck.language, score))
        for deck in state.decks
    }


def _pictures(words: StallWords) -> Json:
    """With their texts, for a screen reader."""
    before = words.name, words.invitation, words.promise, words.address
    after = words.name, words.closing, words.address
    return {
        "before": list(map(data_url, preview.invitation_pictures(words))),
        "before_text": " · ".join(filter(None, before)),
        "after": list(map(data_url, preview.closing_pictures(words))),
        "after_text": " · ".join(filter(None, after)),
    }


def _deck_view(deck: LanguageDeck, state: StallState, language: str) -> Json:
    """A deck that is set stays among the options when it is gone, or the list would hide that."""
    names = dict.fromkeys([*state.available(deck.language), deck.name])
    options = [(name, _title(name, language)) for name in names if name is not None]
    if deck != state.decks[0]:
        options.insert(0, (NO_DECK, Phrase("stall_api.not_offered")))
    return {"language": deck.language, "options": options, "warning": _warning(deck, state)}


def _warning(deck: LanguageDeck, state: StallState) -> Phrase | str:
    if deck.name is None:
        return ""
    if deck.language not in state.languages:
        return Phrase("stall_api.deck_is_gone", name=quoted(deck.name))
    if deck.stated_language not in ("", deck.language):
        return Phrase("stall_api.other_language", language=language_name(deck.stated_language))
    return ""


def _title(name: str, language: str) -> Phrase | str:
    return table_title(name, language).removeprefix("/") if name else Phrase("decks.built_in")
