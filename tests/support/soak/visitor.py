"""A visitor who knows the way through a game, in either language, and can be stopped anywhere."""

from engine.cards import SLOTS
from firmware.handheld.runtime.screen import BACK, ONWARD
from firmware.handheld.screens.menu import Confirm
from firmware.hardware.interfaces import NINTH_BUTTON
from tests.support.fair import write
from tests.support.soak import decks
from tests.support.soak.tally import WINNING_SCORE

_MOST_STEPS = 40


class Visitor:
    """They start a game at once. Without `points`, they score enough for a prize."""

    def __init__(self, kiosk, points=None, initials=None):
        self._kiosk, rng = kiosk, kiosk.rng
        points = points or rng.randint(WINNING_SCORE, decks.OUT_OF)
        cards = rng.sample(range(decks.CARDS), decks.OUT_OF - points, counts=[4] * decks.CARDS)
        self._gains = [4 - cards.count(card) for card in range(decks.CARDS)]
        self._initials = initials or "".join(rng.choices("ADEJMORS", k=3))
        language, button = rng.choice([("en", 1), ("en", 6), ("de", ONWARD)])
        assert kiosk.screen == "attract"
        kiosk.tap(button)
        assert decks.language_of(kiosk.sees.question) == language

    def go_to(self, screen):
        for _ in range(_MOST_STEPS):
            if self._kiosk.screen == screen:
                return self
            self._step()
        raise AssertionError(f"never came to {screen}")

    def go_to_the_last_check(self):
        """The markers lie, and the ninth button would check them."""
        while (self._kiosk.screen, self._kiosk.sees.card) != ("card", decks.CARDS):
            self._step()
        self._cover()

    def write(self, letters):
        write(self._kiosk, self._initials[:letters])

    def _step(self):
        kiosk = self._kiosk
        match kiosk.screen:
            case "card":
                self._cover()
                kiosk.tap(NINTH_BUTTON)
            case "result":
                kiosk.wait(1)
                kiosk.tap(ONWARD)
                assert (kiosk.screen == "ticket") == bool(kiosk.witness.visit.ticket)
            case "confirm":
                kiosk.tap(Confirm.YES)
            case "initials":
                write(kiosk, self._initials)
                kiosk.tap(ONWARD)
            case _:
                kiosk.tap(ONWARD)

    def _cover(self):
        sees, rng = self._kiosk.sees, self._kiosk.rng
        slots = rng.sample(SLOTS, len(SLOTS))
        right = [slot for slot in slots if decks.is_right(sees.answers[slot - 1])]
        wrong = [slot for slot in slots if slot not in right]
        gain = self._gains[sees.card - 1]
        for slot in wrong[:gain] + right[gain:]:
            self._kiosk.tap(slot)


def go_to(kiosk, screen):
    """A new winner comes as far as that screen, on the way or beside it."""
    visitor = Visitor(kiosk, decks.OUT_OF)
    match screen:
        case "pause" | "lesson" | "code":
            kiosk.pause()
            if button := {"lesson": 6, "code": BACK}.get(screen):
                kiosk.tap(button)
        case "reveal":
            visitor.go_to_the_last_check()
            kiosk.tap(NINTH_BUTTON)
        case "look-back":
            visitor.go_to("result")
            kiosk.wait(1)
            kiosk.tap(BACK)
        case "initials":
            visitor.go_to(screen).write(kiosk.rng.randint(1, 3))
        case _:
            visitor.go_to(screen)
    assert kiosk.screen == screen
