"""The stall's logo: one small PNG in the state folder. `logo_import` makes it of a user's file."""

import logging
from functools import cached_property
from io import BytesIO
from pathlib import Path
from threading import Lock

from PIL import Image

from firmware.base.files import sync_folder, write_whole
from firmware.base.words import Phrase
from firmware.errors import Fault

log = logging.getLogger(__name__)
FILE_NAME = "logo.png"
LARGEST = (960, 480)
"""In pixels. It is opaque, with its own ground and margin, so it shows on a TV and on paper."""
FORMAT_KEY, FORMAT = "four-of-eight format", "1"
"""A text in the PNG."""
_MOST_BYTES = 2**21
"""More than the largest takes even if it does not compress."""


class Logo:
    """For any thread. Without a folder it lasts for this run."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder and folder / FILE_NAME
        self._new: bytes | None = None
        self._writing = Lock()

    @property
    def png(self) -> bytes:
        """Empty if there is none. A start does not read it."""
        return self._stored if self._new is None else self._new

    def keep(self, png: bytes) -> None:
        """Empty removes it. It waits for the disk: not for the loop. A Fault leaves the old one."""
        with self._writing:
            try:
                if self._path:
                    _write(self._path, png)
            except OSError as error:
                raise Fault(Phrase("logo.not_saved", cause=error.strerror)) from error
            self._new = png

    @cached_property
    def _stored(self) -> bytes:
        try:
            return _read(self._path) if self._path else b""
        except FileNotFoundError:
            return b""
        except Exception as error:  # Pillow has many ways to say that a file is damaged
            log.warning("Stall: %s is left out (%s). Upload the logo again.", self._path, error)
            return b""


def _write(path: Path, png: bytes) -> None:
    if png:
        write_whole(path, png)
    else:
        path.unlink(missing_ok=True)
    sync_folder(path.parent)


def _read(path: Path) -> bytes:
    """Checks the file's sums, and decodes nothing."""
    with path.open("rb") as file:
        png = file.read(_MOST_BYTES)
    with Image.open(BytesIO(png), formats=["PNG"]) as image:
        if image.width > LARGEST[0] or image.height > LARGEST[1]:
            raise ValueError("it is too large")
        if image.info.get(FORMAT_KEY, FORMAT) != FORMAT:
            raise ValueError("it comes from a newer version")
        image.verify()
    return png
