"""What can happen to a team in a lesson, and the effects that its handheld must carry out."""

from dataclasses import dataclass
from math import inf

from engine.lesson import Places, Progress


@dataclass(frozen=True)
class Toggle:
    """The team lays or lifts a marker."""

    slot: int


@dataclass(frozen=True)
class Check:
    """The team checks its four markers."""


@dataclass(frozen=True)
class GoOn:
    """The team has seen the answers. A new or restored lesson starts with this event too."""


@dataclass(frozen=True)
class PlayAlone:
    """The team stops waiting for a host that it cannot reach."""


@dataclass(frozen=True)
class Leave:
    """The team puts its rating away."""


@dataclass(frozen=True)
class Heard:
    """The host has said how far the class is."""

    progress: Progress
    checked: tuple[Places, ...] = ()
    """The team's results as the host has them."""
    time_up_at: float = inf


@dataclass(frozen=True)
class LinkLost:
    """The team may miss what the host says from now on."""


@dataclass(frozen=True)
class Save:
    urgent: bool = True
    """A marker is not urgent, and may share a write with the next."""


@dataclass(frozen=True)
class SendResult:
    card: int
    """Counted from 1."""
    out: Places
    """Empty if the time ran out."""


@dataclass(frozen=True)
class SendGlimpse:
    """Tell the projector what the team sees."""


@dataclass(frozen=True)
class Interrupt:
    """The host has moved the team on. Show the new phase, whatever the team is doing."""


TeamEvent = Toggle | Check | GoOn | PlayAlone | Leave | Heard | LinkLost
Effect = Save | SendResult | SendGlimpse | Interrupt
