"""What the commands that serve a page, `sim` and `host`, have in common."""

import signal
import webbrowser
from argparse import ArgumentTypeError
from collections.abc import Callable
from threading import Event, Thread

MOST_HANDHELDS = 12


def number_between(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return parse


def stop_request() -> Event:
    """Set by Ctrl+C or SIGTERM."""
    stopped = Event()
    for ending in (signal.SIGTERM, signal.SIGINT):
        signal.signal(ending, lambda *_: stopped.set())
    return stopped


def open_in_browser(address: str) -> None:
    """On a thread, since some browsers return only when they are closed."""
    Thread(target=webbrowser.open, args=(address,), daemon=True).start()
