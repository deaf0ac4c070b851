"""An installed deck is dealt from its index, which is only ever a cache."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from engine.cards import Side
from firmware.base.child import runner
from firmware.decks import toml_text
from firmware.decks.cards.build import build_deck
from firmware.decks.drawing import draw_questions
from firmware.decks.index import file, stamp
from firmware.decks.library import Library
from firmware.decks.material import Draft, Material, Row
from firmware.errors import Fault
from tests.decks.files import GROUPS, WORDS, fixture, read


def written(count):
    def draft(n):
        right, wrong = (tuple(f"{kind} {n}.{k}" for k in range(4)) for kind in ("yes", "no"))
        return Draft(f"Which are {n}?", right, wrong, ("green", "yellow", "")[n % 3], f"T{n % 7}")

    return build_deck("Kitchen", Material(tuple(map(draft, range(count)))))


def long_list(count):
    rows = tuple(Row(f"mot{n}", f"word{n}") for n in range(count))
    return build_deck("Kitchen", Material(pairs=rows))


@pytest.fixture
def library(tmp_path):
    library = Library(tmp_path)
    library.add(read(WORDS, "Kitchen.csv"))
    return library


@pytest.fixture
def rebuilds(monkeypatch):
    """Counts them, and spares each the start of a child."""
    done = []
    monkeypatch.setattr(runner, "run", lambda work: (done.append(work), work())[1])
    return done


def drawn(deck, seed=1, side=Side.GREEN, seen=frozenset()):
    return draw_questions(deck, side, seen, Random(seed))


@pytest.mark.parametrize(
    "make",
    [
        lambda: written(900),
        lambda: long_list(900),
        lambda: read(WORDS),
        lambda: read(GROUPS),
        lambda: fixture("format-1-installed.toml"),
        lambda: fixture("format-2.toml"),
    ],
    ids=["questions", "long list", "short list", "groups", "format 1", "format 2"],
)
def test_a_seed_gives_the_same_from_the_deck_its_index_and_a_rebuilt_one(tmp_path, rebuilds, make):
    library, deck = Library(tmp_path), make()
    name = library.add(deck)
    games = [(seed, side) for seed in range(3) for side in Side]
    expected = [drawn(deck, *game) for game in games]
    assert [drawn(library.open(name), *game) for game in games] == expected
    assert not rebuilds
    shutil.rmtree(tmp_path / "index")
    assert [drawn(library.open(name), *game) for game in games] == expected
    assert len(rebuilds) == 1


def test_unseen_cards_come_first_with_mixed_topics_and_the_right_colour(tmp_path):
    library, seen = Library(tmp_path), set()
    library.add(written(150))
    for seed in range(10):
        game = drawn(library.open("Kitchen"), seed, Side.YELLOW, seen)
        assert all(question.side != Side.GREEN for question in game)
        assert seed > 5 or len({question.topic for question in game}) == 7
        seen |= {question.id for question in game}
    assert len(seen) == 100


def test_neither_a_game_nor_a_name_parses_the_deck(tmp_path, monkeypatch):
    library, deck, loaded, from_json = Library(tmp_path), written(900), [], file.from_json
    library.add(deck)
    monkeypatch.delattr(toml_text, "parse")
    monkeypatch.setattr(file, "from_json", lambda text: loaded.append(text) or from_json(text))
    assert len(drawn(library.open("Kitchen"))) == len(loaded) == 10
    assert library.name_for(deck) == "Kitchen"


def test_an_edit_of_the_same_size_and_time_is_noticed_and_a_child_rebuilds(
    library, tmp_path, monkeypatch
):
    path = tmp_path / "decks/Kitchen.toml"
    before = path.stat()
    edited = path.read_bytes().replace(b"spoon", b"ladle")
    path.write_bytes(edited)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    monkeypatch.delattr(toml_text, "parse")  # of this process alone
    shown = "".join(str(drawn(library.open("Kitchen"), seed)) for seed in range(5))
    assert "ladle" in shown and "spoon" not in shown
    assert path.read_bytes() == edited


@pytest.mark.parametrize("maker", ["assets/font/latin.txt", "firmware/decks/cards/recipes.py"])
def test_another_font_or_program_makes_the_index_stale(tmp_path, rebuilds, monkeypatch, maker):
    assert all(any(stamp._PROJECT.glob(pattern)) for pattern in stamp._MAKERS)
    copy = tmp_path / "program" / maker
    copy.parent.mkdir(parents=True)
    shutil.copy(stamp._PROJECT / maker, copy)
    monkeypatch.setattr(stamp, "_PROJECT", tmp_path / "program")
    library = Library(tmp_path)
    library.open(library.add(read(WORDS, "Kitchen.csv")))
    assert not rebuilds
    copy.write_bytes(copy.read_bytes().swapcase())
    library.open("Kitchen")
    assert len(rebuilds) == 1


def test_no_damage_to_the_index_changes_a_game(library, tmp_path, rebuilds):
    path, rng = tmp_path / "index/Kitchen.idx", Random(8)
    whole, expected = path.read_bytes(), drawn(library.open("Kitchen"))
    for attempt in range(120):
        damaged, place = bytearray(whole), rng.randrange(len(whole))
        damaged[place] ^= 1 << rng.randrange(8)
        path.write_bytes(damaged if attempt % 10 else whole[:place])
        assert drawn(library.open("Kitchen")) == expected
    assert len(rebuilds) > 60


def test_a_disk_that_takes_no_index_costs_one_rebuild(tmp_path, rebuilds, caplog):
    (tmp_path / "index").write_text("in the way")
    library, deck = Library(tmp_path), read(WORDS, "Kitchen.csv")
    library.add(deck)
    assert drawn(library.open("Kitchen")) == drawn(library.open("Kitchen")) == drawn(deck)
    assert len(rebuilds) == 1
    assert "index cannot be saved" in caplog.text
    library.add(other := read(GROUPS, "Kitchen.csv"))
    assert drawn(library.open("Kitchen")) == drawn(other)


def test_those_who_ask_during_a_rebuild_share_it(library, tmp_path, rebuilds):
    shutil.rmtree(tmp_path / "index")
    with ThreadPoolExecutor(4) as threads:
        assert {deck.title for deck in threads.map(library.open, ["Kitchen"] * 4)} == {"Kitchen"}
    assert len(rebuilds) == 1


def test_a_deck_that_was_broken_by_hand_is_not_played_from_its_old_index(library, tmp_path):
    (tmp_path / "decks/Kitchen.toml").write_text("format = 1\ntitle = Kitchen")
    with pytest.raises(Fault, match=r"Deck “Kitchen”: is not valid TOML.*line 2"):
        library.open("Kitchen")


def test_an_index_goes_with_its_deck_even_if_that_was_deleted_by_hand(library, tmp_path):
    library.add(read(GROUPS, "Band.csv"))
    library.add(read(GROUPS, "Vol. 2.csv"))
    (tmp_path / "decks/Band.toml").unlink()
    (tmp_path / "index/.0123.part").touch()
    library.remove("Kitchen")
    assert [path.name for path in (tmp_path / "index").iterdir()] == ["Vol. 2.idx"]
    assert library.names() == ["Vol. 2"]
