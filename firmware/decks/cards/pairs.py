"""Cards from a word list: eight pairs, of which four have the partner of a row like them."""

from collections.abc import Callable, Iterator, Sequence

from firmware.base.words import Phrase
from firmware.decks.cards.lines import Ending, Flaw, ListLine, Word
from firmware.decks.cards.lookalikes import Lookalikes, giveaway
from firmware.decks.cards.mixing import ON_A_CARD
from firmware.decks.cards.numbers import is_date
from firmware.decks.cards.planning import FILLS_A_GAME, SHORT_LIST, Cards, Planner
from firmware.decks.cards.synonyms import Synonyms
from firmware.decks.deck import Skipped
from firmware.decks.material import Problem, Row
from firmware.decks.text import gist, numbering_remover, spelling
from firmware.display import fit
from firmware.errors import quoted

_PARTNERS_IN_A_SHORT_LIST = 12
_PARTNERS_IN_A_LONG_LIST = 5
_REACH_IN_A_LONG_LIST = 6


def written(first: str, second: str) -> str:
    return f"{first} = {second}"


def pair_problem(row: Row) -> Problem | None:
    if row.problem:
        return row.problem
    if not (row.first and row.second):
        return Phrase("left_out.no_partner", word=quoted(row.first or row.second))
    return fit.text_problem(row.first) or fit.text_problem(row.second)


def pair_cards(rows: Sequence[Row], ask: str, match_case: bool) -> Cards:
    cards = Cards()
    usable = sorted(_usable(rows, match_case, cards.skipped), key=lambda row: row.id)
    lines = list(_Swaps(usable, rows, match_case).lines())
    left_over = Planner(ask, len(usable) >= FILLS_A_GAME).add(lines, cards)
    if cards.listed:
        no_card = Phrase("left_out.on_no_card")
        cards.skipped.extend(Skipped.of(row, no_card) for row in usable if row.id in left_over)
    else:
        why = "left_out.few_pairs" if len(usable) < ON_A_CARD else "left_out.pairs_alike"
        reason = Phrase(why, count=len(usable), needed=ON_A_CARD)
        cards.skipped.append(Skipped(Phrase("place.list"), reason))
    return cards


def _usable(rows: Sequence[Row], match_case: bool, skipped: list[Skipped]) -> list[Row]:
    usable: dict[tuple[str, str], Row] = {}
    for row in rows:
        words = spelling(row.first, match_case), spelling(row.second, match_case)
        if problem := pair_problem(row):
            skipped.append(Skipped.of(row, problem))
        elif earlier := usable.get(words):
            repeats = Phrase("left_out.repeats", place=earlier.where.phrase())
            skipped.append(Skipped.of(row, repeats))
        else:
            usable[words] = row
    return list(usable.values())


def _numbering_remover(column: list[str]) -> Callable[[str], str]:
    """The 8 of "8. Juli" is a day, unless the column is numbered elsewhere too."""
    unnumbered = numbering_remover(column)
    numbered = [text for text in column if unnumbered(text) != text]
    return str if numbered and all(map(is_date, numbered)) else unnumbered


class _Swaps:
    """Finds each row the partners of others that tempt, and that are surely wrong for it."""

    def __init__(self, usable: list[Row], rows: Sequence[Row], match_case: bool) -> None:
        self._rows, self._match_case = usable, match_case
        first = _numbering_remover([row.first for row in usable])
        second = _numbering_remover([row.second for row in usable])
        self._firsts = [first(row.first) for row in usable]
        self._seconds = [second(row.second) for row in usable]
        # Rows that are left out count too: their pairs must never be offered as wrong.
        self._synonyms = Synonyms(((first(r.first), second(r.second)) for r in rows), match_case)
        short = len(usable) <= SHORT_LIST
        self._most = _PARTNERS_IN_A_SHORT_LIST if short else _PARTNERS_IN_A_LONG_LIST
        self._lookalikes = Lookalikes(
            [(first, row.second) for first, row in zip(self._firsts, usable, strict=True)],
            SHORT_LIST if short else _REACH_IN_A_LONG_LIST,
        )
        self._words: dict[str, Word] = {}
        self._endings = [Ending(row.second, self._word(row.second)) for row in usable]

    def lines(self) -> Iterator[ListLine]:
        for number, row in enumerate(self._rows):
            long = not fit.fits_a_cell(written(row.first, row.second))
            wrong = self._wrong(number, self._lookalikes.near(number), long)
            wrong = wrong or self._wrong(number, self._lookalikes.strangers(), long)
            word = self._word(self._firsts[number])
            yield ListLine(
                row.id, written(row.first, ""), word, (self._endings[number],), wrong, long
            )

    def _wrong(self, number: int, others: list[int], long: bool) -> tuple[Ending, ...]:
        row, first = self._rows[number], self._firsts[number]
        found: dict[Word, Ending] = {}
        for other in others:
            ending = self._endings[other]
            if ending.word in found or self._synonyms.may_match(first, self._seconds[other]):
                continue
            if not self._lookalikes.same_kind(number, other):
                ending = ending._replace(flaw=Flaw.OTHER_KIND)
            elif not (long or fit.fits_a_cell(written(row.first, ending.text))):
                ending = ending._replace(flaw=Flaw.LONG)
            found[ending.word] = ending._replace(giveaway=giveaway(row.second, ending.text))
            if len(found) == self._most:
                break
        return tuple(found.values())

    def _word(self, text: str) -> Word:
        return self._words.setdefault(gist(text, self._match_case), len(self._words) + 1)
