"""The code on the OLED, which shows that whoever opens the page holds the device."""

import secrets

DIGITS = 6
GUESSES = 5


class AccessCode:
    def __init__(self) -> None:
        self.digits = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        self.guesses_left = GUESSES
        self._ticket = secrets.token_urlsafe()

    @property
    def locked(self) -> bool:
        """For good: only a new code opens the page again. Browsers that are in stay in."""
        return self.guesses_left == 0

    def ticket_for(self, guess: str) -> str | None:
        """What a browser shows from now on, if the guess is right."""
        if self.locked:
            return None
        if _same("".join(guess.split()), self.digits):
            return self._ticket
        self.guesses_left -= 1
        return None

    def admits(self, ticket: str) -> bool:
        return _same(ticket, self._ticket)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
