import os

import pytest

from tests.vm.handheld import Handheld
from tests.vm.machine import Machine


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    machine = Machine(os.environ["VM_RELEASE"], tmp_path_factory.mktemp("vm"))
    try:
        machine.boot()
        yield machine
    finally:
        machine.cut_power()


@pytest.fixture(scope="module")
def handheld(machine):
    return Handheld(machine)


@pytest.fixture(autouse=True)
def journal(machine):
    """pytest shows it beside a failure."""
    yield
    if machine.is_on:
        print(machine.run("journalctl --boot --lines 60 --output short-monotonic"))
        print(f"The console and the last picture are in {machine.scratch}")
