"""Time and memory of `four-of-eight run`, beside a process that only imports the libraries."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

import assets
from tests.bench.handheld.bench import scratch
from tests.bench.handheld.report import Row

RUNS = 50
REPORT = """
import time
def report(name, value):
    print(name, value, flush=True)
def report_time(name):
    report(name, 1e3 * time.process_time())
def report_memory(name="memory"):
    report(name, int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024)
"""
BARE = """
import gpiozero, luma.oled.device, PIL.Image
report_time("import")
report_memory()
"""
FIRMWARE = """
import sys
from firmware.cli.main import main
from tests.bench.handheld.launch import play_a_game, rig_up
rig_up(report_time, report_memory, then=play_a_game)
main(["run", "--config", sys.argv[1], "--state-dir", sys.argv[2]])
"""
LGPIO = """
from firmware.config import Config
from firmware.errors import Fault
from firmware.hardware import pi
try:
    buttons = pi.open_buttons(Config(), pi.open_wire())
except Fault:
    raise SystemExit from None
began = time.process_time()
time.sleep(2)
report("percent", 100 * (time.process_time() - began) / 2)
"""


def run_python(code, folder, *arguments):
    """With compiled modules, as once installed, and without the hooks of a development venv."""
    environment = {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "PYTHONPYCACHEPREFIX": f"{folder}/compiled",
        "RUNTIME_DIRECTORY": folder,
    }
    command = [sys.executable, "-S", "-c", REPORT + code, *arguments]
    output = subprocess.check_output(command, env=environment, text=True)
    return {name: float(value) for name, value in map(str.split, output.splitlines())}


def measure(chip, runs=RUNS):
    with scratch() as folder:
        config = Path(folder, "config.toml")
        shipped = (assets.ROOT / "config.toml").read_text(encoding="utf-8")
        config.write_text(shipped.replace("[display]", f'[display]\nchip = "{chip}"'), "utf-8")
        figures = {"bare": [], "ours": []}
        for number in range(runs + 1):  # the first compiles
            figures["bare"].append(run_python(BARE, folder))
            figures["ours"].append(run_python(FIRMWARE, folder, config, f"{folder}/state-{number}"))

    def figure(kind, name):
        """The least would favour the shorter process, which more often runs undisturbed."""
        return median(run[name] for run in figures[kind][1:])

    bare = figure("bare", "import")
    for name, what, at_most in [
        ("frame", "the first frame", 1.0),
        ("menu", "a menu that takes a press", 1.5),
        ("deck", "the built-in deck, read behind the menu", None),
    ]:
        yield Row(f"Start to {what}, CPU", figure("ours", name), "ms", bare, at_most)
    peak = figure("ours", "memory")
    yield Row("Peak memory over a whole game", peak, "MiB", figure("bare", "memory"), 1.5)


def lgpio_idle():
    """Its polling starts with the first pin, so only a Pi with the game stopped can show it."""
    with scratch() as folder:
        if figures := run_python(LGPIO, folder):
            yield Row("lgpio's own threads at rest, of one core", figures["percent"], "%")
        else:
            print("lgpio's own threads at rest: not measured, for want of a Pi's free pins")
