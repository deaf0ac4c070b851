"""A Mosquitto of the host's own, which lives as long as the host does."""

import logging
import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.mqtt.accounts import ACL_FILE, PASSWORD_FILE, write_private
from firmware.link.dropped import DropLog
from firmware.link.wire import LARGEST_DOWN

log = logging.getLogger(__name__)

_OFF_THE_PATH = (
    "/usr/sbin",
    "/usr/local/sbin",
    "/opt/homebrew/sbin",
    os.path.expandvars(r"%ProgramFiles%\mosquitto"),
)
_HOW_TO_INSTALL = {"win32": "network.install_on_windows", "darwin": "network.install_on_macos"}
_TIME_TO_START = 20
_PAUSE_BEFORE_RESTART = 0.5
# A second child stops the broker when the host ends, even by SIGKILL, or it would hold the port.
_KILL_WHEN_INPUT_ENDS = "import os, sys; sys.stdin.read(); os.kill(int(sys.argv[1]), 9)"


def find_mosquitto() -> str:
    path = os.pathsep.join([os.environ.get("PATH", ""), *_OFF_THE_PATH])
    if program := shutil.which("mosquitto", path=path):
        return program
    how = Phrase(_HOW_TO_INSTALL.get(sys.platform, "network.install_on_linux"))
    raise Fault(Phrase("network.no_mosquitto", how=how))


class Mosquitto:
    """Reads its accounts from `folder`. Making one returns when it listens."""

    def __init__(
        self, folder: Path, addresses: Sequence[str], port: int, settings: Sequence[str] = ()
    ) -> None:
        self._command = [find_mosquitto(), "-c", "mosquitto.conf"]
        self._folder = folder
        self._port = port
        self._stopping = threading.Event()
        self._lock = threading.Lock()
        write_private(folder / "mosquitto.conf", [*_config(addresses, port), *settings])
        self._start()
        self._supervisor = threading.Thread(
            target=self._keep_running, name="mosquitto", daemon=True
        )
        self._supervisor.start()

    def reload(self) -> None:
        """Read the accounts again. Whoever has lost theirs is disconnected."""
        with self._lock:
            # Windows has no SIGHUP. There it ends, and is started again.
            self.process.send_signal(getattr(signal, "SIGHUP", signal.SIGTERM))

    def stop(self) -> None:
        with self._lock:
            self._stopping.set()
            self.process.kill()  # it has nothing to save, and misses a SIGTERM just after its start
        self._supervisor.join()

    def _start(self) -> None:
        try:
            self.process = _start_apart(
                self._command,
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
            )
        except OSError as error:
            raise self._does_not_start(str(error)) from None
        self._killer = _start_apart(
            [sys.executable, "-I", "-S", "-c", _KILL_WHEN_INPUT_ENDS, str(self.process.pid)],
            stdin=subprocess.PIPE,
        )
        # One that never says that it runs must not keep the host from serving the browsers.
        deadline = threading.Timer(_TIME_TO_START, self.process.kill)
        deadline.start()
        said = []
        try:
            for line in self.process.stderr or ():
                if line.rstrip().endswith(" running"):
                    return
                said.append(line.strip())
        finally:
            deadline.cancel()
        self._wait_for_exit()
        errors = " ".join([line for line in said if "Error" in line] or said[-1:])
        raise self._does_not_start(errors.rstrip("."))

    def _does_not_start(self, errors: str) -> Fault:
        if "Unable to open config file" in errors and sys.platform == "linux":
            fix = Phrase("network.allow_in_apparmor", folder=self._folder.resolve())
        elif "Unknown configuration variable" in errors or "Error" not in errors:
            fix = Phrase("network.install_version_2")
        else:
            fix = Phrase("network.set_another_port")
        why = errors or Phrase("network.no_reason")
        return Fault(Phrase("network.mosquitto_fails", port=self._port, why=why, fix=fix))

    def _wait_for_exit(self) -> None:
        self._killer.kill()
        self._killer.communicate()
        self.process.communicate()

    def _keep_running(self) -> None:
        drops = DropLog()
        while True:
            for line in self.process.stderr or ():
                if "oversize" in line or "too large" in line:
                    drops.note("the broker", line.strip().rstrip("."))
            self._wait_for_exit()
            if not self._restart():
                return

    def _restart(self) -> bool:
        complaint = "Broker: Mosquitto has stopped. Starting it again."
        logged = set()
        while not self._stopping.is_set():
            if complaint not in logged:
                logged.add(complaint)
                log.warning(complaint)
            self._stopping.wait(_PAUSE_BEFORE_RESTART)
            try:
                with self._lock:
                    if not self._stopping.is_set():
                        self._start()
                        return True
            except (Fault, OSError) as error:
                complaint = str(error)
        return False


def _start_apart(command: list[str], **options: Any) -> subprocess.Popen[str]:
    """Out of reach of Ctrl+C, which is for the host: that stops its children in order."""
    return subprocess.Popen(
        command,
        text=True,
        errors="replace",
        start_new_session=hasattr(os, "setsid"),
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        **options,
    )


def _config(addresses: Sequence[str], port: int) -> list[str]:
    return [
        "# Written by four-of-eight at every start.",
        "allow_anonymous false",
        f"password_file {PASSWORD_FILE}",
        f"acl_file {ACL_FILE}",
        f"max_packet_size {LARGEST_DOWN + 1024}",
        "persistence false",
        "set_tcp_nodelay true",
        "log_dest stderr",
        "log_timestamp false",
        # Started by root, it would become a user who cannot read these files.
        *(["user root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        *(f"listener {port} {address}" for address in addresses),
    ]
