from collections import Counter

import pytest

from engine.cards import SLOTS, Side
from engine.template import Marking, holes, right_slots


@pytest.mark.parametrize("side", Side)
def test_a_face_gives_32_patterns_with_every_slot_right_in_16(side):
    patterns = {right_slots(Marking(side, number)) for number in range(1, 33)}
    assert len(patterns) == 32
    assert {len(pattern) for pattern in patterns} == {4}
    assert Counter(slot for pattern in patterns for slot in pattern) == dict.fromkeys(SLOTS, 16)


def test_the_disc_never_changes_because_printed_games_and_saved_ones_depend_on_it():
    green = [0, 1, 3, 4, 8, 10, 11, 13, 14, 16, 18, 21, 23, 25, 27, 30]
    assert sorted(holes(Side.GREEN)) == green
    assert sorted(holes(Side.YELLOW)) == sorted((32 - place) % 32 for place in green)
    assert right_slots(Marking(Side.GREEN, 17)) == {2, 5, 1, 8}


@pytest.mark.parametrize("number", [0, 33])
def test_a_marking_is_numbered_1_to_32(number):
    with pytest.raises(ValueError, match="1 to 32"):
        Marking(Side.GREEN, number)
