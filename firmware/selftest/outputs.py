"""The display, the track and the buzzer. None can report what it shows, so the builder is asked."""

from collections.abc import Mapping

from firmware.config import Config
from firmware.config.wiring import display_wires, pin_name, track_wires
from firmware.display.words import say
from firmware.hardware.interfaces import DARK, TRACK_LEDS, Buzzer, Display, Track
from firmware.selftest import pictures
from firmware.selftest.terminal import Finding, Terminal

SECONDS_A_SPACE = 0.08
WHITE = (255, 255, 255)
PRIMARIES = ((255, 0, 0), (0, 255, 0), (0, 0, 255))

Symptoms = Mapping[str, tuple[str, str]]
"""By the letter that picks it: what the builder sees, and the fix."""


def check_display(display: Display, config: Config, terminal: Terminal) -> Finding:
    terminal.tell("Watch the display: every pixel lights, then a pattern appears.")
    for seconds in (0.2, 1.8):  # a panel that is slow after its reset misses the first
        display.show(pictures.all_lit().image)
        terminal.wait(seconds)
    display.show(pictures.pattern(say(config.game.language, "selftest.title")).image)
    wires = _listed(display_wires(config))
    symptoms = {
        "n": ("It stays dark", f"Check 3.3 V, ground, display.bus, and {wires}."),
        "u": ("It is upside down", _toggle("display.upside_down", config.display.upside_down)),
        "g": (
            "It is garbled, or a side of the frame is missing",
            f'display.chip is "{config.display.chip}": most 1.3" modules are "sh1106", '
            f'0.96" ones "ssd1306" and 2.42" ones "ssd1309". If that is right, check {wires}.',
        ),
    }
    question = "Do you see a word above a chequerboard, inside a frame with four sides?"
    return _ask(terminal, "Display", question, symptoms)


def check_track(track: Track, config: Config, terminal: Terminal) -> Finding:
    if config.track.chip == "none":
        return Finding("skipped", 'Track: track.chip is "none".')
    terminal.tell("Watch the track: a light runs from Start to 40, then all LEDs light.")
    for space in range(TRACK_LEDS):
        track.show([WHITE if n == space else DARK for n in range(TRACK_LEDS)])
        terminal.wait(SECONDS_A_SPACE)
    for colour in PRIMARIES:
        track.show([colour] * TRACK_LEDS)
        terminal.wait(0.7)
    track.show([DARK] * TRACK_LEDS)
    wires = _listed(track_wires(config))
    symptoms = {
        "n": (
            "It stays dark",
            f"Check 5 V, ground, track.chip, the level shifter, and {wires}. "
            "Data goes in at the end marked DI or DIN.",
        ),
        "b": ("The light runs backwards", _toggle("track.reversed", config.track.reversed)),
        "f": (
            "It flickers, skips or stops early",
            "Check the joints at the first LED that is wrong, the level shifter, and that track "
            "and Pi share their ground.",
        ),
    }
    return _ask(terminal, "Track", "Did the light visit all 41 LEDs in order?", symptoms)


def check_buzzer(buzzer: Buzzer, config: Config, terminal: Terminal) -> Finding:
    if config.buzzer.pin is None:
        return Finding("skipped", "Buzzer: buzzer.pin is false.")
    terminal.tell("Listen to the buzzer.")
    for hertz in (1047, 1568, 2093, 0):
        buzzer.sound(hertz)
        terminal.wait(0.3)
    symptoms = {
        "n": ("It stays silent", f"Check its wires to ground and {pin_name(config.buzzer.pin)}."),
        "s": ("The pitch stays the same", "That is an active buzzer. Fit a passive one."),
        "x": ("There is no buzzer", ""),
    }
    return _ask(terminal, "Buzzer", "Did you hear three rising tones?", symptoms)


def _ask(terminal: Terminal, part: str, question: str, symptoms: Symptoms) -> Finding:
    answers = {"y": "Yes"} | {key: seen for key, (seen, _) in symptoms.items()}
    answer = terminal.ask(question, answers)
    if answer is None:
        return Finding("skipped", f"{part}: took its signals, but nobody confirmed the result.")
    if answer == "y":
        return Finding("ok", part)
    seen, fix = symptoms[answer]
    return Finding("FAULT" if fix else "skipped", f"{part}: {seen.lower()}. {fix}".strip())


def _listed(wires: Mapping[str, int]) -> str:
    return ", ".join(f"{name} on {pin_name(pin)}" for name, pin in wires.items())


def _toggle(key: str, value: bool) -> str:
    return f"Set {key} = {'false' if value else 'true'}."
