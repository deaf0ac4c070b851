"""One simulated handheld: its loop on a thread, and a snapshot of its parts for the page."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from threading import Thread

from firmware.base.actions import Action
from firmware.config import Config
from firmware.config.schema import DeckPageConfig
from firmware.decks.library import Library
from firmware.display import fit
from firmware.display.views.lights import bird_space
from firmware.handheld.app import Handheld
from firmware.handheld.runtime.screen import Screen
from firmware.handheld.screens.large_pages import turning_labels
from firmware.handheld.screens.wifi.invitation import Invitation
from firmware.handheld.services import Services
from firmware.hardware.battery import Charge
from firmware.hardware.clock import MonotonicClock
from firmware.hardware.fakes import FakeButtons, FakeBuzzer, FakeDisplay, FakeTrack
from firmware.hardware.interfaces import Hardware
from firmware.hardware.voice import Transcript, Voice
from firmware.sim.air import Air
from firmware.sim.radio import FakeRadio

SECONDS_A_PERCENT = 10


class SimulatedHandheld:
    def __init__(
        self,
        state_dir: Path,
        library: Library,
        settings: Mapping[str, object],
        air: Air | None = None,
        number: int = 0,
    ) -> None:
        """Those in one `air` hear each other's hotspots. Each `number` has its own deck page."""
        config = Config(deck_page=DeckPageConfig(DeckPageConfig().port + number))
        self.radio = FakeRadio(air or Air(), state_dir, library, config.deck_page.port)
        services = Services(radio=lambda: self.radio, local_time=datetime.now)
        self.buttons = FakeButtons()
        self._display, self._track, self._buzzer = FakeDisplay(), FakeTrack(), FakeBuzzer()
        parts = Hardware(self.buttons, self._display, self._track, self._buzzer, MonotonicClock())
        self.firmware = Handheld(config, parts, state_dir, library, services, settings=settings)
        self.firmware.loop.watch(self._take_snapshot)
        self.snapshot: dict[str, object] = {}
        self._watchers: tuple[Action, ...] = ()
        self._thread = Thread(target=self.firmware.run, name="handheld")

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self.firmware.loop.stop()
        self._thread.join()
        self.radio.close()

    def drain_battery_from(self, percent: int) -> None:
        """For any thread."""
        scheduler = self.firmware.scheduler

        def drain(left: int) -> None:
            self.firmware.battery.hear(Charge(left))
            if left:
                due = scheduler.now + SECONDS_A_PERCENT
                scheduler.timers.set("drain", due, lambda: drain(left - 1))

        scheduler.post(lambda: drain(percent))

    def watch(self, on_snapshot: Action) -> None:
        """It is called on the loop's thread, whenever the snapshot has changed."""
        self._watchers += (on_snapshot,)

    def unwatch(self, on_snapshot: Action) -> None:
        self._watchers = tuple(each for each in self._watchers if each is not on_snapshot)

    def _take_snapshot(self) -> None:
        screen, ui = self.firmware.navigator.front, self.firmware.ui
        is_easy = self.firmware.navigator.is_easy
        snapshot = {
            "screen": screen.name,
            "language": self.firmware.ui.language,
            "pixels": b64encode(self._display.picture.tobytes()).decode(),
            "brightness": self._display.brightness,
            "lights": self._track.colours,
            "bird": bird_space(self._track.colours),
            "hertz": self._buzzer.hertz,
            "text": spoken_text(screen, self.firmware.loop.frame.canvas.texts),
            "labels": turning_labels(ui) if is_easy and ui.notice else spoken_labels(screen),
            "easy": is_easy,
            "speech": speech_of(self.firmware.ui.voice),
            "link": link_on(screen),
            "roomy": is_on_a_roomy_card(screen),
        }
        if snapshot != self.snapshot:
            self.snapshot = snapshot
            for watcher in self._watchers:
                watcher()


def speech_of(voice: Voice | None) -> dict[str, object]:
    """Lines are only added until the next hush, so a page that skips a snapshot loses none."""
    transcript = voice if isinstance(voice, Transcript) else Transcript()
    return {"hushes": transcript.hushes, "lines": transcript.lines}


def link_on(screen: Screen) -> str:
    """The address in the QR code on show. A browser has no camera to point at itself."""
    shown = screen.shown if isinstance(screen, Invitation) else ""
    return "" if isinstance(shown, str) or not shown.text.startswith("http://") else shown.text


def is_on_a_roomy_card(screen: Screen) -> bool:
    """Its rows fill the display, and the page moves its keys to stay level with them."""
    answers = [str(answer) for answer in _listed(screen.look(), "answers")]
    return not screen.labels() and fit.is_roomy(answers)


def spoken_text(screen: Screen, shown: list[str]) -> list[str]:
    """The display's words, and then the answers that only its picture marks as right."""
    look = screen.look()
    answers, correct = _listed(look, "answers"), _listed(look, "correct")
    right = [str(answer) for slot, answer in enumerate(answers, start=1) if slot in correct]
    if not right:
        return shown
    return [*shown, screen.say("play.spoken_right_ones", answers=", ".join(right))]


def spoken_labels(screen: Screen) -> dict[int, str]:
    """What stands beside each button, and what only the picture tells about it."""
    if labels := screen.labels():
        return labels
    look = screen.look()
    marks = {"out": screen.say("play.spoken_covered"), "correct": screen.say("play.spoken_right")}
    return {
        slot: ", ".join([str(answer), *(marks[key] for key in marks if slot in _listed(look, key))])
        for slot, answer in enumerate(_listed(look, "answers"), start=1)
    }


def _listed(look: Mapping[str, object], field: str) -> Sequence[object]:
    value = look.get(field)
    return value if isinstance(value, list) else []
