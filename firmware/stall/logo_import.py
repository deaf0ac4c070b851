"""Checks a user's picture, and has a child process make the stall's logo of it."""

from functools import partial

from firmware.base.child.caps import Subject
from firmware.base.child.runner import run
from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.stall.logo_picture import normalised

MEGABYTES = 10
MOST_BYTES = MEGABYTES * 2**20
_A_LOGO = Subject(Phrase("logo.this"), Phrase("logo.make_smaller"))


def logo_from(upload: bytes) -> bytes:
    """The PNG for `Logo.keep`, or a Fault. It waits for the child, so it belongs off the loop."""
    if len(upload) > MOST_BYTES:
        raise Fault(Phrase("logo.too_many_bytes", megabytes=MEGABYTES))
    if not upload:
        raise Fault(Phrase("logo.empty"))
    if kind := _unread_kind(upload[:1024]):
        raise Fault(Phrase("logo.export", kind=kind))
    return run(partial(normalised, upload), about=_A_LOGO)


def _unread_kind(start: bytes) -> str | None:
    """The formats in which a logo often comes, and which are not read."""
    if start[4:8] == b"ftyp":
        return {b"heic": "HEIC", b"heix": "HEIC", b"mif1": "HEIC", b"avif": "AVIF"}.get(start[8:12])
    if start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and b"svg" in start:
        return "SVG"
    signatures = {
        "PDF": (b"%PDF",),
        "EPS": (b"%!PS", b"\xc5\xd0\xd3\xc6"),
        "TIFF": (b"II*\0", b"MM\0*"),
    }
    return next((kind for kind, starts in signatures.items() if start.startswith(starts)), None)
