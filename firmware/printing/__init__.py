"""The table game as a PDF. This module and `plan` work without the `print` extra."""

import sys
from collections.abc import Callable
from importlib.util import find_spec

from firmware.base.words import ENGLISH, LANGUAGES, Phrase
from firmware.decks.deck import Deck
from firmware.errors import Fault
from firmware.printing.plan import PAPERS, plan

__all__ = ["PAPERS", "make_pdf"]

_EXTRA = {"reportlab": "reportlab", "pymupdf_fonts": "pymupdf-fonts"}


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
    if not all(map(find_spec, _EXTRA)):
        command = f"{sys.executable} -m pip install {' '.join(_EXTRA.values())}"
        raise Fault(Phrase("print_faults.no_extra", command=command))
    from firmware.printing.document import write

    return write(print_plan, progress)
