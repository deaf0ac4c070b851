"""Made-up questions, for tests that do not care what is asked."""

from engine.cards import Question


def question(number=0, **changes):
    fields = {
        "id": f"q{number}",
        "text": f"Question {number}?",
        "right": ("Yes A", "Yes B", "Yes C", "Yes D"),
        "wrong": ("No A", "No B", "No C", "No D"),
    }
    return Question(**fields | changes)
