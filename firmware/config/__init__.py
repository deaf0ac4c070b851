"""One TOML file picks the parts and the pins. Without it, the device is the reference build."""

from firmware.config.load import DEFAULT_PATH, load_config
from firmware.config.schema import Config
from firmware.config.wiring import boot_lines

__all__ = ["DEFAULT_PATH", "Config", "boot_lines", "load_config"]
