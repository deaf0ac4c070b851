"""Files that teachers try and that give no cards, each with what to do instead."""

import re

from firmware.base.words import Phrase
from firmware.errors import Fault

WHAT_WORKS = Phrase("summary.what_works")
SAVE_AS = Phrase("formats.save_as")
TELLING_START = 4096
"""So many characters show what kind of file a text is."""

_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "formats.old_office",
    b"%PDF-": "formats.pdf",
    b"{\\rtf": "formats.rtf",
    b"\x89PNG": "formats.picture",
    b"\xff\xd8\xff": "formats.picture",
    b"\x1f\x8b": "formats.compressed",
}
_GIFT = re.compile(
    r"^::[^:\n]+::.*\{|\{\s*[=~][^{}]*[=~][^{}]*\}|\{(T|F|TRUE|FALSE)\}\s*$", re.MULTILINE
)
_AIKEN = re.compile(
    r"^B[.)] .*\n(?:[C-J][.)] .*\n)*\s*(?:answer|antwort|lösung): ?[A-J]\)?\s*$", re.I | re.M
)
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|quiz)\b", re.IGNORECASE)
_JSON = re.compile(r'\s*(\[\s*)?(\{\s*"[^"\n]*"\s*:|\[\s*\[\s*")')


def refuse_binary(data: bytes) -> None:
    for signature, key in _SIGNATURES.items():
        if data.startswith(signature):
            raise Fault(Phrase(key, save_as=SAVE_AS))


def refuse_text(text: str, suffix: str) -> None:
    start = text[:TELLING_START].replace("\r\n", "\n").replace("\r", "\n")
    if _MARKUP.match(start):
        if "<quiz" in start:
            raise _bank("Moodle XML")
        raise Fault(Phrase("formats.markup", save_as=SAVE_AS))
    if _JSON.match(start):
        raise Fault(Phrase("formats.json", save_as=SAVE_AS))
    if suffix == ".gift" or (suffix not in (".csv", ".tsv") and _GIFT.search(start)):
        raise _bank("Moodle GIFT")
    if _AIKEN.search(start):
        raise _bank("Moodle Aiken")


def _bank(name: str) -> Fault:
    return Fault(Phrase("formats.question_bank", name=name, what_works=WHAT_WORKS))
