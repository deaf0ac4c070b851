"""Decides after each turn of the loop what is said, and what is cut short."""

import logging
import re

from firmware.base.words import Phrase
from firmware.display.canvas import Canvas
from firmware.handheld.runtime.gestures import Gesture
from firmware.handheld.runtime.loop import Loop
from firmware.handheld.runtime.navigator import Navigator
from firmware.handheld.runtime.screen import BACK, ONWARD, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.speech import script
from firmware.handheld.speech.script import Sight
from firmware.hardware.voice import Lack, Voice
from firmware.tv.show import CardShow, MenuShow, PrivateShow

log = logging.getLogger(__name__)


class Narrator:
    """It runs once the display has its frame, so a press never waits for it.

    What happens unasked waits its turn, unless it ends a card or is an alarm.
    """

    def __init__(self, ui: Ui, navigator: Navigator, loop: Loop, voice: Voice) -> None:
        self._ui, self._navigator, self._loop, self._voice = ui, navigator, loop, voice
        self._screen: Screen | None = None
        self._sight: Sight | None = None
        self._notice: Phrase | None = None
        self._press: Gesture | None = None
        self._gesture: Gesture | None = None
        self._pages_turned = self._notice_page = 0
        self._said: set[str] = set()
        """Since the last press, or the last change of screen."""
        self._may_repeat = self._has_failed = False
        self._told_lack: Lack | None = None

    def after_turn(self) -> None:
        try:
            self._follow()
        except Exception:  # it only watches, so nothing in it may end a game
            if not self._has_failed:
                log.exception("Read aloud: cannot describe the screen.")
            self._has_failed = True

    def fall_silent(self) -> None:
        """While the setting is off. It then starts afresh."""
        if self._screen:
            self._voice.hush()
            self._screen = self._sight = self._notice = None

    def tell_of_a_lack(self) -> None:
        """Once the part is there, what is on show is read from its start."""
        if self._told_lack:
            self._ui.withdraw(f"speech_{self._told_lack}")
        self._told_lack = self._voice.lack
        if self._told_lack:
            self._ui.report(f"speech_{self._told_lack}")
        else:
            self.fall_silent()
            self._ui.redraw()

    def _follow(self) -> None:
        presses, screen = self._loop.presses, self._navigator.front
        if screen.is_dark:
            if self._voice.lack:  # or a speech would wait for a loudspeaker all night
                self.fall_silent()
            self._sight = None
            return
        is_asked = presses.last_gesture is not self._gesture
        if presses.last_press is not self._press:
            self._may_repeat = not self._voice.is_speaking
            self._voice.hush()
            self._said.clear()
        self._press, self._gesture = presses.last_press, presses.last_gesture
        sight = self._look_at(screen)
        changes, notice = self._changes(screen, sight, is_asked), self._new_notice()
        if is_asked and screen is self._screen and not notice and not sight.is_shut:
            changes = self._answer_to_a_press(sight, changes)
        lines = notice + changes
        self._screen, self._sight, self._pages_turned = screen, sight, self._ui.pages_turned
        if lines:
            self._may_repeat = False
            self._said.update(lines)
            self._voice.say(lines, sight.language)

    def _look_at(self, screen: Screen) -> Sight:
        ui = self._ui
        if ui.notice and self._navigator.is_easy:  # it hides the screen, and takes the press
            return Sight(ui.language, MenuShow(ui.language, ""), ((ONWARD, ui.say("menu.next")),))
        sight = Sight(ui.language, screen.describe_aloud(), screen.sorted_labels())
        if script.is_worded(sight.show):
            return sight
        screen.draw(canvas := Canvas())
        return sight._replace(drawn=canvas.texts)

    def _new_notice(self) -> list[str]:
        """All of it, and then each further page of a large one as it is turned to."""
        ui, notice, number = self._ui, self._ui.notice, self._ui.notice_page
        is_known = notice is self._notice and number == self._notice_page
        self._notice, self._notice_page = notice, number
        if not notice or is_known:
            return []
        text = ui.notice_pages[number].text if number else ui.say(notice.key, **notice.values)
        return [line for line in script.menu_lines([text], ui.language) if line not in self._said]

    def _changes(self, screen: Screen, sight: Sight, is_asked: bool) -> list[str]:
        before = self._sight
        if before and screen is self._screen and sight == before:
            return []
        if screen is not self._screen:
            self._said.clear()
            was_a_card = before is not None and isinstance(before.show, CardShow)
            if is_asked or was_a_card or screen is not self._navigator.screen:  # or is an alarm
                self._voice.hush()
        if sight.is_shut:
            return []
        if before and (
            sight.has_the_card_of(before)
            or (screen is self._screen and not sight.card and not before.card)
        ):
            lines = script.news(before, sight)
            is_same_page = (screen, type(sight.show)) == (self._screen, type(before.show))
            return self._unheard(lines) if is_same_page and not is_asked else lines
        return script.everything(sight)

    def _unheard(self, lines: list[str]) -> list[str]:
        """A countdown, or pages that take turns, would never let the voice rest."""
        heard = set(map(_without_figures, self._said))
        return [line for line in lines if _without_figures(line) not in heard]

    def _answer_to_a_press(self, sight: Sight, changes: list[str]) -> list[str]:
        """One that has changed no word may have turned a page, or done nothing."""
        prompt, is_private = script.prompt(sight), isinstance(sight.show, PrivateShow)
        if is_private and not prompt:  # a digit of a code
            return changes
        if self._ui.pages_turned != self._pages_turned:
            is_read_along = not is_private and set(changes) <= set(prompt)
            return (self._large_page(sight) if is_read_along else []) + changes or prompt
        has_ended = self._gesture is not None and self._gesture.kind != "press"
        return changes or (script.everything(sight) if has_ended and self._may_repeat else [])

    def _large_page(self, sight: Sight) -> list[str]:
        """The text on a page that has no choices, but only the way back and on."""
        labels = dict(sight.labels)
        if not self._navigator.is_easy or labels.keys() - {BACK, ONWARD}:
            return []
        drawn = [text for text in self._loop.frame.canvas.texts if text not in labels.values()]
        return script.card_lines("\n".join(drawn).replace("✓ ", ""), sight.language)


def _without_figures(line: str) -> str:
    return re.sub(r"\d+", "", line)
