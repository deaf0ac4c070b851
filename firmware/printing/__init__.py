"""The table game and a stall's sign as PDFs. This module and `plan` need no `print` extra."""

import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec

from firmware.base.words import ENGLISH, LANGUAGES, Phrase
from firmware.decks.deck import Deck
from firmware.display.views.stall import StallWords
from firmware.errors import Fault
from firmware.printing.plan import PAPERS, check_choice, plan

__all__ = ["PAPERS", "NoExtra", "make_pdf", "make_sign"]

_EXTRA = {"reportlab": "reportlab", "pymupdf_fonts": "pymupdf-fonts"}


class NoExtra(Fault):
    """The libraries for printing are not installed."""


def make_pdf(
    deck: Deck,
    *,
    language: str = "",
    paper: str = "a4",
    cards: str = "all",
    parts: bool = True,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> bytes:
    """`cards` is "all", "none" or numbers such as "1-10, 15"; `parts` is all that is no card.

    Without a `language`, the rules are in the deck's. `progress` is called after each page, and
    can stop the work by raising.
    """
    language = language or (deck.language if deck.language in LANGUAGES else ENGLISH)
    print_plan = plan(deck, language, paper, cards, parts)
    _need_the_extra()
    from firmware.printing.document import write

    return write(print_plan, progress)


def make_sign(words: Sequence[StallWords], logo: bytes = b"", paper: str = "a4") -> bytes:
    """`words` are in the stall's own language, and then in any second one. `logo` is a PNG."""
    check_choice("print_faults.unknown_paper", paper, tuple(PAPERS))
    _need_the_extra()
    from firmware.printing.document import write_sign

    return write_sign(words, logo, paper)


def _need_the_extra() -> None:
    if not all(map(find_spec, _EXTRA)):
        command = f"{sys.executable} -m pip install {' '.join(_EXTRA.values())}"
        raise NoExtra(Phrase("print_faults.no_extra", command=command))
