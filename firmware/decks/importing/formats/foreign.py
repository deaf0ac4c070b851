"""Files that teachers try and that give no cards, each with what to do instead."""

import re

from firmware.errors import Fault

WHAT_WORKS = (
    "What gives cards: a word list in two columns, a table of items and their groups, "
    "or questions with four right and four wrong answers."
)
SAVE_AS = "Copy the list into a spreadsheet, and save it as XLSX, ODS or CSV."

_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "is an old Office file (XLS, DOC) or has a password. "
    "Open it, and save it as XLSX or ODS without a password.",
    b"%PDF-": f"is a PDF. {SAVE_AS}",
    b"{\\rtf": f"is formatted text (RTF). {SAVE_AS}",
    b"\x89PNG": f"is a picture. {SAVE_AS}",
    b"\xff\xd8\xff": f"is a picture. {SAVE_AS}",
    b"\x1f\x8b": "is compressed. Unpack it first.",
}
_GIFT = re.compile(
    r"^::[^:\n]+::.*\{|\{\s*[=~][^{}]*[=~][^{}]*\}|\{(T|F|TRUE|FALSE)\}\s*$", re.MULTILINE
)
_AIKEN = re.compile(r"^B[.)] .*\n(?:[C-J][.)] .*\n)*ANSWER: ?[A-J]\s*$", re.MULTILINE)
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|quiz)\b", re.IGNORECASE)
_JSON = re.compile(r'\s*(\[\s*)?(\{\s*"[^"\n]*"\s*:|\[\s*\[\s*")')


def refuse_binary(data: bytes) -> None:
    for signature, message in _SIGNATURES.items():
        if data.startswith(signature):
            raise Fault(message)


def refuse_text(text: str, suffix: str) -> None:
    start = text[:4096].replace("\r\n", "\n").replace("\r", "\n")
    if _MARKUP.match(start):
        if "<quiz" in start:
            raise _bank("Moodle XML")
        raise Fault(f"is XML or a web page, not a table. {SAVE_AS}")
    if _JSON.match(start):
        raise Fault(f"is JSON, not a table. {SAVE_AS}")
    if suffix == ".gift" or (suffix not in (".csv", ".tsv") and _GIFT.search(start)):
        raise _bank("Moodle GIFT")
    if _AIKEN.search(start):
        raise _bank("Moodle Aiken")


def _bank(name: str) -> Fault:
    return Fault(
        f"is a {name} question bank. It gives no cards, because a card needs eight answers, four "
        f"of them right, and such banks hold questions with a few answers and one right. "
        f"{WHAT_WORKS}"
    )
