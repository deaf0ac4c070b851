"""The handhelds of `host --sim`. They run in the host's own process, and so end with it."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from firmware.decks.library import Library
from firmware.sim.app import create_app
from firmware.sim.handheld import SimulatedHandheld
from firmware.web.server import LOOPBACK, Server


@contextmanager
def simulated_class(state_dir: Path, count: int, code: str, port: int) -> Iterator[int]:
    """Gives the port of their page. With no code, those that joined before keep their seats."""
    with ExitStack() as stack:
        handhelds = []
        for number in range(1, count + 1):
            folder = state_dir / f"handheld-{number}"
            handheld = SimulatedHandheld(folder, Library(state_dir), {"mode": "classroom"})
            if code:
                handheld.firmware.scheduler.post(partial(handheld.firmware.join, code))
            handheld.start()
            stack.callback(handheld.stop)
            handhelds.append(handheld)
        yield stack.enter_context(closing(Server(create_app(handhelds), LOOPBACK, port))).port
