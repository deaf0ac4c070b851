"""What moves when one show follows another, and for how long."""

from collections.abc import Mapping
from math import ceil, floor, inf
from typing import NamedTuple

from engine.cards import RIGHT_ANSWERS
from engine.rating import Tier
from firmware.tv.show import (
    DRAW_SECONDS,
    CardShow,
    DrawShow,
    InvitationShow,
    LessonShow,
    MatchShow,
    NoticeShow,
    RankingShow,
    RatingShow,
    RevealShow,
    ScoresShow,
    Show,
    TicketShow,
)

LANDING_SECONDS = 0.2
# Holes and hops keep time with the handheld's, which has the sound.
HOLE_SECONDS = 0.15
HOLES_SECONDS = RIGHT_ANSWERS * HOLE_SECONDS
HOP_SECONDS = 0.25
RACE_SECONDS = RIGHT_ANSWERS * HOP_SECONDS
JOY_SECONDS = 1.5
FIREWORKS_SECONDS = 8.0
INVITATION_SECONDS = 7.5
TABLE_SECONDS = 12.0
TABLES_SIDE_BY_SIDE = 3


class Motion(NamedTuple):
    seconds: float
    """Since the show came."""
    is_new: bool
    """Otherwise it only amends the one before, and makes no entrance."""
    laid: frozenset[int]
    """The slots whose markers have just come."""
    scores_before: Mapping[int, int]
    """By seat, for the birds that have moved."""

    @property
    def entrance(self) -> float:
        """The seconds, for what moves only when a show is new."""
        return self.seconds if self.is_new else inf


def share(seconds: float, length: float) -> float:
    """From 0 before a movement to 1 after it."""
    return max(0.0, min(1.0, seconds / length))


def motion_of(show: Show, seconds: float, before: Show | None) -> Motion:
    show, before = _beneath(show), before and _beneath(before)
    card, earlier = _card(show), _card(before)
    is_same_card = bool(card and earlier and card.number == earlier.number)
    laid = card.out - earlier.out if card and earlier and is_same_card else frozenset()
    is_new, moved = type(show) is not type(before), {}
    if isinstance(show, RevealShow):
        is_new, laid = not show.at_rest and (is_new or not is_same_card), frozenset()
    elif isinstance(show, RatingShow) and isinstance(before, RatingShow):
        is_new = show.bird != before.bird
    elif isinstance(show, DrawShow):
        is_same_draw = isinstance(before, DrawShow) and before.number == show.number
        is_new = not (show.at_rest or is_same_draw)
    elif isinstance(show, LessonShow):
        is_new = bool(show.right)
        if isinstance(before, LessonShow):
            is_new = is_new and not (is_same_card and before.right)
            now = {team.seat: team.score for team in show.teams}
            moved = {t.seat: t.score for t in before.teams if t.score < now.get(t.seat, 0)}
    return Motion(seconds, is_new, laid, moved)


def next_change(show: Show, seconds: float, before: Show | None = None) -> float:
    """On the scale of `seconds`: that very time while the picture moves, and inf once still."""
    show = _beneath(show)
    if seconds == inf:
        return inf
    if seconds < _length(show, motion_of(show, seconds, before)):
        return seconds
    if (card := _card(show)) and (left := seconds_left(card, seconds)):
        return (card.seconds_left or 0) - left + 1
    if isinstance(show, ScoresShow) and len(show.tables) > TABLES_SIDE_BY_SIDE:
        return (turns(seconds) + 1) * TABLE_SECONDS
    return inf


def seconds_left(card: CardShow, seconds: float) -> int | None:
    """A picture at rest has the time as the show gives it."""
    if card.seconds_left is None:
        return None
    # Rounded, so that a change which is due has surely come.
    return max(0, ceil(round(card.seconds_left - (seconds if seconds < inf else 0), 6)))


def turns(seconds: float) -> int:
    return floor(seconds / TABLE_SECONDS) if seconds < inf else 0


def _length(show: Show, motion: Motion) -> float:
    lengths = [LANDING_SECONDS if motion.laid else 0]
    if motion.scores_before:
        lengths.append(HOLES_SECONDS * motion.is_new + RACE_SECONDS)
    match show if motion.is_new else None:
        case RevealShow(gain=gain, hop_delay=delay):
            lengths.append(HOLES_SECONDS + delay + gain * HOP_SECONDS)
        case LessonShow():
            lengths.append(HOLES_SECONDS)
        case RatingShow(tier=Tier.FIREWORKS) | TicketShow():
            lengths.append(FIREWORKS_SECONDS)
        case DrawShow():
            lengths.append(DRAW_SECONDS + FIREWORKS_SECONDS)
        case RatingShow(tier=tier) if tier is not Tier.OH_DEAR:
            lengths.append(JOY_SECONDS)
        case RankingShow() | MatchShow():
            lengths.append(JOY_SECONDS)
        case InvitationShow():
            lengths.append(INVITATION_SECONDS)
    return max(lengths)


def _beneath(show: Show) -> Show:
    return _beneath(show.beneath) if isinstance(show, NoticeShow) else show


def _card(show: Show | None) -> CardShow | None:
    if isinstance(show, RevealShow | LessonShow):
        return show.card
    return show if isinstance(show, CardShow) else None
