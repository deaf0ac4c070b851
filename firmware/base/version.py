"""Which version this is. Looking it up is slow, so import this where it is shown."""

from importlib import metadata

import assets

STAMP_FILE = assets.ROOT / "build.txt"
"""The card's builder and the installer leave it: the source's time in seconds, and a short name."""


def number() -> str:
    try:
        return metadata.version("four-of-eight")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def version() -> str:
    """Such as "1.1.0 (4160e55)", which tells two builds apart. Without a stamp, the number."""
    try:
        _, name = STAMP_FILE.read_text(encoding="ascii").split()
    except (OSError, ValueError):
        return number()
    return f"{number()} ({name})"
