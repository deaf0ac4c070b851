"""Questions with too few options for a card of their own. Eight of them make one together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from engine.cards import Side
from firmware.base.words import Phrase
from firmware.decks.cards.choices import LoneOptions
from firmware.decks.cards.lines import ANY_WORD, Ending, ListLine
from firmware.decks.cards.mixing import ON_A_CARD
from firmware.decks.cards.planning import FILLS_A_GAME, Cards, Planner
from firmware.decks.cards.written import card_id, side_of
from firmware.decks.deck import Skipped
from firmware.decks.material import Draft
from firmware.decks.text import fingerprint, gist
from firmware.display import fit

_MOST_ASKED = 3
"""A text that heads more questions than this, such as "Which is true?", may repeat on a card."""


def written(question: str, option: str) -> str:
    return f"{question} → {option}"


def statement_cards(
    choices: Sequence[tuple[Draft, LoneOptions]],
    drafts: Sequence[Draft],
    ask: str,
    match_case: bool,
) -> Cards:
    """`drafts` are all of the deck's, since what one calls right is wrong for none of its text."""
    cards = Cards()
    lines = list(_lines(choices, drafts, match_case))
    by_id = {line.id: draft for line, (draft, _) in zip(lines, choices, strict=True)}
    topics = {name: draft.topic for name, draft in by_id.items()}
    left_over = set(by_id)
    for side, pile in _piles(lines, [side_of(draft) for draft, _ in choices]).items():
        planner = Planner(ask, len(lines) >= FILLS_A_GAME, side, topics)
        left_over -= {line.id for line in pile} - planner.add(pile, cards)
    why = Phrase("left_out.no_wrong_statements")
    cards.skipped.extend(
        Skipped.of(draft, why) for name, draft in by_id.items() if name in left_over
    )
    return cards


def _lines(
    choices: Sequence[tuple[Draft, LoneOptions]], drafts: Sequence[Draft], match_case: bool
) -> Iterator[ListLine]:
    asked = Counter(gist(draft.text, match_case) for draft in drafts)
    words = {text: number for number, text in enumerate(asked, 1) if asked[text] <= _MOST_ASKED}
    true: dict[str, set[str]] = defaultdict(set)
    for draft, right in (*((d, d.right) for d in drafts), *((d, o.right) for d, o in choices)):
        if asked[text := gist(draft.text, match_case)] > 1:
            true[text].update(gist(option, match_case) for option in right)
    for draft, (right, wrong) in choices:
        text, start = gist(draft.text, match_case), written(draft.text, "")
        if text in true:
            wrong = tuple(option for option in wrong if gist(option, match_case) not in true[text])
        yield ListLine(
            fingerprint(card_id(draft)),
            start,
            words.get(text, ANY_WORD),
            tuple(map(Ending, right)),
            tuple(map(Ending, wrong)),
            not all(fit.fits_a_cell(start + option) for option in (*right, *wrong)),
            _truth(start, right, draft.fact),
        )


def _truth(start: str, right: tuple[str, ...], fact: str) -> str:
    """All right options and the question's own fact, as far as a fact has room for them."""
    every = "; ".join(right)
    for ending in (f"{every}\n{fact}".strip(), every):
        if ending != right[0] and not fit.text_problem(start + ending, fit.LONGEST_ANSWER):
            return ending
    return ""


def _piles(lines: list[ListLine], sides: list[Side | None]) -> dict[Side | None, list[ListLine]]:
    """The lines of each colour. A colour with too few for a card borrows from the other."""
    if len(set(sides)) == 1:
        return {sides[0]: lines}
    piles: dict[Side | None, list[ListLine]] = {}
    for side in Side:
        own = [line for line, its in zip(lines, sides, strict=True) if its is not side.other]
        others = [line for line, its in zip(lines, sides, strict=True) if its is side.other]
        piles[side] = own if len(own) >= ON_A_CARD else (own + others)[:FILLS_A_GAME]
    return {None: lines} if all(len(pile) == len(lines) for pile in piles.values()) else piles
