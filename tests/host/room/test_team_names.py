import pytest

from firmware.errors import Fault

ZWJ, ZWNJ = "\u200d", "\u200c"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
GOOSE = "\U0001fabf"  # younger than the Unicode tables of Python 3.11


@pytest.mark.parametrize(
    ("name", "on_the_display"),
    [
        ("Die 🦊 Füchse", "Die Füchse"),
        (f"👩🏽{ZWJ}🔬 Lab", "Lab"),
        (f"Auf{ZWNJ}lage", "Auflage"),
        (f"Scots {SCOTLAND}", "Scots"),
        (f"Geese {GOOSE}", "Geese"),
        ("No. 1\ufe0f\u20e3 ‼\ufe0f ©", "No. 1 ©"),
        ("🇩🇪❤\ufe0f", "Your team"),
        ("猫 Cats", "? Cats"),
    ],
)
def test_a_name_is_kept_whole_and_shown_without_its_emoji(room, name, on_the_display):
    team = room.handheld()
    room.rename(1, name)
    room.settle()
    assert room.view["teams"][0]["name"] == name
    assert f"{on_the_display} Ready for" in team.words


@pytest.mark.parametrize("name", [ZWJ, f"{ZWNJ} \ufe0f", "\u200b", "a\ue000", f"Team{ZWJ} 2"])
def test_a_name_that_is_invisible_or_looks_like_another_is_refused(room, name):
    room.join()
    room.join()
    with pytest.raises(Fault):
        room.rename(1, name)
