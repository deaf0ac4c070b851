"""A stall's deck for each language, and the length that all its games share."""

from dataclasses import replace

import pytest

from engine.cards import Side, pile
from engine.scores import Category
from firmware.base.words import LANGUAGES
from firmware.decks import builtin
from firmware.decks.builtin import builtin_deck
from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.display.words import say
from firmware.handheld.state.kiosk import decks as stall_decks
from firmware.stall.setup import PrizeOffer
from tests.support.fair import after_a_power_cut, enter_code, listed
from tests.support.player import Player

ENGLISH, GERMAN = builtin_deck("en").questions, builtin_deck("de").questions
MUSEUM_TABLE = Category("Museum", "green", 10)


def deck(title, cards, source=ENGLISH, language=""):
    """Its topics are Even and Odd."""
    questions = tuple(
        replace(question, side=None, topic=("Even", "Odd")[number % 2])
        for number, question in enumerate(source[:cards])
    )
    material = replace(Deck(title, questions).as_material(), language=language)
    return Deck(title, questions, material=material)


@pytest.fixture
def boot(tmp_path):
    players = []

    def boot(state_dir=tmp_path, **settings):
        players.append(Player(state_dir, mode="kiosk", **settings))
        players[-1].questions = (*ENGLISH, *GERMAN)
        return players[-1]

    yield boot
    for player in players:
        player.close()


@pytest.fixture
def museum(boot, tmp_path):
    """Twelve cards in English are the stall's deck. Twelve in German are installed."""
    Library(tmp_path).add(deck("Museum", 12))
    Library(tmp_path).add(deck("Haus", 12, GERMAN))
    kiosk = boot()
    choose_deck(kiosk, "Museum")
    return kiosk


def choose_deck(kiosk, *way):
    """From the invitation to the invitation. Returns what the last choice led to."""
    enter_code(kiosk)
    kiosk.choose("Deck")
    for label in way:
        kiosk.find(label)
    words = kiosk.words
    kiosk.go_home()
    return words


def pick_german(kiosk, label):
    return choose_deck(kiosk, "Deck for Deutsch…", label)


def switch_the_stalls_language(kiosk):
    kiosk.tap(1)
    kiosk.pause()
    kiosk.choose(say(kiosk.handheld.ui.language, "kiosk.stall"))
    for button in (*kiosk.handheld.stall.code.buttons, 2):
        kiosk.tap(button)
    kiosk.go_home()


def visit(kiosk, button):
    """The language of the prompts, that of the cards, and the game's length."""
    kiosk.tap(button)
    language, questions = kiosk.handheld.ui.language, []
    while kiosk.screen == "card":
        questions.append(kiosk.question())
        kiosk.play_card()
    kiosk.go_home()
    (of_cards,) = {"en" if question in ENGLISH else "de" for question in questions}
    return language, of_cards, len(questions)


def install(kiosk, new):
    kiosk.handheld.library.add(new)
    kiosk.handheld.decks_changed()
    kiosk.settle()


def test_an_own_deck_is_offered_in_the_stalls_language_alone(museum):
    assert museum.handheld.stall.other_language is None
    assert visit(museum, 8) == ("en", "en", 10)


def test_each_language_plays_its_own_deck_and_keeps_its_own_seen_cards(museum):
    assert "Deutsch plays Haus Every game has 10 cards." in pick_german(museum, "Haus")
    recall = museum.handheld.store.recall
    before = recall("seen/green/Museum")
    assert visit(museum, 8) == ("de", "de", 10)
    assert (len(recall("seen/green/Haus")), recall("seen/green/Museum")) == (10, before)
    assert visit(museum, 1) == ("en", "en", 10)


def test_both_languages_sign_the_table_of_the_stalls_deck(museum):
    pick_german(museum, "Haus")
    for button in (1, 8):
        museum.tap(button)
        museum.play_game()
        while museum.screen != "initials":
            museum.tap(8)
        museum.spell("A" if button == 1 else "B")
        museum.go_home()
    assert [initials[0] for initials in listed(museum, MUSEUM_TABLE)] == ["B", "A"]


def test_a_built_in_deck_offers_its_languages_until_one_is_switched_off(boot):
    kiosk = boot()
    assert visit(kiosk, 8) == ("de", "de", 10)
    assert not kiosk.handheld.store.keys_under("deck_sizes")
    assert "Deutsch is not offered." in pick_german(kiosk, "do not offer it")
    assert visit(kiosk, 8) == ("en", "en", 10)
    switch_the_stalls_language(kiosk)
    assert kiosk.handheld.stall.languages == ("de",)


def test_every_built_in_deck_fills_a_game_so_none_needs_counting():
    for name in builtin.NAMES:
        for language in builtin.languages_of(name):
            labels = builtin_deck(language, name).labels()
            assert min(len(pile(labels, side)) for side in Side) >= 10


def test_a_deck_of_six_is_announced_as_six_and_keeps_the_table_of_release_1(museum):
    install(museum, deck("Museum", 6))
    stall = museum.handheld.stall
    stall.prizes.set_offer(PrizeOffer(points=30, out_of=40, left=1))
    assert (stall.cards, stall.score_to_win, stall.category) == (6, 18, MUSEUM_TABLE)


@pytest.mark.parametrize("side", Side)
def test_a_small_topic_is_as_long_as_its_cards_of_that_colour(boot, side):
    kiosk = boot(kiosk_side=side)
    choose_deck(kiosk, "Pick topics…", "Music")
    cards = len([question for question in pile(ENGLISH, side) if question.topic == "Music"])
    assert kiosk.handheld.stall.cards == cards < 10
    assert visit(kiosk, 8) == ("de", "de", cards)


def test_a_deck_with_one_colour_is_as_long_on_the_other(museum):
    install(museum, Deck("Museum", tuple(pile(ENGLISH, Side.YELLOW)[:7])))
    assert museum.handheld.stall.cards == visit(museum, 1)[2] == 7


def test_the_shortest_deck_sets_every_games_length_and_its_table(museum):
    install(museum, deck("Haus", 7, GERMAN))
    assert "Every game has 7 cards." in pick_german(museum, "Haus")
    assert (visit(museum, 1), visit(museum, 8)) == (("en", "en", 7), ("de", "de", 7))
    assert museum.handheld.scores.played_for == MUSEUM_TABLE._replace(cards=7)
    museum.handheld.preferences.change(kiosk_cards=5)
    assert visit(museum, 8) == ("de", "de", 5)


def test_topics_do_not_carry_over_to_another_deck(museum):
    pick_german(museum, "Haus")
    choose_deck(museum, "Pick topics…", "Odd")
    for _ in range(2):
        assert visit(museum, 8) == ("de", "de", 6)
    assert len(museum.handheld.store.recall("seen/green/Haus")) == 12


def test_a_pick_belongs_to_the_deck_that_it_was_made_for(museum):
    pick_german(museum, "Haus")
    choose_deck(museum, "Built-in cards")
    assert museum.handheld.stall.decks.name_for("de") == builtin.key_of(builtin.MAIN)
    choose_deck(museum, "Museum")
    assert museum.handheld.stall.decks.name_for("de") == "Haus"


def test_each_language_keeps_its_deck_and_topics_when_the_stalls_language_changes(museum):
    pick_german(museum, "Haus")
    choose_deck(museum, "Pick topics…", "Odd")
    before = museum.handheld.stall.category
    switch_the_stalls_language(museum)
    assert (visit(museum, 1), visit(museum, 8)) == (("de", "de", 6), ("en", "en", 6))
    assert museum.handheld.dealer.deck_name == "Haus"
    switch_the_stalls_language(museum)
    assert (visit(museum, 1), visit(museum, 8)) == (("en", "en", 6), ("de", "de", 6))
    assert museum.handheld.stall.category == before


def test_a_lone_deck_follows_the_stalls_language(museum):
    choose_deck(museum, "Haus")
    switch_the_stalls_language(museum)
    assert visit(museum, 8) == ("de", "de", 10)


def test_a_language_goes_with_its_deck_and_comes_back_with_it(museum):
    install(museum, deck("Haus", 7, GERMAN))
    pick_german(museum, "Haus")
    museum.handheld.library.remove("Haus")
    museum.handheld.decks_changed()
    museum.settle()
    assert visit(museum, 8) == ("en", "en", 10)
    assert "missing or unreadable" in choose_deck(museum, "Deck for Deutsch…")
    install(museum, deck("Haus", 8, GERMAN))
    assert visit(museum, 8) == ("de", "de", 8)


def test_a_deck_that_breaks_unnoticed_costs_its_language_and_not_the_stalls_deck(museum, tmp_path):
    pick_german(museum, "Haus")
    (tmp_path / "decks" / "Haus.toml").write_text("[[")
    museum.tap(8)
    assert museum.screen == "attract"
    assert "cannot be read" in museum.words
    assert museum.handheld.dealer.deck_name == "Museum"
    assert museum.handheld.stall.languages == ("en",)


def test_a_deck_that_grows_unnoticed_is_counted_after_the_next_visit(museum):
    install(museum, deck("Museum", 6))
    museum.handheld.library.add(deck("Museum", 9))
    assert [visit(museum, 1)[2] for _ in range(2)] == [6, 9]


def test_picking_an_unreadable_or_removed_deck_says_so(museum, tmp_path):
    (tmp_path / "decks" / "Haus.toml").write_text("[[")
    assert "cannot be read" in pick_german(museum, "Haus")
    enter_code(museum)
    museum.choose("Deck")
    museum.find("Deck for Deutsch…")
    museum.handheld.library.remove("Haus")
    museum.find("Haus")
    assert "removed" in museum.words


def test_a_deck_that_states_another_language_is_pointed_out(museum):
    install(museum, deck("Haus", 12, GERMAN, language="de"))
    install(museum, deck("House", 12, language="en"))
    assert "Note" not in pick_german(museum, "Haus")
    assert "gives its language as English" in pick_german(museum, "House")


@pytest.mark.parametrize(("language", "name"), [("en", "Haus"), ("xx", "Haus"), ("de", "../x")])
def test_a_pick_that_cannot_be_changes_nothing(museum, language, name):
    assert not museum.handheld.stall.decks.pick(language, name)
    assert museum.handheld.store.recall("stall_decks") is None


def test_after_a_power_cut_the_length_is_known_before_any_deck_is_read(
    museum, boot, tmp_path, monkeypatch
):
    install(museum, deck("Haus", 7, GERMAN))
    pick_german(museum, "Haus")
    monkeypatch.setattr("firmware.handheld.runtime.scheduler.Scheduler.in_background", print)
    monkeypatch.delattr(Library, "open")
    stall = boot(after_a_power_cut(tmp_path)).handheld.stall
    assert (stall.languages, stall.cards) == (("en", "de"), 7)


def test_a_visitor_who_comes_before_the_count_waits_for_it(museum, monkeypatch):
    install(museum, deck("Haus", 7, GERMAN))
    monkeypatch.setattr(museum.handheld.stall.decks.sizes, "_in_background", print)
    museum.handheld.stall.decks.pick("de", "Haus")
    assert visit(museum, 1) == ("en", "en", 7)


def test_decks_are_counted_off_the_loop_one_count_at_a_time(museum, monkeypatch):
    install(museum, deck("Haus", 7, GERMAN))
    install(museum, deck("Hof", 4, GERMAN))
    stall, waiting = museum.handheld.stall, []
    monkeypatch.setattr(museum.handheld.scheduler, "_spawn", waiting.append)
    for name in ("Haus", "Hof"):
        stall.decks.pick("de", name)
        museum.settle()
    assert (len(waiting), stall.cards) == (1, 10)
    while waiting:
        waiting.pop()()
        museum.settle()
    assert stall.cards == 4


def test_a_guest_is_counted_and_may_have_a_deck_beside_it(boot, tmp_path):
    Library(tmp_path).add(deck("Haus", 12, GERMAN))
    kiosk = boot(deck=deck("Guest", 6))
    assert (kiosk.handheld.stall.languages, kiosk.handheld.stall.cards) == (("en",), 6)
    pick_german(kiosk, "Haus")
    assert (visit(kiosk, 8), visit(kiosk, 1)) == (("de", "de", 6), ("en", "en", 6))


def test_only_a_game_of_the_same_deck_goes_on_in_the_other_language(museum):
    stall = museum.handheld.stall
    assert not stall.other_language_plays("Museum")
    pick_german(museum, "Haus")
    assert not stall.other_language_plays("Museum")
    pick_german(museum, "Museum")
    assert stall.other_language_plays("Museum")


def test_a_third_language_is_offered_once_it_has_a_deck(boot, tmp_path, monkeypatch):
    monkeypatch.setattr(stall_decks, "LANGUAGES", (*LANGUAGES, "fr"))
    Library(tmp_path).add(deck("Maison", 12))
    stall, met = boot().handheld.stall, []
    assert (stall.languages, stall.decks.available("fr")) == (("en", "de"), ["Maison"])
    stall.decks.pick("fr", "Maison")
    for _ in range(3):
        met.append(stall.other_language)
        stall.switch_visitor_language()
    assert met == ["de", "fr", "en"]
