"""Choosing a deck."""

from collections.abc import Sequence
from functools import partial

from firmware.decks import builtin
from firmware.display.views import page
from firmware.handheld.runtime.screen import Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import WHOLE_ROWS, Choice, PagedList
from firmware.handheld.state.dealer import Dealer
from firmware.handheld.state.settings import BUILT_IN
from firmware.hardware.interfaces import WIDTH


def deck_title(ui: Ui, deck_name: str) -> str:
    if deck_name == BUILT_IN:
        return ui.say("decks.built_in")
    name = builtin.name_of(deck_name)
    return builtin.builtin_title(ui.language, name) if name else deck_name.removeprefix("/")


def choice_title(ui: Ui, dealer: Dealer) -> str:
    """The deck in use, and its topics if only some are played. It may need shortening."""
    deck = deck_title(ui, dealer.deck_name)
    if not (titles := dealer.topic_titles()):
        return deck
    topics = (len(titles) == 1 and min(titles)) or ui.say("decks.topics", count=len(titles))
    return topics if dealer.deck_name == BUILT_IN else f"{deck}: {topics}"


def now_line(ui: Ui, title: str) -> str:
    return page.shortened(ui.say("decks.now", deck=title), WIDTH)


class DeckPicker(PagedList):
    name = "decks"
    is_public = True

    def __init__(self, ui: Ui, back: Screen, dealer: Dealer, more: Sequence[Choice] = ()) -> None:
        """`more` stands after the topics."""
        super().__init__(ui, back)
        self._dealer, self._installed, self._more = dealer, dealer.library.names(), more

    def heading(self) -> str:
        now = now_line(self.ui, choice_title(self.ui, self._dealer))
        return f"{self.say('decks.which')}\n{now}"

    def entries(self) -> list[Choice]:
        """Scripts expect installed decks right after the main box. Topics follow, on the first
        page if it has room."""
        main, *others = map(builtin.key_of, builtin.NAMES)
        names = (main, *self._installed, *others)
        entries = [
            Choice(page.shortened(deck_title(self.ui, name)), partial(self._pick, name))
            for name in names
        ]
        place = max(len(WHOLE_ROWS) - 1, len(self._installed) + 1)
        entries[place:place] = [self.choice("decks.pick_topics", self._pick_topics), *self._more]
        return entries

    def _pick(self, name: str) -> Next:
        self._dealer.choose(name)
        return self.back

    def _pick_topics(self) -> Next:
        from firmware.handheld.screens.menus.topics import pick_topics

        return pick_topics(self.back, self._dealer)
