"""No mangled file ends in a traceback, and whatever still plays can be shown and saved."""

import datetime as dt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.decks import native
from firmware.decks.importing.formats.excel_format import cell_text
from firmware.decks.importing.report import summary, why_no_cards
from firmware.decks.material import Shape
from firmware.display import fit
from firmware.errors import Fault
from tests.decks.files import (
    COLUMNS,
    FIXTURES,
    GROUPS,
    QUESTIONS,
    WORDS,
    as_text,
    left_out,
    read,
    unzipped,
    zipped,
)

SAMPLES = {path.name: path.read_bytes() for path in sorted(FIXTURES.iterdir())} | {
    "questions.csv": as_text(QUESTIONS),
    "words.txt": as_text(WORDS, "\t", "utf-16"),
    "groups.csv": as_text(GROUPS, ";", "cp1252"),
    "columns.csv": as_text(COLUMNS),
}
DEBRIS = [b'"', b",", b";", b"\t", b"\n", b"\0", b"\xff", b"[", b"<", b"9" * 12, b"-", b"{}", b""]
COLUMN_CHOICES = [(), (), ("1", "2"), ("2", "1"), ("Red", "3"), ("1",), ("Word", "Partner")]


def mangled(data, rng):
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        gap = rng.choice([0, 1, 1, 8, 60, len(data)])
        data = (
            data[:at]
            + rng.choice([*DEBRIS, rng.randbytes(1), data[at // 2 : at]])
            + data[at + gap :]
        )
    return data


def plays(data, name, rng):
    try:
        deck = read(
            data, name, shape=rng.choice([None] * 6 + [*Shape]), columns=rng.choice(COLUMN_CHOICES)
        )
    except Fault as fault:
        assert str(fault)
        return False
    assert str(summary(deck) if deck.questions else why_no_cards(deck))
    assert str(deck.reading) and all(all(pair) for pair in left_out(deck).items())
    assert not any(map(fit.question_problem, deck.for_game(rng)))
    assert native.from_text(native.to_text(deck)).questions == deck.questions
    return bool(deck.questions)


@pytest.mark.parametrize("name", SAMPLES)
def test_mangled_bytes(name):
    rng = Random(name)
    outcomes = [plays(mangled(SAMPLES[name], rng), name, rng) for _ in range(120)]
    assert not all(outcomes)


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.ods"])
def test_mangled_xml_in_a_sound_archive(name):
    rng, parts = Random(name), unzipped(SAMPLES[name])
    targets = [part for part in parts if part.endswith((".xml", ".rels"))]
    outcomes = set()
    for _ in range(80):
        part = rng.choice(targets)
        outcomes.add(plays(zipped(parts | {part: mangled(parts[part], rng)}), name, rng))
    assert outcomes == {True, False}


CELLS = [
    "",
    "",
    "1",
    "2",
    "a",
    "b",
    "Question",
    "Right",
    "Wrong",
    "Answer",
    "Word",
    "Partner",
    "Ask",
    "x:",
]


@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=12), st.randoms())
def test_any_small_table_gives_a_fault_or_a_sound_deck(rows, rng):
    plays(as_text(rows), "table.csv", rng)


@given(
    st.floats(allow_nan=False, allow_infinity=False)
    | st.datetimes(dt.datetime(1900, 1, 1))
    | st.times(),
    st.lists(st.sampled_from([*'0#?.,%/ ;@"\\_*[]ymdhs8', "E+", "[h]", "General", "[<5]"])).map(
        "".join
    ),
)
def test_any_format_code_gives_text(value, code):
    assert isinstance(cell_text(value, code, "en"), str)
