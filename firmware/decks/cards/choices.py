"""Questions with one right option of a few, and which of their options mean something alone."""

import re
from typing import NamedTuple

from firmware.base.words import Phrase
from firmware.decks.cards.written import answers_of, draft_problem
from firmware.decks.material import Draft, Problem
from firmware.decks.text import key
from firmware.errors import quoted

_MOST_OPTIONS = 6
_BOTH = {"both", "beide", "beides", "all", "alle"}
_OTHERS = (
    r"(?:of )?(?:the |these )?(?:above|below|these|them|those|"
    r"(?:other |previous |above |listed )?(?:answers|options|choices)(?: above)?)|"
    r"(?:der |diese[nr]? )?(?:oben ?)?(?:genannten?|antworten|davon)(?: antworten)?|"
    r"(?:de )?(?:las anteriores|ces réponses|les réponses)"
)
_ARE_RIGHT = r"(?: (?:are|is|sind|ist))?(?: (?:correct|true|right|richtig))?"
_ALL = re.compile(
    rf"(?:alle?|both|beide|todas|toutes) (?:{_OTHERS}){_ARE_RIGHT}|"
    r"(?:alle?|both|beide) (?:are|sind) (?:correct|true|right|richtig)"
)
_NONE = re.compile(rf"(?:none|neither|keine[rs]?|nichts|ninguna|aucune) (?:{_OTHERS}){_ARE_RIGHT}")
_BY_LETTER = re.compile(
    r"(?:(?:both|only|n?either|options?|answers?|sowohl|nur|weder|antworten) )*"
    rf"(?:\(?[a-f]\)?(?:,? (?:and|n?or|und|oder|noch|als auch|&) |, ?))+\(?[a-f]\)?"
    rf"(?: only)?{_ARE_RIGHT}|(?:both|options|answers) [1-5] (?:and|&) [2-6]{_ARE_RIGHT}"
)


class LoneOptions(NamedTuple):
    """Those that mean something alone."""

    right: tuple[str, ...]
    wrong: tuple[str, ...]


def is_choice(draft: Draft) -> bool:
    """Whether it is one right of several, or a few right of up to six."""
    right, wrong = len(draft.right), len(draft.wrong)
    return any(draft.right) and any(draft.wrong) and (right == 1 or right + wrong <= _MOST_OPTIONS)


def options_of(draft: Draft, match_case: bool = False) -> LoneOptions | Problem:
    """What the question's statements may end in, or why it can give none."""
    if problem := draft_problem(draft, match_case):
        return problem
    right, wrong = answers_of(draft, match_case)
    plain = {option: key(option).rstrip(".!") for option in (*right, *wrong)}
    every = {option for option, text in plain.items() if _ALL.fullmatch(text)}
    pointing = every | {option for option, text in plain.items() if _NONE.fullmatch(text)}
    by_letter = {option for option, text in plain.items() if _BY_LETTER.fullmatch(text)}
    # Where the other options are letters too, as for vitamins, "A and D" means what it says.
    if sum(len(option) > 1 or option.isdigit() for option in plain.keys() - by_letter) > 1:
        pointing |= by_letter
    alone = LoneOptions(*(tuple(o for o in part if o not in pointing) for part in (right, wrong)))
    unclear = [option for option in right if option in pointing]
    if not unclear:
        # Beside a right "Both", the other options are half true.
        return alone._replace(wrong=()) if _BOTH & {plain[option] for option in right} else alone
    if every.issuperset(unclear) and (alone.right or alone.wrong):
        return LoneOptions(alone.right + alone.wrong, ())
    return Phrase("left_out.points_to_others", answer=quoted(unclear[0]))
