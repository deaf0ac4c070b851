"""Asks for each button in turn, and sees which pins answer."""

from collections.abc import Callable, Iterator, Mapping

from firmware.config import Config
from firmware.config.wiring import pin_name
from firmware.display.canvas import Canvas
from firmware.display.words import say
from firmware.hardware.interfaces import NINTH_BUTTON, Buttons
from firmware.selftest import pictures
from firmware.selftest.terminal import Finding, Terminal

PRESS_SECONDS = 10
RELEASE_SECONDS = 3
SETTLE_SECONDS = 0.1
POLL_SECONDS = 0.02


class ButtonCheck:
    def __init__(
        self, buttons: Buttons, config: Config, terminal: Terminal, show: Callable[[Canvas], None]
    ) -> None:
        self._buttons = buttons
        self._pins = config.buttons.by_number()
        self._language = config.game.language
        self._terminal = terminal
        self._show = show
        self._pressed: set[int] = set()
        self._stuck: set[int] = set()
        self._answers: dict[int, set[int]] = {}
        """For each button that was asked for, the buttons whose pins answered."""
        buttons.listen(self._on_edge)

    def run(self) -> list[Finding]:
        self._wait_for_release()
        for button in self._pins:
            if button not in self._stuck:
                answer = self._ask_for(button, "ninth" if button == NINTH_BUTTON else "press")
                if answer - {button}:  # it may have been a slip of the thumb
                    answer = self._ask_for(button, "again")
                self._answers[button] = answer
        return [*map(self._judge, self._pins), *self._shared_causes()]

    def _on_edge(self, button: int, down: bool) -> None:
        if down and button not in self._stuck:
            self._pressed.add(button)

    def _ask_for(self, button: int, words: str) -> set[int]:
        key = f"selftest.{words}"
        done = {asked for asked, answer in self._answers.items() if answer == {asked}}
        self._pressed = set()
        self._show(pictures.prompt(say(self._language, key, button=button), button, done))
        self._terminal.tell(f"{say('en', key, button=button)}{_place(button)}.")
        self._wait_until(lambda: bool(self._pressed), PRESS_SECONDS)
        self._wait_for_release()
        return self._pressed.copy()

    def _wait_for_release(self) -> None:
        self._terminal.wait(SETTLE_SECONDS)
        self._wait_until(lambda: self._held() <= self._stuck, RELEASE_SECONDS)
        self._stuck |= self._held()
        self._terminal.wait(SETTLE_SECONDS)  # or its chatter would answer for the next button

    def _held(self) -> set[int]:
        return set(filter(self._buttons.is_down, self._pins))

    def _wait_until(self, happened: Callable[[], bool], seconds: float) -> None:
        for _ in range(round(seconds / POLL_SECONDS)):
            if happened():
                return
            self._terminal.wait(POLL_SECONDS)

    def _judge(self, button: int) -> Finding:
        name = f"Button {button}, {pin_name(self._pins[button])}"
        answer = self._answers.get(button, set())
        others = " and ".join(
            f"{pin_name(self._pins[other])}, which is button {other}'s"
            for other in sorted(answer - {button})
        )
        if button in self._stuck:
            trouble = (
                "stuck down. Free its cap, look for a bridge to ground, and on a switch with four "
                "legs use two that lie diagonally apart."
            )
        elif answer == {button}:
            return Finding("ok", name)
        elif button in answer:
            trouble = f"also closes {others}. Look for a bridge between them."
        elif answer:
            trouble = f"swapped. It arrives on {others}. Move its wire."
        elif button == NINTH_BUTTON:
            return Finding("skipped", f"{name}: no press. It is optional.")
        else:
            trouble = "dead. Check its wires to that pin and to ground."
        return Finding("FAULT", f"{name}: {trouble}")

    def _shared_causes(self) -> Iterator[Finding]:
        if self._answers and not any(self._answers.values()):
            yield Finding("", "No button answered, so check their shared ground wire first.")
        if line := _pins_as_wired(self._answers, self._pins):
            yield Finding("", f"Or leave the wires, and write below [buttons]: {line}")


def _pins_as_wired(answers: Mapping[int, set[int]], pins: Mapping[int, int]) -> str:
    """The config's line for eight buttons that are only in another order."""
    slots = [button for button in pins if button != NINTH_BUTTON]
    arrivals = [min(answers[slot]) for slot in slots if len(answers.get(slot, ())) == 1]
    if arrivals == slots or sorted(arrivals) != slots:
        return ""
    return f"pins = {[pins[arrival] for arrival in arrivals]}"


def _place(button: int) -> str:
    if button == NINTH_BUTTON:
        return ""
    column, row = divmod(button - 1, 4)
    return f" ({('left', 'right')[column]}, {('top', 'second', 'third', 'bottom')[row]})"
