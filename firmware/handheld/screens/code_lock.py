"""The button code that keeps visitors and pupils out of the owner's menus."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from engine.cards import SLOTS
from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.handheld.runtime.screen import Next, Screen, Step
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Choice, Submenu
from firmware.handheld.state.button_code import LOCKED_SECONDS, StallCode

_SECONDS_FOR_A_DIGIT = 8


class Lockable(Protocol):
    code: StallCode

    def unlock(self, entered: Sequence[int], now: float) -> bool: ...


class KeypadGate(Submenu):
    """In easy reading, the way back from a keypad, which has no button to spare for one."""

    name = "before-code"
    is_public = True

    def __init__(self, keypad: Screen, back: Screen, heading: str) -> None:
        super().__init__(keypad.ui, back)
        self._keypad, self._heading = keypad, heading
        self._is_passed = False

    def stand_in_front(self) -> None:
        """For the keypad's `open`."""
        if self.ui.is_easy and not self._is_passed:
            self._keypad.after(0, lambda: self)
        self._is_passed = False

    def heading(self) -> str:
        return self._heading

    def choices(self) -> dict[int, Choice]:
        return super().choices() | {1: self.choice("reading.enter_code", self._pass)}

    def _pass(self) -> Screen:
        self._is_passed = True
        return self._keypad


class CodeLock(Submenu):
    """All eight buttons are digits, so a hold leads back, and the code counts on release."""

    name = "code"

    def __init__(
        self, ui: Ui, back: Screen, lock: Lockable, unlocked: Step, key: str = "kiosk.code"
    ) -> None:
        super().__init__(ui, back)
        self._lock, self._unlocked, self._key = lock, unlocked, key
        self._entered: list[int] = []
        self._gate = KeypadGate(self, back, ui.say(key))

    @property
    def is_large(self) -> bool:
        return False

    def open(self) -> None:
        super().open()
        self._await_digit()
        self._gate.stand_in_front()

    def heading(self) -> str:
        return f"{self.say(self._key)}\n{' '.join(self._marks)}"

    def choices(self) -> dict[int, Choice]:
        return {button: Choice(str(button), partial(self._add, button)) for button in SLOTS}

    def hold(self, button: int) -> Next:
        return self.back

    def release(self, button: int) -> Next:
        if not self._is_complete:
            return None
        if self._lock.unlock(self._entered, self.ui.now):
            return self._unlocked()
        self.ui.refuse("kiosk.wrong_code", count=LOCKED_SECONDS)
        return self.back

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(page.CENTRE, 42, self.say("kiosk.hold_back"), "centre", tiny=True)

    def draw_large(self, canvas: Canvas) -> None:
        from firmware.display.views import large

        large.keypad(canvas, self._marks, self.say("reading.keypad_hint"))

    @property
    def _marks(self) -> str:
        return ("•" * len(self._entered)).ljust(len(self._lock.code.buttons), "_")

    @property
    def _is_complete(self) -> bool:
        return len(self._entered) == len(self._lock.code.buttons)

    def _await_digit(self) -> None:
        self.after(_SECONDS_FOR_A_DIGIT * self.ui.patience, lambda: self.back)

    def _add(self, button: int) -> None:
        if not self._is_complete:
            self._entered.append(button)
            self._await_digit()
