"""A deck or a draft, as far as the walk tells them apart."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Deck:
    title: str
    rows: tuple[tuple[str, str], ...] = ()
    cards: tuple[str, ...] = ()
    """The questions of those that were written one by one."""
    pasted: str = field(default="", compare=False)
    origin: "Deck | None" = field(default=None, compare=False)
    """As it was when it was last opened or installed."""

    @property
    def is_unfinished(self):
        return self != self.origin
