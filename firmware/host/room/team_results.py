"""What one team has done in one lesson."""

from dataclasses import dataclass

from engine.cards import SLOTS
from engine.game import gain
from engine.lesson import RIGHT_PLACES
from engine.rating import Tier, rate
from firmware.host.room.seat import SeatKind
from firmware.link.fields import Answers, CardNumber, Count, four_or_none


@dataclass(frozen=True)
class CardResult:
    card: CardNumber
    out: Answers
    """Empty if the time ran out."""
    late: bool = False
    """It arrived after the projector had shown the answers, or after the lesson's end."""

    def __post_init__(self) -> None:
        four_or_none(self.out)

    @classmethod
    def missed(cls, card: int) -> "CardResult":
        """For a card that closed before the team had the lesson. No later result replaces it."""
        return cls(card, (), late=True)

    @property
    def is_missed(self) -> bool:
        return self.late and not self.out

    @property
    def kept(self) -> list[int]:
        return [answer for answer in range(len(SLOTS)) if self.out and answer not in self.out]

    @property
    def points(self) -> int:
        return gain(RIGHT_PLACES, self.out)


@dataclass(frozen=True)
class TeamResults:
    """It carries the team's name, because a report outlives the seat."""

    seat: int
    name: str
    checks: tuple[CardResult, ...] = ()
    """In the cards' order. A result may overtake another, so there can be gaps."""
    removed: bool = False
    """The teacher took the team out of the room before the lesson ended."""
    alias: Count = 0
    """The number by which its handheld knows the lesson, if that is not the lesson's own."""
    kind: SeatKind = SeatKind.HANDHELD

    def check(self, card: int) -> CardResult | None:
        return next((check for check in self.checks if check.card == card), None)

    @property
    def played(self) -> list[CardResult]:
        return [check for check in self.checks if not check.is_missed]

    @property
    def last_card(self) -> int:
        return self.checks[-1].card if self.checks else 0

    @property
    def late_cards(self) -> list[int]:
        return [check.card for check in self.played if check.late]

    def score(self, up_to: int) -> int:
        return sum(check.points for check in self.checks if check.card <= up_to)

    def tier(self, up_to: int) -> Tier | None:
        """A team is rated on the cards that it has played."""
        cards = sum(check.card <= up_to for check in self.played)
        return rate(self.score(up_to), cards) if cards else None
