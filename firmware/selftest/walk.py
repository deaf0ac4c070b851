"""Goes through the parts in turn. One that fails never keeps the next from being tested."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from firmware.config import Config
from firmware.display.canvas import Canvas
from firmware.display.words import say
from firmware.errors import Fault
from firmware.hardware import pi
from firmware.hardware.clock import MonotonicClock
from firmware.hardware.interfaces import Display
from firmware.hardware.wire import Wire
from firmware.selftest import outputs, pictures
from firmware.selftest.buttons import ButtonCheck
from firmware.selftest.terminal import Finding, Terminal

VERDICT_SECONDS = 2


def walk(config: Config, wire: Wire, terminal: Terminal) -> int:
    """Returns the number of faults."""
    findings: list[Finding] = []
    display: Display | None = None

    def show(canvas: Canvas) -> None:
        if display:
            with suppress(Fault):  # its own check has reported that
                display.show(canvas.image)

    with ExitStack() as at_the_end:
        with _step(findings.append, terminal):
            display = pi.open_display(config, wire, MonotonicClock())
            at_the_end.callback(display.close)
            findings.append(outputs.check_display(display, config, terminal))
        with _step(findings.append, terminal), closing(pi.open_track(config, wire)) as track:
            findings.append(outputs.check_track(track, config, terminal))
        with _step(findings.append, terminal), closing(pi.open_buzzer(config, wire)) as buzzer:
            findings.append(outputs.check_buzzer(buzzer, config, terminal))
        with _step(findings.append, terminal), closing(pi.open_buttons(config, wire)) as buttons:
            findings += ButtonCheck(buttons, config, terminal, show).run()
        faults = sum(finding.verdict == "FAULT" for finding in findings)
        key = "selftest.failed" if faults else "selftest.passed"
        terminal.tell("\n".join(map(str, findings)))
        terminal.tell(f"\n{say('en', key, count=faults).splitlines()[0]}.")
        show(pictures.verdict(say(config.game.language, key, count=faults)))
        terminal.wait(VERDICT_SECONDS)
    return faults


@contextmanager
def _step(report: Callable[[Finding], None], terminal: Terminal) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        terminal.tell(str(fault))
        report(Finding("FAULT", str(fault)))
    terminal.tell("")
