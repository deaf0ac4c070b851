"""Lets an answer wait for the disk, so that a crash cannot undo what someone has been told."""

import asyncio
from contextlib import suppress

from firmware.host.room.archive import Archive


async def saved(archive: Archive, seconds: float = 2) -> bool:
    """Whether all changes so far are on the disk. A full or hanging disk holds nobody for long."""
    is_saved = asyncio.Event()
    if not archive.trouble:
        archive.after_saving(is_saved.set)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await is_saved.wait()
    return is_saved.is_set()
