"""Making a PDF takes a while, so the page starts a job and asks how far it is."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from threading import Thread
from time import monotonic

from firmware.base.child import runner
from firmware.base.child.caps import A_PDF
from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.web.deck_page.refusal import RequestFault
from firmware.web.deck_page.tasks import Answer, Asked, print_pdf

UNASKED_SECONDS = 30
"""The page asks several times a second. After this long it is taken to be closed."""
_GLANCE_SECONDS = 0.02


class PrintJob:
    def __init__(self) -> None:
        self.id = secrets.token_hex()
        self.done = self.total = 0
        self.has_begun = False
        self.pdf: Answer | None = None
        self.fault: Fault | None = None
        self._asked_at = monotonic()
        self._is_cancelled = False

    def run(self, asked: Asked) -> None:
        """It gives way, since a review or a first card must not wait for a thousand pages."""
        try:
            self.pdf = runner.run(
                partial(print_pdf, asked),
                about=A_PDF,
                wanted=self._is_wanted,
                progress=self._note_progress,
                gives_way=True,
            )
        except Fault as fault:
            self.fault = fault.with_traceback(None)  # which would keep the request's body

    def keep_alive(self) -> None:
        self._asked_at = monotonic()

    def cancel(self) -> None:
        self._is_cancelled = True

    def _is_wanted(self) -> bool:
        return not self._is_cancelled and monotonic() - self._asked_at < UNASKED_SECONDS

    def _note_progress(self, done: int, total: int) -> None:
        self.done, self.total, self.has_begun = done, total, True


class PrintJobs:
    """One at a time, which is what a Pi has memory for. A new job ends the last."""

    def __init__(self) -> None:
        self._job: PrintJob | None = None

    async def start(self, asked: Asked, is_waiting: Callable[[], bool]) -> PrintJob:
        """Returns once the deck is read, so that a faulty request is refused at once."""
        self.cancel()
        self._job = job = PrintJob()
        Thread(target=job.run, args=[asked], name="print", daemon=True).start()
        while not job.has_begun:
            if job.fault:
                raise job.fault
            if not is_waiting():
                job.cancel()
            job.keep_alive()
            await asyncio.sleep(_GLANCE_SECONDS)
        return job

    def find(self, job_id: str) -> PrintJob:
        if self._job is None or self._job.id != job_id:
            raise RequestFault(404, Phrase("deck_api.pdf_unknown"))
        self._job.keep_alive()
        return self._job

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
