"""Runs journey.py in Debian under QEMU. Other options go to pytest."""

import argparse
import os
import sys
from pathlib import Path

import pytest

from tests.vm.image import PYTHONS

parser = argparse.ArgumentParser(prog="python -m tests.vm", description=__doc__)
parser.add_argument("--release", choices=PYTHONS, default="bookworm")
args, for_pytest = parser.parse_known_args()
if os.geteuid() != 0:
    sys.exit(f"Building the guest's disk needs root. Run: sudo {sys.executable} -m tests.vm")

os.environ["VM_RELEASE"] = args.release
os.environ["CI"] = "true"  # A missing program fails: this must not pass by skipping.
journey = Path(__file__).with_name("journey.py")
sys.exit(pytest.main([str(journey), "--verbose", "--tb=short", *for_pytest]))
