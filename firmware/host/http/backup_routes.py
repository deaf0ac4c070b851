"""The backup, as a download. It holds the room's secrets, so it is behind the login."""

import asyncio
import time

from aiohttp import web

from firmware.base.words import say
from firmware.host.room.archive import Archive, as_rows
from firmware.host.room.backup import as_backup
from firmware.web.words import language_asked_for


def add_backup_route(app: web.Application, archive: Archive) -> None:
    async def download(request: web.Request) -> web.Response:
        """From memory, so it works when the disk does not."""
        records = archive.snapshot()
        name = say(language_asked_for(request), "room.backup", at=time.strftime("%Y-%m-%d-%H%M"))
        return web.Response(
            body=await asyncio.to_thread(lambda: as_backup(as_rows(records))),
            content_type="application/vnd.sqlite3",
            headers={
                "Content-Disposition": f'attachment; filename="{name}"',
                "Cache-Control": "no-store",
            },
        )

    app.router.add_get("/api/backup", download)
