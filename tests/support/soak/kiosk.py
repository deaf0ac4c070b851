"""A kiosk that is watched, and whose power can be cut."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from copy import deepcopy
from threading import Event
from types import SimpleNamespace
from unittest.mock import patch

from firmware.config import Config
from firmware.handheld.state.store import database
from tests.support.player import Player
from tests.support.soak.witness import Witness


class Kiosk(Player):
    def __init__(self, state_dir, rng):
        self.state_dir, self.rng, self.witness = state_dir, rng, Witness()
        self.cuts = 0
        self._switch_on()

    @property
    def tally(self):
        return self.witness.tally

    def cut_power(self, meanwhile=lambda: None):
        """Nothing is saved on the way down, and the next start finds SQLite's log as it lay."""
        self._restart_from(self._on_the_disk(), meanwhile)

    @contextmanager
    def cut_after_one_commit(self):
        """What the press inside has changed must all be in that one."""
        disks, write = [], database.write

        def write_and_copy(*arguments):
            write(*arguments)
            disks.append(self._on_the_disk())

        with patch.object(database, "write", write_and_copy):
            yield
        self._restart_from(disks[0])

    @contextmanager
    def cut_before_the_commit(self):
        """The disk hangs while the presses inside go on, so the tally forgets them too."""
        before, disk, is_off = deepcopy(self.tally), self._on_the_disk(), Event()
        with (
            patch.object(database, "write", lambda *arguments: is_off.wait()),
            patch.object(self.handheld.store, "wait", lambda: False),
        ):
            try:
                yield
            finally:
                is_off.set()
        self.witness.tally = before
        self._restart_from(disk)

    def _on_the_disk(self):
        files = self.state_dir / database.FILE_NAME, self.state_dir / f"{database.FILE_NAME}-wal"
        return {path: path.read_bytes() for path in files if path.exists()}

    def _restart_from(self, disk, meanwhile=lambda: None):
        self.close()
        for path, content in disk.items():
            path.write_bytes(content)
        self.witness.end_visit()
        self.witness.is_stallholder = False
        self.cuts += 1
        meanwhile()
        self._switch_on()

    def _switch_on(self):
        config = Config(deck_page=Config().deck_page._replace(port=0))
        super().__init__(self.state_dir, seed=self.rng.getrandbits(32), config=config, mode="kiosk")
        self._frame = None
        self.loop.watch(self._show_the_witness)
        self._show_the_witness()
        assert self.screen == "attract"

    def _show_the_witness(self):
        if self.loop.frame is not self._frame:
            self._frame, look = self.loop.frame, vars(self.sees)
            is_signing = look["screen"] == "initials"
            show = self.handheld.navigator.front.describe() if is_signing else None
            self.witness.sees(look, show and show.initials.strip())


class KioskProcess:
    """The same kiosk as a real process, through `replay`. Leaving the `with` is a SIGKILL."""

    def __init__(self, kiosk):
        self.witness, self.rng = kiosk.witness, kiosk.rng
        options = "--mode", "kiosk", "--state-dir", kiosk.state_dir, "--seed", str(kiosk.cuts)
        self._process = subprocess.Popen(
            [sys.executable, "-m", "firmware", "replay", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )

    def __enter__(self):
        self.wait(0)
        return self

    def __exit__(self, *error):
        with self._process:
            self._process.kill()
        assert self._process.returncode == -signal.SIGKILL

    @property
    def screen(self):
        return self.sees.screen

    def tap(self, button):
        self._look_after(f"tap {button}")

    def wait(self, seconds):
        self._look_after(f"wait {seconds}")

    def send(self, line):
        self._process.stdin.write(f"{line}\n".encode())

    def _look_after(self, line):
        self.send(f"{line}\nlook")
        look = json.loads(self._process.stdout.readline())
        self.witness.sees(look)
        self.sees = SimpleNamespace(**look)
