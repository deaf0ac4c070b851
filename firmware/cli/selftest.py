"""`four-of-eight selftest`: walks a builder through each part."""

import argparse
from pathlib import Path

from firmware.config import DEFAULT_PATH, load_config
from firmware.errors import Fault
from firmware.hardware import pi
from firmware.selftest.terminal import Terminal
from firmware.selftest.walk import walk


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help=f"parts and pins (default: {DEFAULT_PATH})"
    )


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    if faults := walk(config, pi.open_wire(), Terminal()):
        raise Fault(
            f"Self-test: mend {'the fault' if faults == 1 else 'the faults'}, and run it again."
        )
    return 0
