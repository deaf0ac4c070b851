"""Questions that were written out in full."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from engine.cards import RIGHT_ANSWERS, SLOTS, Question, Side
from firmware.base.words import Phrase, joined
from firmware.decks.material import Draft, Problem
from firmware.decks.text import distinct, key, spelling
from firmware.display import fit
from firmware.errors import quoted

_SIDES = {
    **dict.fromkeys(("green", "grün", "gruen", "grun", "easy", "leicht"), Side.GREEN),
    **dict.fromkeys(("yellow", "gelb", "hard", "schwer"), Side.YELLOW),
    **dict.fromkeys(("", "-", "both", "beide"), None),
}


def side_name(written: str) -> str:
    """The format's own word for a side, or the text as it is if it names none."""
    return str(_SIDES.get(key(written), written) or "")


def side_of(draft: Draft) -> Side | None:
    return _SIDES[key(draft.side)]


def answers_of(draft: Draft, match_case: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The right ones and the wrong ones, each once."""
    same = partial(spelling, match_case=match_case)
    return distinct(draft.right, same), distinct(draft.wrong, same)


def card_id(draft: Draft) -> str:
    """Whatever counts as the same answer, the id stays, since the lists of seen cards hold it."""
    return replace(draft, right=distinct(draft.right), wrong=distinct(draft.wrong)).row_id


def judge(draft: Draft, match_case: bool = False) -> Question | Problem:
    """The question as a card of its own, or why it cannot be one."""
    right, wrong = answers_of(draft, match_case)
    if problem := draft_problem(draft, match_case, _too_few(draft, right, wrong)):
        return problem
    side = side_of(draft)
    question = Question(card_id(draft), draft.text, right, wrong, side, draft.topic, draft.fact)
    return fit.text_problem(draft.fact) or question


def draft_problem(draft: Draft, match_case: bool, lack: Problem = "") -> Problem | None:
    """The first thing to mend. `lack` says what is wrong with the number of its answers."""
    if draft.problem:
        return draft.problem
    if not draft.text:
        return Phrase("left_out.no_question")
    right = {spelling(answer, match_case): answer for answer in draft.right}
    for answer in filter(None, draft.wrong):
        if same := right.get(spelling(answer, match_case)):
            both = Phrase("left_out.right_and_wrong", answer=quoted(answer))
            return _or_by_case(both, (answer, same))
    if lack:
        return lack
    if key(draft.side) not in _SIDES:
        return Phrase("left_out.unknown_side", side=quoted(draft.side))
    texts = (draft.text, *draft.right, *draft.wrong)
    return next(filter(None, map(fit.text_problem, texts)), None)


def _or_by_case(problem: Phrase, texts: Iterable[str]) -> Phrase:
    """Say so, if only a capital letter keeps some of the texts from being different."""
    exact = {spelling(text, match_case=True) for text in texts}
    by_case = len(set(map(spelling, exact))) < len(exact)
    return Phrase("left_out.by_case", problem=problem) if by_case else problem


def _too_few(draft: Draft, right: tuple[str, ...], wrong: tuple[str, ...]) -> Problem:
    if wrong and not right and len(wrong) < len(SLOTS):
        return Phrase("left_out.few_answers", count=len(wrong))
    lacks = []
    for why, answers, written in (
        ("left_out.few_right", right, draft.right),
        ("left_out.few_wrong", wrong, draft.wrong),
    ):
        if len(answers) < RIGHT_ANSWERS:
            lack = Phrase(why, count=len(answers), needed=RIGHT_ANSWERS)
            if len(answers) < len(written):
                lack = _or_by_case(Phrase("left_out.one_twice", too_few=lack), written)
            lacks.append(lack)
    return joined("left_out.two_reasons", lacks) if lacks else ""
