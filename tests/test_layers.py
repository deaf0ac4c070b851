"""Who may import whom."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NO_INPUT_OR_OUTPUT = {"collections", "dataclasses", "enum", "functools", "itertools", "random"}


def imports(folder):
    """Each file's imports, as dotted names."""
    found = []
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found += [(path.name, alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                found += [(path.name, f"{node.module}.{alias.name}") for alias in node.names]
    assert found
    return found


def test_the_engine_has_no_io_no_clock_and_no_global_randomness():
    for file, name in imports("engine"):
        package = name.split(".")[0]
        assert package in NO_INPUT_OR_OUTPUT | {"engine"}, (file, name)
        assert package != "random" or name == "random.Random", (file, name)


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("assets", ("engine", "firmware", "tests")),
        ("firmware", ("tests", "RPi")),
        ("firmware/hardware", ("firmware.ui", "firmware.store", "firmware.device", "engine")),
        ("firmware/handheld/screens", ("gpiozero", "luma", "sqlite3", "time", "datetime")),
    ],
)
def test_a_press_travels_one_way(folder, forbidden):
    prefixes = tuple(f"{name}." for name in forbidden)
    assert [pair for pair in imports(folder) if f"{pair[1]}.".startswith(prefixes)] == []


@pytest.mark.parametrize("mode", ["pocket", "kiosk"])
def test_a_game_loads_no_library_beyond_the_core(mode):
    script = f"""
import sys
before = set(sys.modules)
import firmware.handheld.appliance, firmware.cli.run
from engine.cards import Side
from firmware.sim.rig import Rig
Rig(side=Side.GREEN, settings={{"mode": "{mode}"}}).hold(1)
print(*{{name.split(".")[0] for name in set(sys.modules) - before}} - sys.stdlib_module_names)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT).split()
    assert {"PIL", "engine"} <= set(loaded)
    # Pillow itself loads defusedxml, where it finds it.
    assert set(loaded) <= {"assets", "engine", "firmware", "PIL", "defusedxml"}
