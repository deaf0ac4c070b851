"""Who may use the deck page."""

import secrets
from abc import ABC, abstractmethod

from firmware.base.words import Phrase
from firmware.web.deck_page.refusal import RequestFault

DIGITS = 6
GUESSES = 5


class Access(ABC):
    prompt = Phrase("deck_api.enter_code")
    is_simulator = False

    @abstractmethod
    def admits(self, token: str) -> bool: ...

    def note_use(self) -> None:  # noqa: B027
        """Someone who is admitted has done something. For a lock that closes when left alone."""

    @abstractmethod
    def enter(self, guess: str) -> str:
        """The token for the browser's cookie. Raises RequestFault if the guess is refused."""


class AccessCode(Access):
    """The code on the OLED, which shows that whoever opens the page holds the device."""

    def __init__(self) -> None:
        self.digits = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        self._guesses_left = GUESSES
        self._token = secrets.token_urlsafe()

    @property
    def locked(self) -> bool:
        """Whether the guesses are used up. Browsers that were admitted before stay admitted."""
        return self._guesses_left == 0

    def admits(self, token: str) -> bool:
        return _same(token, self._token)

    def enter(self, guess: str) -> str:
        if not self.locked:
            if _same("".join(guess.split()), self.digits):
                return self._token
            self._guesses_left -= 1
        if self.locked:
            raise RequestFault(429, Phrase("deck_api.locked"))
        raise RequestFault(403, Phrase("deck_api.wrong_code", count=self._guesses_left))


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
