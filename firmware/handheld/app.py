"""The handheld's state, and what its screens may ask for. Only the loop's thread touches it."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from random import Random
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar

from firmware.base.words import say
from firmware.config import Config
from firmware.decks.library import Library
from firmware.errors import Fault
from firmware.handheld.runtime.screen import Screen
from firmware.handheld.runtime.sounds import Tune
from firmware.handheld.runtime.timers import Timers
from firmware.handheld.screens import idle
from firmware.handheld.state.dealer import Dealer
from firmware.handheld.state.scores import Scores
from firmware.handheld.state.settings import BRIGHTNESS, Settings
from firmware.handheld.state.store.store import Store

if TYPE_CHECKING:
    from firmware.handheld.deck_server import DeckPage
    from firmware.handheld.state.membership import Membership

log = logging.getLogger(__name__)
Action = Callable[[], None]
Result = TypeVar("Result")

NOTICE_SECONDS = 2.5
TROUBLE_SECONDS = 8.0
_DIMMED = 0.02


def _on_a_thread(work: Action) -> None:
    Thread(target=work, daemon=True).start()


@dataclass(frozen=True)
class Services:
    """What the system around the firmware offers. The defaults reach nothing outside it."""

    power_off: Action = lambda: None
    usb_root: Path | None = None
    deck_page_host: str = "127.0.0.1"
    spawn: Callable[[Action], None] = _on_a_thread


class Device:
    def __init__(
        self,
        config: Config,
        state_dir: Path | None,
        library: Library,
        rng: Random,
        services: Services,
        overrides: Mapping[str, object],
    ) -> None:
        """`overrides` are settings for this run alone. Without `state_dir` nothing is kept."""
        self.config, self.library, self.rng, self.services = config, library, rng, services
        self.now = 0.0
        """The time of this turn of the loop."""
        self.inbox: SimpleQueue[Action] = SimpleQueue()
        self.timers = Timers()
        self.closing = ExitStack()
        """What must be stopped when the firmware stops."""
        self.store = Store(state_dir, lambda kind: self.post(lambda: self.report(kind)))
        self.closing.callback(self.store.close)
        self.settings = (
            Settings(language=config.game.language)
            .updated(self.store.recall("settings"))
            .updated({"mode": config.game.mode})
            .updated(dict(overrides))
        )
        self.dealer = Dealer(self)
        self.scores = Scores(self.store)
        self.deck_page: DeckPage | None = None
        self.room: Membership | None = None
        self.visitor_language: str | None = None
        self.screen = Screen(self)
        self.cover: Screen | None = None
        """A screen laid over `screen`, such as sleep. It takes the next press."""
        self.notice = ""
        self.hertz = 0
        self.is_dimmed = False
        self.is_dirty = True

    @property
    def front(self) -> Screen:
        return self.cover or self.screen

    @property
    def language(self) -> str:
        return self.visitor_language or self.settings.language

    @property
    def brightness(self) -> float:
        if self.front.is_dark:
            return 0.0
        return _DIMMED if self.is_dimmed else BRIGHTNESS[self.settings.brightness]

    def say(self, key: str, /, **values: object) -> str:
        return say(self.language, key, **values)

    def change(self, **settings: Any) -> None:
        """Only what was chosen is stored, so the config's defaults hold for the rest."""
        self.settings = self.settings.updated(settings)
        stored = self.store.recall("settings")
        self.store.remember({"settings": (stored if isinstance(stored, dict) else {}) | settings})
        self.redraw()

    def post(self, action: Action) -> None:
        """Have the loop call `action`. Safe on any thread, and in a signal handler."""
        self.inbox.put(action)

    def in_background(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], None],
        failed: Callable[[Fault], None],
    ) -> None:
        """Do slow work off the loop. `done` or `failed` is then called on the loop."""

        def attempt() -> None:
            try:
                result = work()
            except Exception as error:  # whatever it is, the screen must not wait for ever
                fault = error if isinstance(error, Fault) else Fault(repr(error))
                log.warning("%s", fault, exc_info=fault is not error)
                self.post(lambda: failed(fault))
            else:
                self.post(lambda: done(result))

        self.services.spawn(attempt)

    def go_home(self) -> None:
        """Show the first screen of the mode. A mode's code is loaded when it is first used."""
        self.visitor_language = None
        if self.settings.mode != "pocket" and self.store.recall("room"):
            import_module("firmware.handheld.screens.classroom").start(self)
        self.show(import_module(f"firmware.handheld.screens.{self.settings.mode}").home(self))
        self.wake()

    def show(self, screen: Screen) -> None:
        self.timers.cancel("screen")
        self.screen = screen
        screen.since = self.now
        self.redraw()
        screen.enter()

    def redraw(self) -> None:
        self.is_dirty = True

    def wake(self) -> None:
        """Light up, and count the time that nobody is here from now."""
        self.cover, self.is_dimmed = None, False
        self.redraw()
        idle.watch(self)

    def notify(self, text: str, seconds: float = NOTICE_SECONDS) -> None:
        """Show a passing message, until the next press at the latest."""
        self.notice = text
        self.redraw()
        if text:
            self.timers.set("notice", self.now + seconds, lambda: self.notify(""))
        else:
            self.timers.cancel("notice")

    def report(self, trouble: str, **values: object) -> None:
        self.notify(self.say(f"trouble.{trouble}", **values), TROUBLE_SECONDS)

    def play(self, tune: Tune) -> None:
        self.hertz = 0
        if tune and self.settings.sound and self.config.buzzer.pin is not None:
            self.hertz, seconds = tune[0]
            self.timers.set("tune", self.now + seconds, lambda: self.play(tune[1:]))
