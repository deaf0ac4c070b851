"""Release 1's public names keep their places and arguments. Never make the fixture anew."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

from firmware.errors import Fault
from firmware.hardware.interfaces import Hardware

RELEASE_1 = json.loads((Path(__file__).parent / "fixtures" / "public-api-1.json").read_text())


@pytest.mark.parametrize("module", RELEASE_1)
def test_a_call_written_for_release_1_still_binds(module):
    for name, arguments in RELEASE_1[module].items():
        found = import_module(module)
        for part in name.split("."):
            found = getattr(found, part)
        if arguments is not None:
            signature = inspect.signature(found)
            wanted = [argument.removesuffix("=") for argument in arguments]
            assert list(signature.parameters)[: len(wanted)] == wanted, name
            needed = {n for n, p in signature.parameters.items() if p.default is p.empty}
            assert needed <= set(arguments), name


def test_hardware_unpacks_to_five():
    assert Hardware._fields == ("buttons", "display", "track", "buzzer", "clock")


def test_a_fault_takes_a_message_and_gives_it_back():
    assert (str(Fault("Loose wire.")), Fault("Loose wire.").args) == (
        "Loose wire.",
        ("Loose wire.",),
    )
