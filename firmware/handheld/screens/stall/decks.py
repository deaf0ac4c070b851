"""Choosing a stall's deck for each of its other languages."""

from functools import partial

from firmware.base.words import LANGUAGES
from firmware.display.views import page
from firmware.display.words import language_name
from firmware.handheld.runtime.screen import Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Busy, Choice, MessageScreen, PagedList
from firmware.handheld.screens.menus.decks import DeckPicker, deck_title, now_line
from firmware.handheld.state.dealer import Dealer
from firmware.handheld.state.kiosk.stall import Stall
from firmware.handheld.state.settings import next_language


def language_choice(stall: Stall) -> Choice:
    """Each press takes the stall to its next language."""
    now = stall.decks.language
    return Choice(language_name(now), partial(stall.decks.set_language, next_language(now)))


def stall_deck_picker(menu: Screen, dealer: Dealer, stall: Stall) -> Screen:
    """The picker of the stall's own deck, which leads on to each other language's."""
    ui = menu.ui
    languages = [
        Choice(
            ui.say("decks.for_language", language=language_name(language)),
            partial(LanguageDeckPicker, ui, menu, stall, language),
        )
        for language in stall.decks.other_languages
    ]
    return DeckPicker(ui, menu, dealer, languages)


class LanguageDeckPicker(PagedList):
    name = "language-deck"
    is_public = True

    def __init__(self, ui: Ui, back: Screen, stall: Stall, language: str) -> None:
        super().__init__(ui, back)
        self._stall, self._language = stall, language
        self._names = stall.decks.available(language)

    def heading(self) -> str:
        which = self.say("decks.which_for", language=language_name(self._language))
        return f"{which}\n{now_line(self.ui, self._present())}"

    def entries(self) -> list[Choice]:
        decks = [
            Choice(page.shortened(deck_title(self.ui, name)), partial(self._pick, name))
            for name in self._names
        ]
        return [self.choice("decks.do_not_offer", partial(self._pick, None)), *decks]

    def _present(self) -> str:
        decks = self._stall.decks
        if (name := decks.name_for(self._language)) is None:
            return self.say("decks.not_offered")
        if self._language not in decks.offered:
            return self.say("decks.missing")
        return deck_title(self.ui, name)

    def _pick(self, name: str | None) -> Next:
        if not self._stall.decks.pick(self._language, name):
            return MessageScreen(self.ui, self.back, self.say("decks.removed_meanwhile"))
        sizes = self._stall.decks.sizes
        if sizes.are_known:
            return self._outcome()
        return Busy(
            self.ui,
            "decks.reading",
            sizes.counter(),
            lambda _: self._outcome(),
            lambda: self.back,
            sizes.take,
        )

    def _outcome(self) -> Screen:
        """What visitors will meet, since a short deck shortens the other languages' games too."""
        decks, language = self._stall.decks, language_name(self._language)
        stated = decks.stated_language(self._language)
        if (name := decks.name_for(self._language)) is None:
            lines = [self.say("decks.language_off", language=language)]
        elif self._language not in decks.offered:
            return MessageScreen(self.ui, self.back, self.say("decks.topics_unread"))
        else:
            title = page.shortened(deck_title(self.ui, name))
            lines = [self.say("decks.language_on", language=language, deck=title)]
        lines.append(self.say("decks.every_game", count=self._stall.cards))
        if stated in LANGUAGES and stated != self._language:
            lines.append(self.say("decks.other_language", language=language_name(stated)))
        return MessageScreen(self.ui, self.back, "\n".join(lines))
