"""Adding a deck from a USB stick."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from firmware.base.actions import Action
from firmware.decks.deck import Deck
from firmware.display.views import page
from firmware.handheld.runtime.navigator import Navigator
from firmware.handheld.runtime.screen import Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Busy, Choice, MessageScreen
from firmware.handheld.screens.menus.decks import PagedList
from firmware.handheld.state.dealer import Dealer

log = logging.getLogger(__name__)


class Sticks:
    """Looks for deck files, and interrupts with an offer of them."""

    def __init__(
        self,
        ui: Ui,
        navigator: Navigator,
        dealer: Dealer,
        root: Path | None,
        may_interrupt: Callable[[], bool],
    ) -> None:
        self._ui, self._navigator, self._dealer = ui, navigator, dealer
        self._root, self._may_interrupt = root, may_interrupt

    def look(self, *, asked: bool = False) -> None:
        if asked or (self._may_interrupt() and self._root and self._root.exists()):
            offer = partial(self._offer, self._navigator.screen if asked else None)
            self._ui.in_background(self._search, offer, lambda fault: offer([]))

    def _search(self) -> list[Path]:
        from firmware.decks.sticks import deck_files

        return deck_files(self._root) if self._root else []

    def _offer(self, asked_on: Screen | None, files: list[Path]) -> None:
        navigator, screen = self._navigator, self._navigator.screen
        asked = screen is asked_on  # by the time that a slow stick answers, a kiosk may be locked
        if not (asked or self._may_interrupt()) or isinstance(screen, Busy):
            return
        back = screen.back if isinstance(screen, StickOffer) else screen
        if files:
            navigator.interrupt(StickOffer(self._ui, back, files, self._dealer, navigator.wake))
        elif asked:
            self._ui.notify("decks.no_stick")
        elif back is not screen:
            navigator.go(back)  # the stick was pulled out


class StickOffer(PagedList):
    name = "usb"

    def __init__(
        self, ui: Ui, back: Screen, files: list[Path], dealer: Dealer, wake: Action
    ) -> None:
        entries = [Choice(page.shortened(file.name), partial(self._add, file)) for file in files]
        super().__init__(ui, back, entries)
        self._dealer, self._wake = dealer, wake

    def heading(self) -> str:
        return self.say("decks.on_stick")

    def _add(self, file: Path) -> Next:
        return Busy(
            self.ui,
            "decks.reading",
            partial(self._install, file, self.ui.language),
            then=lambda added: self._added(*added),
            failed=lambda: self._tell(self, self.say("decks.unreadable")),
            keep=lambda added: self._dealer.choose(added[0]),
        )

    def _install(self, file: Path, language: str) -> tuple[str, Deck]:
        from firmware.decks.importing.options import Options
        from firmware.decks.importing.reading import read_deck

        deck = read_deck(file, Options(language=language))
        for skipped in deck.skipped:
            log.info("%s: %s: %s", file.name, skipped.where, skipped.why)
        return self._dealer.library.add(deck), deck

    def _added(self, name: str, deck: Deck) -> Next:
        key = "decks.added_with_gaps" if deck.skipped else "decks.added"
        counts = {"cards": len(deck.questions), "skipped": len(deck.skipped)}
        return self._tell(self.back, self.say(key, name=page.shortened(name), **counts))

    def _tell(self, back: Screen, text: str) -> Next:
        self._wake()  # a large file may take longer than the display stays lit
        return MessageScreen(self.ui, back, text)
