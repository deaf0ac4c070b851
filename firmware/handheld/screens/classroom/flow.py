"""A team's way through a lesson: what it may play and see, and what the host is told."""

from __future__ import annotations

import logging
from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING

from engine.game import Game
from firmware.base.records import from_plain, to_plain
from firmware.display.views import card as card_view
from firmware.handheld.runtime.screen import Choice, Menu, Screen
from firmware.handheld.screens.classroom.game import Hand, hand_from_json, timed_out
from firmware.handheld.screens.classroom.waiting import TimedCard, Waiting
from firmware.handheld.screens.menus import choices
from firmware.handheld.screens.menus.power import switch_off_choice
from firmware.handheld.screens.menus.settings import SettingsMenu
from firmware.handheld.screens.play import result
from firmware.handheld.screens.play.card import QuestionScreen
from firmware.handheld.screens.play.reveal import RevealScreen
from firmware.handheld.screens.pocket.match import MARKER_LAG
from firmware.handheld.state.match import Match
from firmware.handheld.state.store.documents import markers_to_json
from firmware.link.messages import Glimpse, Pace, Result

if TYPE_CHECKING:
    from firmware.handheld.state.membership import Membership

log = logging.getLogger(__name__)
LESSON_KEY, PROGRESS_KEY = "room/lesson", "room/progress"


class TeamMatch(Match):
    def __init__(self, room: Membership, hand: Hand, game: Game) -> None:
        super().__init__(room.device, game)
        self.room, self.hand = room, hand
        self.pace = Pace(room.team, hand.lesson)
        self.revealed = 0
        """How many cards' answers the team has been shown."""
        self.is_left = False
        self.plays_alone = False
        """The link is down, and the team has chosen not to wait for the teacher."""
        self.is_live = False
        """Whether `pace` was heard since the link last came up."""
        self.time_up_at = inf
        self._glimpses = 0
        self._index_shown = min(self.done, len(game.cards) - 1)
        self._is_at_result = False

    @classmethod
    def from_store(cls, room: Membership) -> TeamMatch | None:
        stored, progress = map(room.device.store.recall, (LESSON_KEY, PROGRESS_KEY))
        if stored is None:
            return None
        try:
            match = cls(room, *hand_from_json(stored, progress))
            match.pace = from_plain(Pace, progress["pace"])
            match.revealed, match.is_left = int(progress["revealed"]), bool(progress["left"])
        except (KeyError, TypeError, ValueError) as error:
            log.warning("Store: the lesson cannot be read (%r). The host will send it.", error)
            return None
        return match

    @property
    def done(self) -> int:
        return len(self.game.checked)

    @property
    def awaits_reveal(self) -> bool:
        return self.revealed < self.done

    @property
    def shown_score(self) -> int:
        return sum(self.game.gains[: self.revealed])

    def next_screen(self) -> Screen | None:
        """None when nothing is left of the lesson."""
        free = not self.hand.paced or self.plays_alone or self.pace.ended
        if self.awaits_reveal:
            self._index_shown = self.done - 1
            if not free and self.done > self.pace.closed:
                return Waiting(self)
            self.revealed = self.done
            self.changed(urgent=True)
            return RevealScreen(self)
        if self.game.is_over and not self.is_left:
            self._is_at_result = True
            self.glimpse()
            return result.ResultScreen(self)
        if self.game.is_over or self.pace.ended:
            return None
        if not free and self.done >= self.pace.opened:
            return Waiting(self)
        self._index_shown = self.done
        self.glimpse()
        return TimedCard(self) if card_view.layout(self.game.card).compact else QuestionScreen(self)

    def go_on(self) -> None:
        if screen := self.next_screen():
            self.device.show(screen)
        else:
            self.device.go_home()

    def show_answers(self) -> None:
        self.device.show(TimedCard(self))

    def show_reveal(self) -> None:
        self._send_result()
        self.go_on()

    def play_alone(self) -> None:
        self.plays_alone = True
        self.go_on()

    def leave(self) -> None:
        self.is_left = True
        self.changed(urgent=True)
        super().leave()

    def changed(self, *, urgent: bool) -> None:
        pace = replace(self.pace, seconds=0, checked=())
        progress = {"pace": to_plain(pace), "revealed": self.revealed, "left": self.is_left}
        by = 0.0 if urgent else self.device.now + MARKER_LAG
        self.device.store.remember({PROGRESS_KEY: markers_to_json(self.game) | progress}, by=by)
        self.glimpse()

    def pause_choices(self, pause: Menu) -> dict[int, Choice]:
        return {
            1: choices.brightness(self.device),
            5: choices.sound(self.device),
            2: choices.language(self.device),
            6: self.lesson_choice(pause),
            3: pause.opens("menu.settings", lambda: SettingsMenu(self.device, pause)),
            4: switch_off_choice(pause),
        }

    def hear(self, pace: Pace) -> None:
        before, was_live = self.pace, self.is_live
        if pace.step < before.step:
            return
        self.pace, self.is_live, self.plays_alone = pace, True, False
        self._set_timer(pace.seconds, is_new=pace.step > before.step)
        moved = self._adopt(pace.checked)
        # A team that was away when its card closed may still play it. The report calls that late.
        if self.hand.paced and was_live and before.closed <= self.done < before.opened:
            moved |= self._time_up()
        if moved or pace.step > before.step:
            self.changed(urgent=True)
            if moved or self._must_move_on(before):
                self.room.interrupt(self.go_on)
        else:
            self.glimpse()

    def glimpse(self) -> None:
        """Tell the projector what is on the display, if it follows this handheld."""
        if not self.pace.follow:
            return
        game, index = self.game, self._index_shown
        self._glimpses += 1
        self.room.session.say(
            Glimpse(
                self.hand.lesson,
                self.room.run,
                self._glimpses,
                index + 1,
                self.hand.places[index],
                self.hand.answers(index, (*game.checked, game.out)[index]),
                revealed=index < self.revealed,
                over=self._is_at_result or self.is_left,
            )
        )

    def _set_timer(self, seconds: int, is_new: bool) -> None:
        at = self.device.now + seconds if seconds else inf
        # A message that was held up would wind the clock back.
        self.time_up_at = at if is_new else min(at, self.time_up_at)
        if is_new:
            self.device.redraw()

    def _adopt(self, checked: tuple[tuple[int, ...], ...]) -> bool:
        """Take over results that the host has and this handheld has lost."""
        missing = range(self.done, min(len(checked), len(self.game.cards)))
        if missing:
            lost = (self.hand.slots(index, checked[index]) for index in missing)
            self.game = replace(self.game, checked=(*self.game.checked, *lost), out=frozenset())
        return bool(missing)

    def _time_up(self) -> bool:
        if self.game.is_over or self.pace.closed <= self.done:
            return False
        self.game = timed_out(self.game)
        self._send_result()
        if not self.game.checked[-1]:
            self.device.notify(self.device.say("classroom.time_up"))
        return True

    def _must_move_on(self, before: Pace) -> bool:
        screen = self.device.screen
        if self.pace.ended and not before.ended:
            return not self._is_at_result and not self.is_left
        if isinstance(screen, RevealScreen):
            return self.hand.paced and before.opened <= self.done < self.pace.opened
        return isinstance(screen, Waiting)

    def _send_result(self) -> None:
        lesson, out = self.hand.lesson, self.hand.answers(self.done - 1, self.game.checked[-1])
        self.room.session.deliver(Result(f"{lesson}.{self.done}", lesson, self.done, out))
