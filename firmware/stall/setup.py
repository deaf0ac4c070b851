"""How a stall presents itself, and what it gives away. Each field's name is a stored key."""

from dataclasses import dataclass

from engine.prizes import winning_score

MOST_PRIZES = 9999


@dataclass(frozen=True)
class Greeting:
    language: str
    invitation: str = ""
    closing: str = ""


@dataclass(frozen=True)
class StallSetup:
    """Whatever is empty is left out, or stays as on any kiosk."""

    name: str = ""
    link: str = ""
    greetings: tuple[Greeting, ...] = ()

    def greeting(self, language: str) -> Greeting:
        """A text that was not written in that language is taken from another."""
        own_first = sorted(self.greetings, key=lambda each: each.language != language)
        return Greeting(
            language,
            next((each.invitation for each in own_first if each.invitation), ""),
            next((each.closing for each in own_first if each.closing), ""),
        )


@dataclass(frozen=True)
class PrizeOffer:
    points: int = 0
    """The score that wins, in a game of `out_of` points. With 0 there are no prizes."""
    out_of: int = 0
    left: int = 0
    each_day: int = 0
    """What a new day starts with. With 0, what is left carries over."""

    def needs(self, cards: int) -> int | None:
        """The score that wins in a game of that length, even if no prize is left."""
        is_set = min(self.points, self.out_of) > 0
        return winning_score(self.points, self.out_of, cards) if is_set else None

    def promises(self, cards: int) -> int | None:
        return self.needs(cards) if self.left > 0 else None
