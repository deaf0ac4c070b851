"""The lock on the simulator's deck and stall pages, to which a kiosk's visitors can click too."""

import secrets
from collections.abc import Callable, Sequence
from math import inf

from firmware.base.words import Phrase
from firmware.handheld.app import Handheld
from firmware.handheld.screens.idle import ASK_AFTER
from firmware.handheld.state.button_code import LOCKED_SECONDS, StallCode
from firmware.web.deck_page.access import Access
from firmware.web.deck_page.refusal import RequestFault


class DeckLock(Access):
    """Asks for the stallholder's code while any of the handhelds, which share decks, is a kiosk.

    Stallholder and visitors use one browser, so it locks itself as the stall's menu does.
    """

    prompt = Phrase("kiosk.enter_code")
    is_simulator = True

    def __init__(self, handhelds: Sequence[Handheld], clock: Callable[[], float]) -> None:
        self._handhelds, self._clock = handhelds, clock
        self._code = StallCode(handhelds[0].config.kiosk.code)
        self._token = secrets.token_urlsafe()
        self._open_until = -inf

    def admits(self, token: str) -> bool:
        if not any(each.preferences.settings.mode == "kiosk" for each in self._handhelds):
            return True
        return token == self._token and self._clock() < self._open_until

    def note_use(self) -> None:
        if self._clock() < self._open_until:
            self._open_until = self._clock() + ASK_AFTER

    def enter(self, guess: str) -> str:
        buttons = [int(digit) for digit in guess if "0" <= digit <= "9"]
        if not self._code.accepts(buttons, self._clock()):
            raise RequestFault(403, Phrase("kiosk.wrong_code", count=LOCKED_SECONDS))
        self._open_until = self._clock() + ASK_AFTER
        return self._token

    def lock(self) -> None:
        self._open_until = -inf
