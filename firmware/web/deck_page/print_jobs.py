"""Making a PDF takes a while, so the page starts a job and asks how far it is."""

import secrets
from dataclasses import dataclass, field
from threading import Thread
from typing import Any

from firmware.base.words import Phrase
from firmware.decks.deck import Deck
from firmware.errors import Fault
from firmware.web.deck_page.refusal import RequestFault


class _Cancelled(Exception):
    pass


@dataclass
class PrintJob:
    title: str
    id: str = field(default_factory=secrets.token_hex)
    done: int = 0
    total: int = 0
    pdf: bytes | None = None
    error: Phrase | str = ""
    cancelled: bool = False

    def run(self, deck: Deck, choices: dict[str, Any]) -> None:
        from firmware.printing import make_pdf

        try:
            self.pdf = make_pdf(deck, progress=self._progress, **choices)
        except Fault as fault:
            self.error = fault.args[0]
        except _Cancelled:
            self.error = Phrase("deck_api.pdf_cancelled")
        except Exception:
            self.error = Phrase("deck_api.pdf_failed")
            raise

    def cancel(self) -> None:
        self.cancelled = True

    def _progress(self, done: int, total: int) -> None:
        if self.cancelled:
            raise _Cancelled
        self.done, self.total = done, total


class PrintJobs:
    """One at a time, which is what a Pi has memory for. A new job ends the last."""

    def __init__(self) -> None:
        self._job: PrintJob | None = None

    def start(self, deck: Deck, **choices: Any) -> PrintJob:
        self.cancel()
        self._job = PrintJob(deck.title)
        Thread(target=self._job.run, args=(deck, choices), name="print", daemon=True).start()
        return self._job

    def find(self, job_id: str) -> PrintJob:
        if self._job is None or self._job.id != job_id:
            raise RequestFault(404, Phrase("deck_api.pdf_unknown"))
        return self._job

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
