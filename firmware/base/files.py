"""Writing files so that a full disk or a power cut leaves the old content or the new."""

import os
from functools import partial
from pathlib import Path


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """The umask is applied to `mode`."""
    draft = _draft_in(path.parent)
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def try_writing_in(folder: Path) -> None:
    """Raises OSError. On Windows, `tempfile` would go on trying names in a forbidden folder."""
    draft = _draft_in(folder)
    draft.touch()
    draft.unlink()


def sync_folder(folder: Path) -> None:
    """Makes a new or removed name last through a power cut."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _draft_in(folder: Path) -> Path:
    return folder / f".{os.urandom(6).hex()}.part"
