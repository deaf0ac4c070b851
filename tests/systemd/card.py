"""A pretend Pi's SD card: the real zip, with make-believe wheels, and the boot that reads it."""

import shutil
import sys
import tomllib
import zipfile
from pathlib import Path

from kit.card.packing import pack

PYPROJECT = Path(__file__).parents[2] / "pyproject.toml"
NUMBER = tomllib.loads(PYPROJECT.read_text())["project"]["version"]
WHEEL = "wheels/pillow-{}-py3-none-any.whl"


class SdCard:
    def __init__(self, pi):
        self.pi, self.top = pi, pi.config_txt.parent
        self.folder, self.log = self.top / "four-of-eight", self.top / "four-of-eight.log"
        self.zip = pi.facts / "four-of-eight-card.zip"
        self.led = pi.root / "sys/class/leds/ACT/trigger"
        self.led.parent.mkdir(parents=True)
        (pi.root / "etc").mkdir(exist_ok=True)
        (pi.root / "etc/os-release").write_text('NAME="Debian"\nVERSION_CODENAME=trixie\n')
        pi.set("offline")

    def unpack(self, time, name, into=""):
        """Builds the zip from the Pi's clone, and unpacks it over what is there."""
        downloads = self.pi.facts / "downloads"
        shutil.rmtree(downloads, ignore_errors=True)
        for file in (WHEEL.format(time), "packages/trixie/mosquitto.deb"):
            (downloads / file).parent.mkdir(parents=True)
            (downloads / file).write_text(name)
        pack(self.pi.source, downloads, self.zip, f"{time} {name}")
        with zipfile.ZipFile(self.zip) as archive:
            archive.extractall(self.top / into)

    def boot(self):
        """Returns the log's new lines. Afterwards the Pi's `calls` are the card program's."""
        pi, before = self.pi, self._logged()
        pi.unset("rebooting")
        self.led.write_text("none [actpwr] heartbeat timer")
        pi.undo_at_boot()
        if pi.has("enabled"):
            pi.execute("systemctl", "start", "four-of-eight.service")
        hook, program = self.top / "vendor-data", pi.current.with_name("card")
        has_power = not hook.exists() or pi.execute("sh", hook).returncode >= 0
        if has_power and program.exists():
            done = pi.execute(sys.executable, "-I", "-S", "-B", program)
            assert done.returncode <= 0, done.stdout + done.stderr
        return self._logged().removeprefix(before)

    def switch_on(self):
        """One boot, and the one that it may ask for."""
        said = self.boot()
        if self.pi.has("rebooting"):
            said += self.boot()
        assert not self.pi.has("rebooting")
        return said

    def is_left_alone(self):
        """Whether a boot only asks how the game is."""
        return not self.boot() and all(" is-" in call for call in self.pi.calls)

    @property
    def installed(self):
        return (self.pi.current / "source/assets/build.txt").read_text().split()[1]

    def _logged(self):
        return self.log.read_text(encoding="utf-8") if self.log.exists() else ""
