"""Prints the lines of config.txt that the config file needs. Run by the installer."""

import sys
from pathlib import Path

from firmware.config import boot_lines, load_config
from firmware.errors import Fault

try:
    print(*boot_lines(load_config(Path(sys.argv[1]))), sep="\n")
except Fault as fault:
    sys.exit(str(fault))
