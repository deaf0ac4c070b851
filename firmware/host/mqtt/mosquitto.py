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

from firmware.errors import Fault
from firmware.host.mqtt.accounts import ACL_FILE, PASSWORD_FILE, write_private
from firmware.link.dropped import DropLog
from firmware.link.wire import LARGEST_DOWN

log = logging.getLogger(__name__)

_OFF_THE_PATH = ("/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin")
_PAUSE_BEFORE_RESTART = 0.5
# A second child stops the broker when the host ends, even by SIGKILL, or it would hold the port.
_KILL_WHEN_INPUT_ENDS = "import os, sys; sys.stdin.read(); os.kill(int(sys.argv[1]), 15)"


def find_mosquitto() -> str:
    path = os.pathsep.join([os.environ.get("PATH", ""), *_OFF_THE_PATH])
    if program := shutil.which("mosquitto", path=path):
        return program
    raise Fault(
        "Broker: Mosquitto is not installed. Run `sudo apt install mosquitto` (on a Mac, "
        "`brew install mosquitto`), or name an existing broker under [broker] in the config."
    )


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
            self.process.send_signal(signal.SIGHUP)

    def stop(self) -> None:
        with self._lock:
            self._stopping.set()
            self.process.terminate()
        self._supervisor.join()

    def _start(self) -> None:
        # In sessions of their own, so that Ctrl-C reaches only the host, which stops them in order.
        self.process = subprocess.Popen(
            self._command,
            cwd=self._folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
            start_new_session=True,
        )
        self._killer = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _KILL_WHEN_INPUT_ENDS, str(self.process.pid)],
            stdin=subprocess.PIPE,
            start_new_session=True,
        )
        said = []
        for line in self.process.stderr or ():
            if line.rstrip().endswith(" running"):
                return
            said.append(line.strip())
        self._wait_for_exit()
        errors = " ".join([line for line in said if "Error" in line] or said[-1:])
        raise Fault(
            f"Broker: Mosquitto does not start on port {self._port}: {errors.rstrip('.')}. "
            f"{self._remedy(errors)}"
        )

    def _remedy(self, errors: str) -> str:
        if "Unable to open config file" in errors:
            return (
                "On Ubuntu, AppArmor lets it read only under /etc/mosquitto. Add the line "
                f'`"{self._folder.resolve()}/*" r,` to /etc/apparmor.d/local/mosquitto, and run '
                "`sudo apparmor_parser -r /etc/apparmor.d/mosquitto`."
            )
        if "Unknown configuration variable" in errors:
            return "Install Mosquitto 2, or name an existing broker under [broker] in the config."
        return "If the port is taken, set another as `port` under [broker] in the config."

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
        *(["user root"] if os.geteuid() == 0 else []),
        *(f"listener {port} {address}" for address in addresses),
    ]
