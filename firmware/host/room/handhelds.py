"""What the teams' handhelds have said in `hello`: the lesson that each holds, and its limits."""

from dataclasses import dataclass, replace

from firmware.host.room import release_1
from firmware.link.fields import LAST_COUNT, LONGEST_TEXT
from firmware.link.messages import Hello, Lesson
from firmware.link.wire import LARGEST_DOWN, encode


@dataclass(frozen=True)
class Demands:
    """What a lesson asks of a handheld."""

    longest_text: int
    size: int
    suits_release_1: bool

    @classmethod
    def of(cls, lesson: Lesson) -> "Demands":
        cards = lesson.cards
        longest = max(len(text) for c in cards for text in (c.text, *c.answers, c.topic, c.fact))
        # A seat may get the lesson under a longer number.
        size = len(encode(replace(lesson, number=LAST_COUNT)).encode())
        is_small = longest <= release_1.LONGEST_TEXT and size <= release_1.LARGEST_LESSON
        return cls(longest, size, is_small and all(map(release_1.can_show, cards)))


_THE_GREATEST = Demands(LONGEST_TEXT, LARGEST_DOWN, suits_release_1=False)


class Handhelds:
    """None of it is stored: a handheld says hello every few seconds, and may have been updated."""

    def __init__(self) -> None:
        self._limits: dict[int, tuple[int, int]] = {}
        self._held: dict[int, int] = {}

    def hear(self, seat: int, hello: Hello) -> bool:
        """Returns whether its limits are news."""
        self._held[seat] = max(hello.lesson, self.held(seat))
        before = self._limits.get(seat)
        self._limits[seat] = hello.longest_text, hello.largest_lesson
        return self._limits[seat] != before

    def note_sent(self, seat: int, lesson: int) -> None:
        self._held[seat] = lesson

    def held(self, seat: int) -> int:
        """The greatest lesson number that the handheld has named, or has been sent."""
        return self._held.get(seat, 0)

    def can_take(self, seat: int, demands: Demands) -> bool:
        """One that has named no limits is of release 1."""
        longest_text, largest_lesson = self._limits.get(seat, (0, 0))
        if not (longest_text and largest_lesson):
            return demands.suits_release_1
        return demands.longest_text <= longest_text and demands.size <= largest_lesson

    def is_too_old(self, seat: int, demands: Demands = _THE_GREATEST) -> bool:
        """For that lesson, or else for some. Never said of one that has yet to say hello."""
        return seat in self._limits and not self.can_take(seat, demands)
