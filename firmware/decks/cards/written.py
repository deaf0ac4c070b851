"""Questions that were written out in full."""

from collections.abc import Iterable

from engine.cards import RIGHT_ANSWERS, SLOTS, Question, Side
from firmware.base.words import Phrase, joined
from firmware.decks.deck import Skipped
from firmware.decks.material import Draft, FilePlace, Problem
from firmware.decks.text import distinct, fingerprint, key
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


def judge(draft: Draft) -> Question | Problem:
    """The question, or why it cannot be played."""
    right, wrong = distinct(draft.right), distinct(draft.wrong)
    if problem := draft.problem or _incomplete(draft, right, wrong):
        return problem
    name = draft.id or fingerprint(draft.text, *sorted(right), "", *sorted(wrong))
    side = _SIDES[key(draft.side)]
    question = Question(name, draft.text, right, wrong, side, draft.topic, draft.fact)
    return fit.question_problem(question) or question


def _incomplete(draft: Draft, right: tuple[str, ...], wrong: tuple[str, ...]) -> Problem | None:
    if not draft.text:
        return Phrase("left_out.no_question")
    right_keys = set(map(key, right))
    if both := next((answer for answer in wrong if key(answer) in right_keys), None):
        return Phrase("left_out.right_and_wrong", answer=quoted(both))
    if wrong and not right and len(wrong) < len(SLOTS):
        return Phrase("left_out.few_answers", count=len(wrong))
    lacks = []
    for why, answers, written in (
        ("left_out.few_right", right, draft.right),
        ("left_out.few_wrong", wrong, draft.wrong),
    ):
        if len(answers) < RIGHT_ANSWERS:
            lack = Phrase(why, count=len(answers), needed=RIGHT_ANSWERS)
            twice = len(answers) < len(written)
            lacks.append(Phrase("left_out.one_twice", too_few=lack) if twice else lack)
    if lacks:
        return joined("left_out.two_reasons", lacks)
    if key(draft.side) not in _SIDES:
        return Phrase("left_out.unknown_side", side=quoted(draft.side))
    return None


def written_questions(drafts: Iterable[Draft]) -> tuple[list[Question], list[Skipped]]:
    questions: dict[str, Question] = {}
    places: dict[str, FilePlace] = {}
    skipped = []
    for draft in drafts:
        verdict = judge(draft)
        if not isinstance(verdict, Question):
            skipped.append(Skipped.of(draft, verdict))
        elif verdict.id in questions:
            why = "left_out.same_id" if draft.id else "left_out.repeats"
            skipped.append(Skipped.of(draft, Phrase(why, place=places[verdict.id].phrase())))
        else:
            questions[verdict.id], places[verdict.id] = verdict, draft.where
    return list(questions.values()), skipped
