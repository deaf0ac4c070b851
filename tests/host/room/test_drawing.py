"""The cards of the last lessons come last, also where each lesson deals them afresh."""

from firmware.decks.cards.build import build_deck
from firmware.decks.library import Library
from firmware.decks.material import Material, Row

LIST = Material(pairs=tuple(Row(f"Wort {n}", f"word {n}") for n in range(400)))


def asked_rows(room):
    """The rows that stand in the running lesson as right pairs."""
    return {answer for card in room.teaching.current.lesson.cards for answer in card.answers[:4]}


def test_lessons_from_an_installed_list_repeat_no_card_while_others_remain(room, tmp_path):
    library = Library(tmp_path)
    deck = library.open(library.add(build_deck("Words", LIST)))
    ids, rows = [], []
    for _ in range(3):
        room.begin(paced=False, deck=deck)
        ids += room.teaching.current.plan.question_ids
        rows += asked_rows(room)
        room.finish()
    assert (len(set(ids)), len(set(rows))) == (30, 120)


def test_a_card_that_was_never_opened_is_not_seen(room):
    room.begin()
    first = room.teaching.current.plan.question_ids[0]
    room.finish()
    room.begin()
    assert room.teaching.current.plan.question_ids[-1] == first
