"""Questions that were written out in full."""

from collections.abc import Iterable

from engine.cards import RIGHT_ANSWERS, SLOTS, Question, Side
from firmware.decks.deck import Skipped
from firmware.decks.material import Draft
from firmware.decks.text import counted, distinct, fingerprint, key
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


def judge(draft: Draft) -> Question | str:
    """The question, or why it cannot be played."""
    right, wrong = distinct(draft.right), distinct(draft.wrong)
    if problem := draft.problem or _incomplete(draft, right, wrong):
        return problem
    name = draft.id or fingerprint(draft.text, *sorted(right), "", *sorted(wrong))
    side = _SIDES[key(draft.side)]
    question = Question(name, draft.text, right, wrong, side, draft.topic, draft.fact)
    return fit.question_problem(question) or question


def _incomplete(draft: Draft, right: tuple[str, ...], wrong: tuple[str, ...]) -> str | None:
    if not draft.text:
        return "has no question"
    right_keys = set(map(key, right))
    if both := next((answer for answer in wrong if key(answer) in right_keys), None):
        return f"{quoted(both)} is both right and wrong"
    lacks = [
        f"has {counted(len(answers), f'{kind} answer')} and needs {RIGHT_ANSWERS}"
        + (" (one comes twice)" if len(answers) < len(written) else "")
        for kind, answers, written in (("right", right, draft.right), ("wrong", wrong, draft.wrong))
        if len(answers) < RIGHT_ANSWERS
    ]
    if wrong and not right and len(wrong) < len(SLOTS):
        return f"has {counted(len(wrong), 'answer')} and needs 8, with 4 marked as right"
    if lacks:
        return "; ".join(lacks)
    if key(draft.side) not in _SIDES:
        return f"its side is {quoted(draft.side)}; write green, yellow or both"
    return None


def written_questions(drafts: Iterable[Draft]) -> tuple[list[Question], list[Skipped]]:
    questions: dict[str, Question] = {}
    places: dict[str, str] = {}
    skipped = []
    for draft in drafts:
        verdict = judge(draft)
        if isinstance(verdict, str):
            skipped.append(Skipped(draft.where, verdict, draft))
        elif verdict.id in questions:
            repeats = "has the same id as" if draft.id else "repeats"
            skipped.append(Skipped(draft.where, f"{repeats} {places[verdict.id]}", draft))
        else:
            questions[verdict.id], places[verdict.id] = verdict, draft.where
    return list(questions.values()), skipped
