"""Puts together what a handheld needs for rooms and Wi-Fi. Each part is loaded on first use."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from firmware.config import Config
from firmware.handheld.runtime.loop import Loop
from firmware.handheld.runtime.navigator import IdleRule, Navigator
from firmware.handheld.runtime.scheduler import Scheduler
from firmware.handheld.runtime.screen import Go, Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Choice, Menu, MessageScreen
from firmware.handheld.screens.menus.common import CommonChoices
from firmware.handheld.screens.menus.deck_page import DeckPageSwitch, OverHotspot
from firmware.handheld.screens.mode import Mode
from firmware.handheld.services import Services
from firmware.handheld.state.deck_page import DeckPage
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.store.documents import JOINED_WIFI_KEY, RADIO_IN_USE_KEY, SEAT_KEY
from firmware.handheld.state.store.store import Store

if TYPE_CHECKING:
    from firmware.handheld.screens.classroom.joining import Seating
    from firmware.handheld.screens.wifi.menus import WifiMenus
    from firmware.handheld.state.kiosk.scores import Scores
    from firmware.handheld.state.membership import Membership


class Offline(NamedTuple):
    """The parts that a handheld has without any network."""

    ui: Ui
    navigator: Navigator
    scheduler: Scheduler
    loop: Loop
    store: Store
    preferences: Preferences
    scores: Callable[[], Scores]
    mode: Callable[[], Mode]


class Networking:
    def __init__(self, config: Config, services: Services, deck_page: DeckPage, parts: Offline):
        self._config, self._services, self._deck_page = config, services, deck_page
        self._parts = parts
        self._membership: Membership | None = None
        self.loaded_wifi: WifiMenus | None = None

    @property
    def membership(self) -> Membership:
        self._membership = self._membership or self._load_membership()
        return self._membership

    @cached_property
    def seating(self) -> Seating:
        from firmware.handheld.screens.classroom.joining import Seating

        def seated() -> None:
            if self.loaded_wifi:
                self.loaded_wifi.wireless.plan.stay_in_room()

        parts = self._parts
        return Seating(
            parts.ui,
            parts.navigator,
            parts.store,
            parts.preferences,
            self.membership,
            parts.mode,
            seated,
        )

    @property
    def wifi(self) -> WifiMenus:
        self.loaded_wifi = self.loaded_wifi or self._load_wifi()
        return self.loaded_wifi

    @property
    def is_hosting(self) -> bool:
        return self.loaded_wifi is not None and self.loaded_wifi.hosting.is_open

    @property
    def is_in_use(self) -> bool:
        """Whether others may count on this handheld: for a room, or for its deck page."""
        if self.is_hosting or self._deck_page.server:
            return True
        if not self._parts.store.recall(SEAT_KEY):
            return False
        # The seat in its own room stays when that is closed.
        return not (self._services.radio and self.wifi.own_seat.is_taken)

    def locks(self, settings: Menu) -> bool:
        """Whether they lie behind the teacher's code."""
        is_with_pupils = self.is_hosting and self._parts.mode().follows_lessons
        return is_with_pupils and self.wifi.lock.guards(settings)

    def follow_the_mode(self) -> None:
        store, role = self._parts.store, self._parts.mode().room_role
        if role and store.recall(SEAT_KEY):
            self.membership.connect(role)
        else:
            self.disconnect()
        needs_radio = store.recall(RADIO_IN_USE_KEY) or store.recall(JOINED_WIFI_KEY)
        if self.loaded_wifi or (needs_radio and self._services.radio):
            self.wifi.went_home()

    def disconnect(self) -> None:
        if self._membership:
            self._membership.disconnect()

    def settings(self, menu: Menu) -> dict[int, Choice]:
        return {
            2: menu.choice("decks.page", lambda: self._deck_page_switch(menu)),
            7: menu.choice("menu.room", lambda: self._room_menu(menu)),
        }

    def more_settings(self, menu: Menu) -> dict[int, Choice]:
        if not self._services.radio:
            return {}
        return {1: menu.choice("menu.wifi", lambda: self.wifi.wifi_menu(menu))}

    def classroom_mode(self, common: CommonChoices, idle: IdleRule) -> Mode:
        from firmware.handheld.screens.classroom.mode import ClassroomMode

        def left_alone(screen: Screen) -> Screen | Go:
            """No press may lead back into the teacher's menus."""
            is_unlocked = self.is_hosting and self.wifi.lock.is_open
            return Go.HOME if is_unlocked else idle.cover(screen)

        return ClassroomMode(
            self._parts.ui,
            common,
            self.membership,
            self._begin_joining,
            idle._replace(cover=left_alone),
            lambda: self.wifi.lock.warning() if self.is_hosting else None,
        )

    def stall_page_switch(self, back: Screen) -> Screen:
        return DeckPageSwitch(
            back, self._deck_page, self._hotspot, "stall", "stall_menu.page_is_off"
        )

    def _deck_page_switch(self, back: Screen) -> Screen:
        return DeckPageSwitch(back, self._deck_page, self._hotspot)

    @property
    def _hotspot(self) -> OverHotspot | None:
        return self.wifi.pages if self._services.radio else None

    def _room_menu(self, back: Screen) -> Next:
        from firmware.handheld.screens.classroom.joining import RoomMenu

        if self._services.radio:
            return self.wifi.room_menu(back, self._begin_joining)
        if self._config.game.mode == "pocket":
            return self._begin_joining(back)
        return RoomMenu(back.ui, back, self.membership, self._begin_joining)

    def _begin_joining(self, back: Screen) -> Next:
        if self._config.game.mode == "pocket":
            return MessageScreen(back.ui, back, back.say("classroom.pocket_only"))
        return self.wifi.join(back) if self._services.radio else self.seating.code_entry(back)

    def _follow_the_lesson(self) -> None:
        navigator = self._parts.navigator
        if self._parts.mode().follows_lessons and navigator.screen.yields_to_lesson:
            navigator.go(Go.HOME)

    def _load_membership(self) -> Membership:
        from firmware.handheld.state.lesson import RoomEvents
        from firmware.handheld.state.membership import Membership

        parts, ui = self._parts, self._parts.ui
        open_channel = partial(self._services.open_channel, parts.scheduler.post)
        events = RoomEvents(ui.redraw, self._follow_the_lesson, ui.notify)
        scores, in_background = parts.scores(), parts.scheduler.in_background
        return Membership(parts.store, scores, open_channel, lambda: ui.now, events, in_background)

    def _load_wifi(self) -> WifiMenus:
        from firmware.handheld.screens.wifi.menus import WifiMenus
        from firmware.handheld.screens.wifi.setup import tell_of_the_try
        from firmware.handheld.state.wifi_learning import WifiLearning
        from firmware.handheld.state.wifi_plan import WifiPlan
        from firmware.handheld.state.wireless import Surroundings, Wireless

        assert self._services.radio
        parts, scheduler, deck_page = self._parts, self._parts.scheduler, self._deck_page
        around = Surroundings(
            now=lambda: scheduler.now,
            in_background=scheduler.in_background,
            turn_at=lambda at: scheduler.timers.set("wifi", at, lambda: None),
            is_asleep=lambda: parts.navigator.front.is_dark,
            changed=parts.ui.redraw,
        )
        plan = WifiPlan(parts.store, deck_page, lambda: bool(parts.mode().room_role))
        wireless = Wireless(parts.store, plan, self._services.radio(), self.membership, around)
        parts.loop.watch(wireless.follow)
        learning = WifiLearning(wireless, scheduler.post, partial(tell_of_the_try, parts.navigator))
        menus = WifiMenus(parts.ui, learning, deck_page, self.seating, parts.preferences)
        parts.loop.watch(lambda: menus.own_seat.follow(scheduler.now))
        return menus
