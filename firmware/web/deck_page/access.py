"""The code on the OLED, which shows that whoever opens the page holds the device."""

import secrets

DIGITS = 6
GUESSES = 5


class AccessCode:
    def __init__(self) -> None:
        self.digits = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        self.guesses_left = GUESSES
        self._token = secrets.token_urlsafe()

    @property
    def locked(self) -> bool:
        """Whether the guesses are used up. Browsers that were admitted before stay admitted."""
        return self.guesses_left == 0

    def token_for(self, guess: str) -> str | None:
        """The value for the browser's cookie, if the guess is right."""
        if self.locked:
            return None
        if _same("".join(guess.split()), self.digits):
            return self._token
        self.guesses_left -= 1
        return None

    def admits(self, token: str) -> bool:
        return _same(token, self._token)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
