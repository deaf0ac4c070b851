"""Games that keep to some topics, in a pocket and at a stall."""

from dataclasses import replace

import pytest

from engine.cards import Side, pile
from firmware.decks.builtin import builtin_deck, topic_titles
from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.decks.tables import table_key, table_title
from firmware.display.words import say
from tests.support.fair import listed, sign
from tests.support.player import Player

MAIN = builtin_deck("en").questions


def own_deck(**cards_by_topic):
    topics = [topic.strip("_") for topic, count in cards_by_topic.items() for _ in range(count)]
    cards = (replace(q, side=None, topic=topic) for q, topic in zip(MAIN, topics, strict=False))
    return Deck("Own", tuple(cards))


def tick(player, *titles):
    language = player.handheld.ui.language
    player.choose(say(language, "menu.deck"))
    player.find(say(language, "decks.pick_topics"))
    for title in titles:
        player.find(title)
    heading = player.words
    player.choose(say(language, "menu.done"))
    return heading


def play(player, colour="Play green"):
    """The cards of one game, by their ids."""
    player.choose(colour)
    met = []
    while player.screen == "card":
        met.append(player.question().id)
        player.play_card()
    player.wait(10)
    assert player.sees.tier == "fireworks"
    player.tap(8)
    return met


def ids_in(*topics, side=Side.GREEN):
    return {question.id for question in pile(MAIN, side) if question.topic in topics}


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_single_topic_is_played_to_the_rating(language):
    player = Player(language=language, lesson_seen=True)
    title = topic_titles(language, "main")["geography"]
    tick(player, title)
    assert title in player.sees.text
    met = play(player, say(language, "menu.play_green"))
    assert len(met) == 10
    assert set(met) <= ids_in("Geography")


def test_a_small_choice_says_how_many_cards_it_has_and_is_that_short():
    player = Player(lesson_seen=True)
    green, yellow = ids_in("Music"), ids_in("Music", side=Side.YELLOW)
    assert len(green) < 10
    assert f"Cards: {len(green)} green, {len(yellow)} yellow" in tick(player, "Music")
    assert sorted(play(player)) == sorted(green)


def test_the_choice_outlasts_a_restart_and_a_change_of_language(tmp_path):
    player = Player(tmp_path, lesson_seen=True)
    tick(player, "Space")
    player.choose("Deutsch")
    player.close()
    player = Player(tmp_path, lesson_seen=True)
    assert "Weltall" in player.sees.text
    assert set(play(player, say("de", "menu.play_green"))) <= ids_in("Space")
    player.close()


def test_a_tick_is_taken_back_and_all_topics_takes_back_all():
    player = Player()
    assert "1 topic" in tick(player, "Animals", "Food", "Animals")
    assert "Food" in player.sees.text
    assert "Cards: 150 green, 150 yellow" in tick(player, "Music", "All topics")
    assert player.handheld.dealer.topics == []


def test_a_double_tap_ticks_once():
    player = Player()
    player.choose("Deck", "Pick topics")
    player.touch(2, 2)
    assert player.handheld.dealer.topics == ["animals"]


def test_topics_go_round_by_themselves_and_leave_the_rest_of_the_box_as_it_was():
    player = Player(lesson_seen=True)
    before = set(play(player))
    topics = ("Animals", "Geography", "Numbers")
    tick(player, *topics)
    cards = ids_in(*topics)
    met = [card for _ in range(len(cards) // 10 + 3) for card in play(player)]
    unseen = cards - before
    assert set(met[: len(unseen)]) == unseen
    second_round = met[len(unseen) // 10 * 10 :][:30]
    assert len(set(second_round)) == len(second_round)
    seen = player.handheld.store.recall("seen/green/")
    assert before - cards <= set(seen)


def test_another_deck_is_played_whole_and_the_same_one_keeps_its_topics():
    player = Player()
    player.handheld.library.add(own_deck(Animals=3, Plants=3))
    tick(player, "Animals")
    player.choose("Deck", "Built-in")
    assert "Animals" in player.sees.text
    player.choose("Deck", "Own")
    assert player.handheld.dealer.topics == []


def test_an_installed_deck_has_topics_too_and_cards_without_one():
    player, deck = Player(lesson_seen=True), own_deck(Verbs=4, Nouns=12, _=2)
    player.questions = deck.questions
    player.handheld.library.add(deck)
    player.choose("Deck", "Own")
    assert "Cards: 6 green, 6 yellow" in tick(player, "Verbs", "Without a topic")
    assert "Own: 2 topics" in player.sees.text
    assert set(play(player)) == {q.id for q in deck.questions if q.topic != "Nouns"}


def test_topics_that_were_edited_away_give_way_to_the_whole_deck(tmp_path):
    Library(tmp_path).add(own_deck(Verbs=4, Nouns=4))
    player, edited = Player(tmp_path, lesson_seen=True), own_deck(Doing=4, Nouns=4)
    player.choose("Deck", "Own")
    tick(player, "Verbs")
    player.handheld.library.add(edited)
    player.questions = edited.questions
    assert len(play(player)) == 8
    assert "Own" in player.sees.text
    player.close()


def test_the_player_is_told_that_the_topics_are_gone():
    player = Player(lesson_seen=True)
    player.handheld.library.add(own_deck(Verbs=4, Nouns=4))
    player.choose("Deck", "Own")
    tick(player, "Verbs")
    player.handheld.library.add(own_deck(Doing=4, Nouns=4))
    player.choose("Play green")
    assert "topics are gone" in player.words


def test_a_deck_without_topics_says_so():
    player = Player(deck=own_deck(_=5))
    player.choose("Deck", "Pick topics")
    assert "has no topics" in player.words


def test_a_stall_keeps_to_its_topics_in_both_languages_and_they_have_their_own_table():
    player = Player()
    tick(player, "Space")
    player.choose("Settings", "Mode", "Kiosk", "Open the kiosk")
    player.tap(8)
    while player.screen == "card":
        assert player.question().topic == "Weltall"
        player.play_card()
    assert player.handheld.scores.played_for.deck == "four-of-eight: space"


def test_a_visitor_who_gets_the_whole_deck_for_a_lost_topic_stands_in_its_table():
    player, edited = Player(), own_deck(Doing=1, Nouns=1)
    player.handheld.library.add(own_deck(Verbs=1, Nouns=1))
    player.choose("Deck", "Own")
    tick(player, "Verbs")
    player.choose("Settings", "Mode", "Kiosk", "Open the kiosk")
    player.handheld.library.add(edited)
    player.questions = edited.questions
    player.tap(1)
    player.play_game()
    sign(player, "ANN")
    player.wait(100)
    assert listed(player, player.handheld.scores.played_for) == ["ANN"]


@pytest.mark.parametrize(
    ("deck", "topics", "title"),
    [
        ("", ["animals", "space"], "four-of-eight: Tiere, Weltall"),
        ("", ["of-a-later-release"], "four-of-eight: of-a-later-release"),
        ("four-of-eight", [], "four-of-eight"),
        ("builtin/times-tables", [], "Einmaleins"),
        ("Unit 3", ["animals"], "Unit 3: animals"),
    ],
)
def test_a_shared_table_is_titled_in_the_language_of_its_page(deck, topics, title):
    assert table_title(table_key(deck, topics), "de") == title
