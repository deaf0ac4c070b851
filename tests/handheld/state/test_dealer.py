"""Dealing from an installed deck, whatever state its folder and its index are in."""

import shutil
from contextlib import closing
from pathlib import Path

from engine.cards import Side
from firmware.decks.library import Library
from firmware.handheld.screens.idle import GIVE_UP_AFTER
from firmware.handheld.state.seen import mark_seen, seen_questions
from firmware.handheld.state.store.store import Store
from firmware.sim.rig import Rig
from tests.decks.files import WORDS, read


def test_a_folder_that_cannot_be_listed_costs_no_seen_list_and_no_choice(tmp_path, monkeypatch):
    def fail(path):
        raise OSError(5, "Input/output error")

    name = Library(tmp_path).add(read(WORDS, "Kitchen.csv"))
    with closing(Rig(tmp_path)) as rig:
        rig.handheld.dealer.choose(name)
        mark_seen(rig.handheld.store, name, Side.GREEN, "a card")
    monkeypatch.setattr(Path, "iterdir", fail)
    with closing(Rig(tmp_path)) as rig:
        rig.handheld.decks_changed()
        rig.settle()
        assert seen_questions(rig.handheld.store, name, Side.GREEN) == {"a card"}
        assert rig.handheld.dealer.deck_name == name


def test_a_repeat_starts_the_seen_list_anew():
    store, lists = Store(None), []
    for card in "cabbb":
        mark_seen(store, "Kitchen", Side.GREEN, card)
        lists.append("".join(store.recall("seen/green/Kitchen")))
    assert lists == ["c", "ca", "cab", "b", "b"]


def test_a_rebuild_outlasts_the_kiosk_visitor_who_gave_up(tmp_path, monkeypatch):
    name = Library(tmp_path).add(read(WORDS, "Kitchen.csv"))
    shutil.rmtree(tmp_path / "index")
    with closing(Rig(tmp_path, settings={"mode": "kiosk", "deck": name})) as rig:
        slow = []
        with monkeypatch.context() as patch:
            patch.setattr(rig.handheld.scheduler, "_spawn", slow.append)
            rig.tap(1)
            assert rig.look()["screen"] == "busy"
            rig.wait(GIVE_UP_AFTER + 1)
        slow.pop()()
        rig.settle()
        assert rig.look()["screen"] == "attract"
        monkeypatch.delattr("firmware.base.child.runner.run")
        rig.tap(1)
        assert rig.handheld.navigator.screen.name != "busy"
        assert rig.look()["question"] == "Which pairs are right?"


def test_the_chosen_deck_is_indexed_before_the_first_game(tmp_path):
    name = Library(tmp_path).add(read(WORDS, "Kitchen.csv"))
    shutil.rmtree(tmp_path / "index")
    with closing(Rig(tmp_path, settings={"deck": name})) as rig:
        rig.handheld.dealer.warm_up()
    assert (tmp_path / "index/Kitchen.idx").exists()
