"""Puts a handheld together, for the Pi, the simulator and `replay`.

Modes and the deck page are imported when first used, so that a start loads only what it shows.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from engine.cards import Side
from engine.deal import CARDS_IN_A_GAME
from firmware.base import service
from firmware.config import Config
from firmware.config.wiring import can_wake
from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.handheld.networking import Networking, Offline
from firmware.handheld.runtime.loop import Loop
from firmware.handheld.runtime.navigator import Navigator
from firmware.handheld.runtime.scheduler import Scheduler
from firmware.handheld.runtime.screen import Go, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.idle import dim_then_sleep
from firmware.handheld.screens.menu import Choice, Menu
from firmware.handheld.screens.menus.common import CommonChoices
from firmware.handheld.screens.menus.settings import ModeMenu, MoreMenu
from firmware.handheld.screens.menus.sticks import Sticks
from firmware.handheld.screens.mode import Mode
from firmware.handheld.screens.play.solo import SoloFlow
from firmware.handheld.services import Services
from firmware.handheld.state.dealer import Dealer, new_game
from firmware.handheld.state.deck_page import DeckPage
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.solo_game import SoloGame
from firmware.handheld.state.store.store import Store
from firmware.hardware.interfaces import Hardware

if TYPE_CHECKING:
    from firmware.handheld.screens.auto_off import AutoOff
    from firmware.handheld.screens.battery import BatteryWatch
    from firmware.handheld.speech.narrator import Narrator
    from firmware.handheld.state.kiosk.scores import Scores
    from firmware.handheld.state.kiosk.stall import Stall
    from firmware.handheld.state.membership import Membership
    from firmware.stall.control import StallControl
    from firmware.web.deck_server import DeckServer
    from firmware.wifi.room_keys import RoomKeys

SELFTEST_OFFER = "offer-selftest"
"""A first install leaves this file in the state folder."""


class Handheld:
    """Its methods belong to the loop's thread, unless they say otherwise."""

    def __init__(
        self,
        config: Config,
        hardware: Hardware,
        state_dir: Path | None,
        library: Library,
        services: Services,
        *,
        rng: Random | None = None,
        settings: Mapping[str, object] | None = None,
        guest: Deck | None = None,
    ) -> None:
        """Without `state_dir` nothing is kept. `settings` hold for this run alone."""
        self.config, self.library, self._services = config, library, services
        self._state_dir, self._closing = state_dir, ExitStack()
        self.scheduler = scheduler = Scheduler(hardware.clock, services.spawn)
        self.store = store = Store(state_dir, self._store_trouble, lambda: scheduler.now)
        self._closing.callback(store.close)
        self.preferences = Preferences(store, config.game, settings or {})
        self.dealer = Dealer(store, self.preferences, library, rng or Random(), guest)
        self.deck_page = DeckPage(self._start_deck_server, config.deck_page.port)
        self._closing.callback(self.deck_page.switch_off)

        self.ui = ui = Ui(scheduler, self.preferences, config.buzzer.pin is not None)
        self.navigator = Navigator(ui, scheduler.timers, self._home, lambda: self.mode.idle_rule)
        self.sticks = Sticks(
            ui, self.navigator, self.dealer, services.usb_root, lambda: self.mode.offers_sticks
        )
        self._modes: dict[str, Mode] = {}
        self.loop = Loop(hardware, config.buttons.by_number(), scheduler, ui, self.navigator, store)
        self.loop.watch(self._read_aloud)
        parts = Offline(
            ui,
            self.navigator,
            scheduler,
            self.loop,
            store,
            self.preferences,
            lambda: self.scores,
            lambda: self.mode,
        )
        self.networking = networking = Networking(config, services, self.deck_page, parts)
        self._closing.callback(networking.disconnect)
        self._common = CommonChoices(
            ui,
            self.preferences,
            services.power_off,
            self._settings,
            lambda: networking.is_hosting,
        )
        self.navigator.go(Go.HOME)
        self._selftest_offer = state_dir and state_dir / SELFTEST_OFFER
        # Unlike Path's, this `exists` does not raise in a folder that cannot be read.
        if self._selftest_offer and os.path.exists(self._selftest_offer):  # noqa: PTH110
            self.navigator.go(self._selftest(Go.HOME))
        if networking.is_hosting:
            ui.notify("wifi.still_open")

    def run(self) -> None:
        """Play until the loop is stopped, then close."""
        try:
            self.loop.turn()
            # Behind the first screen, so that the first game need not wait for it.
            self.scheduler.post(partial(self._services.spawn, self.dealer.warm_up))
            self.scheduler.post(self.store.warm_up)
            self.loop.run()
        finally:
            service.notify("STOPPING=1")
            self.close()

    def close(self) -> None:
        """Save, and blank the display and the track."""
        self.store.dispatch()
        self.loop.hardware.close()
        self._closing.close()

    @property
    def mode(self) -> Mode:
        return self._mode_named(self.preferences.settings.mode)

    def play(self, side: Side) -> None:
        """Go straight to a card."""
        self.preferences.override_language(None)
        self.navigator.go(self.mode.play(side) or self._mode_named("pocket").play(side))

    def join(self, code: str) -> None:
        self.navigator.go(self.networking.seating.ask(code, self.navigator.screen))

    def try_deck(self, deck: Deck) -> None:
        """Interrupt with a game that leaves no trace. For any thread."""
        game = new_game(deck, Side.GREEN, CARDS_IN_A_GAME, frozenset(), Random())
        self.scheduler.post(partial(self._try_out, SoloGame(self.store, self.preferences, game)))

    def decks_changed(self) -> None:
        """For any thread."""
        self.scheduler.post(self.dealer.library_changed)
        self.scheduler.post(self.ui.redraw)

    def stall_control(self) -> StallControl:
        """For any thread."""
        from firmware.handheld.stall_control import LoopStallControl

        return LoopStallControl(
            self.scheduler, self.ui, self.store, self.preferences, lambda: self.stall
        )

    def hosted_room(self) -> RoomKeys | None:
        """While this handheld has a room open, and its host runs."""
        return self.networking.wifi.wireless.keys if self.networking.is_hosting else None

    @property
    def membership(self) -> Membership:
        return self.networking.membership

    @cached_property
    def scores(self) -> Scores:
        from firmware.handheld.state.kiosk.calendar import Calendar
        from firmware.handheld.state.kiosk.days import Days
        from firmware.handheld.state.kiosk.scores import Scores

        calendar = Calendar(lambda: self.scheduler.now, self._services.local_time)
        return Scores(self.store, Days(self.store, calendar))

    @cached_property
    def stall(self) -> Stall:
        from firmware.handheld.state.kiosk.stall import Stall
        from firmware.stall.logo import Logo

        return Stall(
            self.store,
            self.scores,
            self.dealer,
            self.preferences,
            self.config.kiosk.code,
            Logo(self._state_dir),
            # Behind the screen that is being put up, which may be the start's first.
            lambda *job: self.scheduler.post(partial(self.scheduler.in_background, *job)),
            self.ui.redraw,
        )

    @cached_property
    def battery(self) -> BatteryWatch:
        from firmware.handheld.screens.battery import BatteryWatch

        watch = BatteryWatch(
            self.ui, self.navigator, self.scheduler.timers, self._services.power_off
        )
        self.loop.watch(watch.after_turn)
        return watch

    @cached_property
    def _auto_off(self) -> AutoOff:
        from firmware.handheld.screens.auto_off import AutoOff

        return AutoOff(
            self.navigator,
            self.scheduler.timers,
            self.preferences,
            self._services.power_off,
            lambda: self.networking.is_in_use,
        )

    @cached_property
    def _narrator(self) -> Narrator:
        from firmware.handheld.speech.narrator import Narrator

        voice = self._services.voice(lambda: self.scheduler.post(self._narrator.tell_of_a_lack))
        self._closing.callback(voice.close)
        self.ui.use_voice(voice)
        return Narrator(self.ui, self.navigator, self.loop, voice)

    def _read_aloud(self) -> None:
        is_wanted = self.preferences.settings.read_aloud or self.navigator.screen.has_a_listener
        if is_wanted or self._services.always_reads_aloud:
            self._narrator.after_turn()
        elif self.ui.voice:
            self._narrator.fall_silent()

    def _mode_named(self, name: str) -> Mode:
        if name not in self._modes:
            makers = {"pocket": self._pocket, "kiosk": self._kiosk, "classroom": self._classroom}
            self._modes[name] = makers[name]()
        return self._modes[name]

    def _pocket(self) -> Mode:
        from firmware.handheld.screens.pocket.mode import PocketMode

        def fell_asleep(sleep: Screen) -> None:
            if self.preferences.settings.auto_off and can_wake(self.config):
                self._auto_off.count_from(sleep)

        idle = dim_then_sleep(self.config.game, fell_asleep)
        return PocketMode(self.ui, self._common, self.store, self.preferences, self.dealer, idle)

    def _kiosk(self) -> Mode:
        from firmware.handheld.screens.kiosk.mode import KioskMode

        parts = self.store, self.preferences, self.dealer, self.stall
        return KioskMode(self.ui, self._common, *parts, self.networking.stall_page_switch)

    def _classroom(self) -> Mode:
        return self.networking.classroom_mode(self._common, dim_then_sleep(self.config.game))

    def _home(self) -> Screen:
        """Every change of mode, seat or lesson leads here, so the link and the language follow."""
        self.networking.follow_the_mode()
        self.preferences.override_language(self.mode.language)
        return self.mode.home()

    def _try_out(self, solo: SoloGame) -> None:
        self.preferences.override_language(None)  # a lesson's comes back with the lesson
        card = self.mode.try_out(solo) or SoloFlow(self.ui, solo, self._common).go_on()
        self.navigator.interrupt(card)

    def _settings(self, menu: Menu) -> dict[int, Choice]:
        if self.networking.locks(menu):
            return self.networking.wifi.locked_settings(menu)
        offered = {
            6: menu.choice("decks.stick", lambda: self.sticks.look(asked=True)),
            8: menu.choice("menu.more", partial(MoreMenu, self.ui, menu, self._more_settings)),
        }
        if not self.preferences.is_mode_fixed:
            modes = partial(ModeMenu, self.ui, menu, self.preferences, self._mode_named)
            offered[3] = menu.choice("menu.mode", modes)
        return offered | self.networking.settings(menu)

    def _more_settings(self, menu: Menu) -> dict[int, Choice]:
        offered = self.networking.more_settings(menu) | self.mode.more_settings(menu)
        if self.preferences.settings.mode == "pocket" and can_wake(self.config):
            offered[2] = self._auto_off.choice(self._common)
        offered[6] = self._common.reading(menu)
        return offered | {3: menu.choice("selftest.title", partial(self._selftest, menu))}

    def _selftest(self, back: Screen | Go) -> Screen:
        from firmware.handheld.screens.selftest.flow import Bench, SelftestFlow

        bench = Bench(self.config, self.loop.hardware.buttons.is_down, self.loop.fault_of)
        return SelftestFlow(self.ui, bench, self._selftest_offer).offer(back)

    def _start_deck_server(self) -> DeckServer:
        from firmware.web.deck_server import DeckServer

        host, port = self._services.deck_page_host, self.config.deck_page.port
        setup = wifi.pages.learning if (wifi := self.networking.loaded_wifi) else None
        stall = self.stall_control()
        return DeckServer(self.library, self.decks_changed, self.try_deck, host, port, setup, stall)

    def _store_trouble(self, kind: str) -> None:
        self.scheduler.post(lambda: self.ui.report(kind))
