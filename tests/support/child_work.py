"""Work for real child processes. It imports little, so that they start quickly."""

import os
import signal
import sys
import time
from pathlib import Path

from firmware.base.child import inside, runner
from firmware.base.words import Phrase
from firmware.errors import Fault


class Picky(Fault):
    def __init__(self, status, name):
        super().__init__(Phrase("library.no_card", name=name))
        self.status = status


def refuse():
    raise Picky(409, "Birds")


def chatter():
    print("a stray line", flush=True)
    return "the result"


def count_to(total):
    for done in range(1, total + 1):
        inside.report(done, total)
    return total


def stay(until=None):
    """Reports its process id, then stays until that file exists."""
    inside.report(os.getpid())
    while not (until and until.exists()):
        time.sleep(0.01)
    return "done"


def stay_deaf():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    stay()


def stay_with_a_draft(draft):
    try:
        draft.touch()
        stay()
    finally:
        draft.unlink()


def hoard(note):
    """Takes small pieces, as a reader does, and notes the peak in KiB."""
    pieces = []
    try:
        while True:
            pieces.append(str(len(pieces)) * 100)
    finally:
        pieces.clear()
        note.write_text(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])


def blame_the_file():
    try:
        bytearray(2**30)
    except Exception:
        raise Fault("is damaged") from None


def surroundings():
    return {
        "variables": set(os.environ),
        "files": {os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()},
        "modules": set(sys.modules),
        "nice": os.nice(0),
        "oom": Path("/proc/self/oom_score_adj").read_text().strip(),
    }


def nested():
    return os.getpid(), runner.run(os.getpid)


def is_numpy_loaded_with_openpyxl():
    import openpyxl

    return openpyxl.NUMPY
