"""The rules of the layout that import-linter, in `make lint`, cannot state."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[1]
NO_INPUT_OR_OUTPUT = {
    *("collections", "dataclasses", "enum", "functools", "itertools", "math", "random", "typing")
}
LIBRARY_OBJECTS = {
    "formats/archive.py": ("probe", "parser"),  # zipfile, expat
    "cli/replay.py": ("parser",),  # argparse
    "store/history.py": ("self._copy",),  # sqlite3
    "hardware/track.py": ("self._spi",),  # spidev
    "hardware/buttons.py": ("device",),  # gpiozero
    "hardware/buzzer.py": ("self._output",),
    "mqtt/connection.py": ("client",),  # paho
    "mqtt/client.py": ("client",),
    "mqtt/checks.py": ("client", "context"),  # paho, ssl
    "decks/export.py": ("book", "cell", "column", "sheet"),  # openpyxl
    "base/spreadsheets.py": ("body", "cell", "heading", "sheet", "workbook"),
}
"""These are set up by assigning to them."""


def nodes(*folders):
    found = [
        ("/".join(path.parts[-2:]), node)
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    ]
    assert found
    return found


def imports(folder):
    """Each file's imports, as dotted names."""
    for file, node in nodes(folder):
        if isinstance(node, ast.Import):
            yield from ((file, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((file, f"{node.module}.{alias.name}") for alias in node.names)


def test_the_engine_has_no_io_no_clock_and_no_global_randomness():
    for file, name in imports("engine"):
        package = name.split(".")[0]
        assert package in NO_INPUT_OR_OUTPUT | {"engine"}, (file, name)
        assert package != "random" or name == "random.Random", (file, name)


def test_no_module_imports_itself_by_way_of_others():
    """import-linter's contract misses a circle through a package's own `__init__`."""
    graph = grimp.build_graph("engine", "firmware", cache_dir=None)
    assert "firmware.handheld.app" in graph.modules
    for module in graph.modules:
        assert not graph.find_upstream_modules(module) & graph.find_downstream_modules(module)


def test_no_class_name_has_two_meanings():
    classes = (node for _, node in nodes("engine", "firmware") if isinstance(node, ast.ClassDef))
    names = Counter(node.name.lstrip("_") for node in classes)
    assert [name for name, count in names.items() if count > 1] == []


def test_nothing_writes_another_objects_fields():
    written = [
        (file, ast.unparse(node))
        for file, node in nodes("engine", "firmware")
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if (owner := ast.unparse(node.value)) != "self"
        if not owner.startswith(LIBRARY_OBJECTS.get(file, ()))
    ]
    assert written == []


def test_a_start_loads_the_code_of_its_own_mode_alone():
    script = """
import sys
from firmware.handheld.runtime.screen import Go
from firmware.sim.rig import Rig
rig = Rig(settings={"mode": "pocket"})
rig.handheld.store.remember({"room": {"format": 1}})  # it once joined a room
rig.handheld.navigator.go(Go.HOME)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT).split()
    modes = [f"firmware.handheld.screens.{mode}" for mode in ("pocket", "kiosk", "classroom")]
    assert [name in loaded for name in (*modes, "firmware.link")] == [True, False, False, False]


@pytest.mark.parametrize("mode", ["pocket", "kiosk"])
def test_a_game_loads_no_library_beyond_the_core(mode):
    script = f"""
import sys
before = set(sys.modules)
import firmware.handheld.on_pi, firmware.cli.run
from engine.cards import Side
from firmware.sim.rig import Rig
Rig(side=Side.GREEN, settings={{"mode": "{mode}"}}).hold(1)
print(*{{name.split(".")[0] for name in set(sys.modules) - before}} - sys.stdlib_module_names)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT).split()
    assert {"PIL", "engine"} <= set(loaded)
    # Pillow itself loads defusedxml, where it finds it.
    assert set(loaded) <= {"assets", "engine", "firmware", "PIL", "defusedxml"}
