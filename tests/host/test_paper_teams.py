"""Teams on paper, whose letters the teacher enters."""

import time
from urllib.error import HTTPError

import pytest

from firmware.host.room import archive_file
from tests.support.phone import live_view
from tests.support.school import DECK


class Sheet:
    """The teacher's entries for the newest lesson."""

    def __init__(self, teacher):
        self.teacher = teacher
        self.path = f"api/lessons/{teacher.ask('GET', 'api/lessons')[0]['number']}/paper"

    def enter(self, name, card, mistakes=0, out=None):
        shown = self.teacher.ask("GET", self.path)
        (seat,) = (team["seat"] for team in shown["teams"] if team["name"] == name)
        if out is None:
            asked = shown["cards"][card - 1]
            (question,) = (each for each in DECK.questions if each.text == asked["text"])
            texts = (*question.right[:mistakes], *question.wrong[mistakes:])
            out = "".join(each["label"] for each in asked["answers"] if each["text"] in texts)
        self.teacher.ask("PUT", self.path, seat=seat, card=card, out=out)
        return out


@pytest.fixture
def sheet(school):
    for name in ("Owls", "Foxes"):
        school.teacher.ask("POST", "api/teams", name=name)
    school.teacher.start()
    return Sheet(school.teacher)


def test_the_class_waits_for_paper_and_a_slip_is_corrected_at_any_time(school, sheet):
    teacher = school.teacher
    sheet.enter("Owls", 1, mistakes=3)
    sheet.enter("Owls", 1, mistakes=2)
    assert live_view(teacher)["stage"]["closed"] == 0
    sheet.enter("Foxes", 1)
    assert live_view(teacher)["stage"]["closed"] == 1
    out = sheet.enter("Owls", 1, mistakes=1)
    assert [team["score"] for team in live_view(teacher)["teams"]] == [3, 4]
    school.advance()
    teacher.ask("POST", "api/lesson/finish")
    teacher.ask("DELETE", "api/lesson")
    sheet.enter("Foxes", 2, mistakes=2)
    sheet.enter("Foxes", 1, out="")
    assert teacher.points() == {"Owls": [3], "Foxes": [2]}
    assert [team["late"] for team in teacher.report()["teams"]] == [[], []]
    assert teacher.ask("GET", sheet.path)["teams"][0]["out"] == [out, ""]


def test_paper_projector_and_phone_give_an_answer_the_same_letter(school, sheet):
    (phone,) = school.phones(1)
    projected = live_view(school.teacher)["stage"]["card"]
    texts = [each["text"] for each in projected["answers"]]
    by_label = sorted(zip(projected["labels"], texts, strict=True))
    for card in (
        school.teacher.ask("GET", sheet.path)["cards"][0],
        phone.until_in("answering")["card"],
    ):
        assert [(each["label"], each["text"]) for each in card["answers"]] == by_label
    assert [text for _, text in by_label] != texts  # sorted numbers would give the answers away


@pytest.mark.parametrize(
    ("card", "out"), [(1, "ABC"), (1, "AABC"), (1, "ABCDE"), (1, "ABCZ"), (2, "ABCD")]
)
def test_an_entry_that_cannot_be_is_refused_and_the_earlier_one_stays(school, sheet, card, out):
    sheet.enter("Owls", 1)
    with pytest.raises(HTTPError, match="409"):
        sheet.enter("Owls", card, out=out)
    assert school.teacher.points()["Owls"] == [4]


def test_a_phones_result_cannot_be_overwritten_as_paper(school, sheet):
    (phone,) = school.phones(1)
    with pytest.raises(HTTPError, match="409"):
        school.teacher.ask("PUT", sheet.path, seat=phone.view["team"]["seat"], card=1, out="ABCD")


def test_a_team_added_twice_is_one_and_may_hand_in_the_cards_before_it(school, sheet):
    school.advance()
    school.advance()
    for _ in range(2):
        school.teacher.ask("POST", "api/teams", count=2)
    sheet.enter("Team 1", 1, mistakes=1)
    assert school.teacher.points() == {"Team 1": [3], "Owls": [], "Foxes": []}


def test_paper_sits_out_a_lesson_whose_cards_are_not_projected(school):
    school.teacher.ask("POST", "api/teams")
    school.teacher.start(paced=False)
    school.teacher.ask("POST", "api/teams")
    assert school.teacher.points() == {}


def test_an_entry_is_on_the_disk_before_it_is_confirmed(school, sheet, monkeypatch):
    write, written = archive_file.write, []

    def write_slowly(connection, rows):
        time.sleep(0.1)
        write(connection, rows)
        written.extend(rows.values())

    monkeypatch.setattr(archive_file, "write", write_slowly)
    sheet.enter("Owls", 1)
    assert any('"out":[4,5,6,7]' in text for text in written)
