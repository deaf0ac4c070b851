"""The way to every screen, with cards that stay the same when the built-in deck changes."""

from dataclasses import replace
from unittest.mock import patch

from engine.cards import Question
from engine.scores import Category
from firmware.base.records import to_plain
from firmware.config import Config
from firmware.config.schema import DeckPageConfig, DisplayConfig, TrackConfig
from firmware.decks import native
from firmware.decks.deck import Deck
from firmware.display.words import language_name
from firmware.handheld.services import Services
from firmware.handheld.state.store.documents import OWN_ROOM_KEY
from firmware.handheld.state.stored_wifi import OwnRoom
from firmware.hardware.battery import Charge
from firmware.link.code import join_code_in
from firmware.sim.air import HOME, Air
from firmware.sim.radio import FakeRadio
from firmware.wifi.hotspot import ADDRESS, Hotspot
from firmware.wifi.room_keys import RoomKeys
from firmware.wifi.wishes import Credentials, RadioUse
from tests.support.family import name_players, play_turn, to_the_ranking
from tests.support.grandparent import Grandparent
from tests.support.own_stall import LONGEST_SETUP, SHORT_SETUP, open_stall
from tests.support.past_days import after_days, busy_day
from tests.support.player import Player

_CARDS = {
    ("en", "compact"): (
        "Which of these birds cannot fly?",
        "Kiwi|Emu|Penguin|Ostrich",
        "Flamingo|Peacock|Puffin|Swan",
        "Peacocks fly up into trees to sleep.",
    ),
    ("de", "compact"): (
        "Welche dieser Vögel können nicht fliegen?",
        "Kiwi|Emu|Pinguin|Strauß",
        "Flamingo|Pfau|Möwe|Schwan",
        "Pfauen fliegen zum Schlafen auf Bäume.",
    ),
    ("en", "roomy"): (
        "A cold glass of lemonade stands in the summer sun. Which of these will you see "
        "within an hour?",
        "Drops form outside|The ice melts|Bubbles rise|The drink warms up",
        "The glass shrinks|The drink boils|Frost forms|The ice sinks",
        "The drops come from the air: its vapour cools on the glass, and turns to water.",
    ),
    ("de", "roomy"): (
        "Ein kaltes Glas Limonade steht in der Sommersonne. Was davon siehst du "
        "innerhalb einer Stunde?",
        "Außen sind Tropfen|Das Eis schmilzt|Blasen steigen|Sie wird wärmer",
        "Das Glas schrumpft|Sie kocht|Reif bildet sich|Das Eis sinkt",
        "Die Tropfen kommen aus der Luft: Ihr Dampf kühlt am Glas ab und wird zu Wasser.",
    ),
    ("en", "long"): (
        "Which of these are true?",
        "A glacier = a river of ice that creeps downhill|A glacier's snout = its lower end"
        "|Dew = drops that form on cool grass overnight|A delta = the fan of mud and sand that a "
        "river drops where it slows down to enter a lake or the sea, and across which it then "
        "splits into many shallow channels that shift with every flood",
        "A dune = a deep crack in the ice|Hail = rain that dries up before it lands"
        "|An oxbow lake = a pool of hot water that rises from the rock|Fog = frozen soil",
        "A dune = a hill of sand that the wind has heaped up\nHail = lumps of ice that fall from a "
        "storm cloud\nAn oxbow lake = a bend that its river has left behind\nFog = a cloud that "
        "lies on the ground",
    ),
    ("de", "long"): (
        "Was davon stimmt?",
        "Der Gletscher = ein Strom aus Eis, der talwärts kriecht|Der Gletscherfuß = sein unteres "
        "Ende|Der Tau = Tropfen, die nachts auf kühlem Gras entstehen|Das Delta = der Fächer aus "
        "Schlamm und Sand, den ein Fluss ablagert, wo er vor einem See oder dem Meer langsamer "
        "wird, und auf dem er sich in viele flache Arme teilt",
        "Die Düne = ein tiefer Riss im Eis|Der Hagel = Regen, der in der Luft verdunstet"
        "|Der Altarm = ein Becken mit heißem Wasser aus dem Fels|Der Nebel = gefrorener Boden",
        "Die Düne = ein Hügel aus Sand, den der Wind aufhäuft\nDer Hagel = Eiskörner aus einer "
        "Gewitterwolke\nDer Altarm = eine Schleife, die ihr Fluss verlassen hat\nDer Nebel = eine "
        "Wolke am Boden",
    ),
    ("en", "long question"): (
        "A baker has ninety rolls at dawn. She sells a third of them before breakfast, gives a "
        "dozen to the school next door, and packs all that are left into bags of equal size. "
        "How many could be in each bag?",
        "4|6|12|16",
        "5|-8|7.5|9",
        "48 rolls are left.",
    ),
    ("de", "long question"): (
        "Eine Bäckerin hat früh neunzig Brötchen. Ein Drittel verkauft sie vor dem Frühstück, ein "
        "Dutzend schenkt sie der Schule, und den Rest packt sie in gleich große Tüten. "
        "Wie viele können in jeder sein?",
        "4|6|12|16",
        "5|-8|7,5|9",
        "48 Brötchen bleiben übrig.",
    ),
}
SCENES = {}


def sample_deck(language, layout="compact", cards=10):
    text, right, wrong, fact = _CARDS.get((language, layout), _CARDS["en", layout])
    first = Question("0", text, tuple(right.split("|")), tuple(wrong.split("|")), fact=fact)
    return Deck("Nature", tuple(replace(first, id=str(number)) for number in range(cards)))


class Walk:
    """Makes players of one language, and closes them afterwards."""

    def __init__(self, language, folder):
        self.language, self.folder, self.players = language, folder, []

    def boot(self, state_dir=None, *, kind=Player, **options):
        self.players.append(kind(state_dir, language=self.language, **options))
        return self.players[-1]

    def game(self, layout="compact", **options):
        return self.boot(deck=sample_deck(self.language, layout), side="green", **options)

    def close(self):
        for player in self.players:
            player.close()


def pick(player, *keys):
    player.choose(*(player.handheld.ui.say(key) for key in keys))
    return player


def _pin_the_deck_page(player, address):
    server = player.handheld.deck_page.server
    server.__class__ = type("Pinned", (type(server),), {"address": address})
    server.code.digits = "4" * len(server.code.digits)


def _in_two_languages(kiosk):
    """The main box serves the other one."""
    decks = kiosk.handheld.stall.decks
    decks.pick(decks.other_languages[0], "")
    kiosk.settle()


def scenes(journey):
    """A journey yields a name and the player at each screen on its way."""
    SCENES[journey.__name__] = journey
    return journey


@scenes
def menus(walk):
    yield "menu", (player := walk.boot())
    pick(player, "menu.play_green")
    yield "lesson-1", player
    for _ in range(3):
        player.tap(1)
    yield "lesson-uncovered", player
    player = pick(walk.boot(), "menu.play_green")
    for button in (8, 2, 5):
        player.tap(button)
    yield "lesson-2", player
    player.tap(3)
    yield "lesson-mistake", player
    for button in (3, 4, 6):
        player.tap(button)
    yield "lesson-3", player
    player.hold(1)
    player.wait(3)
    yield "lesson-4", player
    player = walk.boot(config=Config(deck_page=DeckPageConfig(port=0)))
    for title in ("Capitals", "French words, unit 3", "Times tables", "Zoo"):
        player.handheld.library.add(replace(sample_deck(walk.language, cards=1), title=title))
    yield "decks", pick(player, "menu.deck")
    player.choose("French")
    yield "menu-own-deck", player
    yield "settings", pick(player, "menu.settings")
    yield "mode", pick(player, "menu.mode")
    yield "mode-kiosk", pick(player, "menu.kiosk")
    yield "deck-page-off", pick(player, "menu.back", "menu.back", "decks.page")
    pick(player, "decks.page_on")
    _pin_the_deck_page(player, "192.168.178.42:8048")
    player.wait(2)
    yield "deck-page-on", player
    yield "switch-off", pick(player, "menu.back", "menu.back", "menu.switch_off")
    yield "off", pick(player, "menu.switch_off")


@scenes
def topics(walk):
    player = walk.boot()
    yield "decks-built-in", pick(player, "menu.deck")
    yield "topics", pick(player, "decks.pick_topics")
    player.tap(3)
    yield "topics-ticked", player
    yield "menu-one-topic", pick(player, "menu.done")
    player = walk.boot(deck=sample_deck(walk.language))
    yield "topics-none", pick(player, "menu.deck", "decks.pick_topics")


@scenes
def players(walk):
    player = pick(walk.boot(lesson_seen=True), "menu.settings", "menu.more", "players.players")
    yield "who-plays-nobody", player
    yield "naming", pick(player, "players.add")
    player.spell("Maximilian")
    yield "naming-written", player
    player.tap(7)
    yield "naming-letters", player
    yield "menu-of-a-player", pick(player, "menu.back", "menu.done")
    yield "player-options", pick(player, "menu.more")
    yield "player-reset", pick(player, "players.reset")
    yield "player-remove", pick(player, "menu.back", "players.remove")
    for name in ("Oma", "Zoë", "Wmmmmmmmm", "Wwwwwwwww", "Ben", "Ida"):
        player.handheld.preferences.players.add(name)
    pick(player, "menu.back", "menu.back", "players.play").pause()
    yield "stop-game", pick(player, "match.stop")
    player.go_home()
    yield "resume-of-a-player", player
    yield "statistics-of-a-player", pick(player, "menu.main_menu", "menu.statistics")
    yield "who-plays", pick(player, "menu.back", "players.players")


@scenes
def practice(walk):
    player = walk.boot(lesson_seen=True)
    yield "practice-nothing", pick(player, "menu.statistics", "practice.known", "practice.practise")
    player = walk.game()
    player.play_game([4, 3] * 5)
    pick(player, "result.look_back").tap(5)
    yield "look-back-fact", player
    player.hold(1)
    yield "known", pick(player, "menu.next", "menu.statistics", "practice.known")
    pick(player, "practice.practise").go_home()
    yield "resume-practice", player
    pick(player, "play.play_on").play_game(3)
    yield "result-of-a-practice", player
    player = walk.boot()
    player.handheld.dealer.choose("builtin/capitals")
    yield "known-with-topics", pick(player, "menu.statistics", "practice.known")
    yield "known-topics", pick(player, "practice.topics")
    player.tap(1)
    yield "known-topic", player


@scenes
def match(walk):
    names = ("Maximilian", "Oma", "Zoë", "Annemarie")
    deck = sample_deck(walk.language, cards=8)
    player = name_players(walk.boot(deck=deck), names)
    yield "who-plays-four", player
    yield "line-up", pick(player, "match.match")
    for name in names:
        player.find(name)
        if name == "Oma":
            yield "line-up-ticked", player
    yield "match-shorter", pick(player, "match.start")
    pick(player, "match.start").wait(1)
    yield "turn-first", player
    for points in (4, 2, 4, 1, 3):
        play_turn(player, points)
    player.wait(1)
    yield "turn", player
    player.wait(0.7)
    yield "turn-roll-call", player
    yield "match-pause", pick(player, "play.pause")
    yield "match-drop-out", pick(player, "match.drop_out")
    yield "match-end", pick(player, "menu.back", "match.end")
    pick(player, "menu.back", "play.play_on").wait(1)
    pick(player, "match.ready").hold(1)
    yield "match-card-pause", player
    pick(player, "match.stop", "play.play_on")
    player.go_home()
    pick(player, "play.play_on")
    for points in (0, 3, 3):
        play_turn(player, points)
    player.wait(1)
    yield "match-rating", player
    to_the_ranking(player)
    yield "ranking-tie", player


@scenes
def easy_match(walk):
    deck = sample_deck(walk.language, cards=2)
    player = walk.boot(kind=Grandparent, easy_reading=None, deck=deck)
    name_players(player, ("Maximilian", "Oma"), easy_reading=True)
    yield "easy-line-up", player.pick("match.match", "[  ] Oma", "[  ] Maximilian")
    player.pick("match.start", "match.start").wait(1)
    yield "easy-turn", player
    for points in (2, 1):
        play_turn(player, points)
    player.wait(1)
    yield "easy-match-rating", player
    to_the_ranking(player)
    yield "easy-ranking", player
    player.handheld.preferences.change(easy_reading=False)
    player.handheld.ui.redraw()
    player.settle()
    yield "ranking", player


@scenes
def reading(walk):
    player = pick(walk.boot(), "menu.settings", "menu.more", "reading.title")
    yield "reading", player
    yield "easy-reading", pick(player, "reading.easy_off")
    player = pick(walk.boot(), "menu.settings", "menu.more", "reading.title", "reading.aloud_off")
    for lack in ("program", "output", "language"):
        player.handheld.ui.voice.lack = lack
        player.tap(3)
        yield f"read-aloud-no-{lack}", player


@scenes
def easy_game(walk):
    player = walk.boot(kind=Grandparent, deck=sample_deck(walk.language, cards=1))
    yield "easy-menu", player
    yield "easy-lesson", player.pick("menu.play_green")
    player.push(4)
    yield "easy-question", player
    yield "easy-pause", player.pause()
    yield "easy-give-up", player.pick("play.give_up")
    player.pick("menu.back", "play.play_on")
    while player.screen != "answer":
        player.push(8)
    yield "easy-answer", player
    player.push(1)
    yield "easy-answer-covered", player
    player.push(1)
    while player.screen == "answer":
        player.push(8)
    yield "easy-notice", player
    while player.handheld.ui.notice:
        player.push(8)
    player.cover(3)
    yield "easy-check", player
    yield "easy-gain", player.pick("reading.yes")
    player.push(8)
    yield "easy-right", player
    player.leaf_through()
    yield "easy-result", player
    yield "easy-look-back", player.pick("result.look_back")


@scenes
def easy_kiosk(walk):
    player = walk.boot(kind=Grandparent, mode="kiosk", deck=sample_deck(walk.language, "long"))
    _in_two_languages(player)
    player.wait(3.1)
    yield "easy-attract", player
    player.push(1)
    while player.screen != "answer":
        player.push(8)
    yield "easy-long-answer", player
    player.wait(185)
    yield "easy-anyone-there", player
    player.push(2)
    yield "easy-before-code", player.pause().pick("kiosk.stall")
    player.pick("reading.enter_code").push(1)
    yield "easy-code", player


@scenes
def stick(walk):
    (walk.folder / "stick").mkdir()
    text = native.to_text(sample_deck(walk.language, cards=1))
    (walk.folder / "stick" / "nature.toml").write_text(text, encoding="utf-8")
    player = walk.boot(services=Services(usb_root=walk.folder))
    yield "usb", pick(player, "menu.settings", "decks.stick")
    player.tap(1)
    yield "usb-added", player
    player.handheld.ui.in_background = lambda work, done, failed: None
    pick(player, "menu.back", "menu.back").handheld.preferences.change(lesson_seen=True)
    yield "busy", pick(player, "menu.play_green")


@scenes
def compact_game(walk):
    yield "card", (player := walk.game(state_dir=walk.folder))
    player.play_card(3)
    player.play_card(4)
    kept = player.cover(3)
    yield "card-covered", player
    player.tap(kept)
    yield "card-fifth-marker", player
    player.pause()
    yield "pause", player
    yield "give-up", pick(player, "play.give_up")
    pick(player, "menu.back", "play.play_on").wait(1)
    yield "card-ready", player
    player.edge(kept, True)
    player.wait(0.4)
    yield "card-holding", player
    player.wait(1.12)
    yield "reveal-template", player
    player.edge(kept, False)
    player.wait(0.6)
    yield "reveal-hop", player
    player.wait(2)
    yield "reveal-fact", player
    player.close()
    yield "resume", (player := walk.boot(walk.folder))
    player.questions = sample_deck(walk.language).questions
    pick(player, "play.play_on").play_game(3)
    yield "result", player
    yield "look-back", pick(player, "result.look_back")
    player.hold(1)
    yield "statistics", pick(player, "menu.next", "menu.statistics")
    player.handheld.ui.report("unsaved")
    player.settle()
    yield "trouble", player
    player.wait(300)
    yield "sleep", player


@scenes
def roomy_game(walk):
    yield "read", (player := walk.game("roomy"))
    kept = player.cover(3)
    yield "roomy-covered", player
    player.pause()
    yield "roomy-pause", player
    pick(player, "play.play_on").hold(kept)
    for name, seconds in (("holes", 0.8), ("hop", 1.1), ("fact", 5)):
        player.wait(seconds)
        yield f"roomy-reveal-{name}", player


@scenes
def long_question(walk):
    yield "read-first-page", (player := walk.game("long question"))
    player.cover(3)
    yield "long-question-covered", player
    player.pause()
    yield "long-question-pause", player


@scenes
def long_answers(walk):
    deck = sample_deck(walk.language, "long", cards=1)
    player = walk.boot(deck=deck, side="green", seed=2)
    player.tap(8)
    yield "answer", player
    player.tap(1)
    yield "answer-covered", player
    player.tap(1)
    while "elta" not in player.sees.answers[player.sees.slot - 1]:
        player.tap(8)
    player.tap(1)
    yield "answer-first-page", player
    player.tap(1)
    while player.screen == "answer":
        player.tap(8)
    yield "overview", player
    kept = player.cover(3)
    player.wait(3)
    yield "overview-covered", player
    player.pause()
    yield "overview-pause", player
    yield "read-again", pick(player, "play.read_again")
    player.tap(kept)
    player.tap(1)
    yield "answer-fifth-marker", player
    while player.screen == "answer":
        player.tap(8)
    player.hold(kept)
    player.wait(3)
    yield "overview-reveal", player
    player.tap(1)
    yield "overview-reveal-right", player
    while "•" not in player.words:
        player.tap(1)
    yield "overview-reveal-fact", player
    while player.screen == "reveal":
        player.tap(1)
    player.wait(1)
    pick(player, "result.look_back")
    while "✗" not in player.words:
        player.tap(8)
    yield "look-back-wrong", player


@scenes
def ratings(walk):
    for name, points in (("oh-dear", 1), ("fireworks", 4)):
        player = walk.game()
        player.play_game(points)
        yield f"result-{name}", player


@scenes
def kiosk(walk):
    player = walk.boot(mode="kiosk", deck=sample_deck(walk.language))
    _in_two_languages(player)
    for initials, points in (("ADA", 36), ("MWM", 31), ("JO-", 27), ("KIM", 22), ("LEO", 19)):
        player.handheld.scores.add(Category("/Nature", "green", 10), initials, points)
    for name, seconds in (("invite", 3.1), ("demo", 12.5), ("scores", 10)):
        player.wait(seconds)
        yield f"attract-{name}", player
    player.tap(1)
    player.wait(65)
    yield "anyone-there", player
    player.tap(1)
    player.play_game(3)
    yield "initials", pick(player, "menu.next")
    yield "initials-skip", pick(player, "kiosk.skip")
    pick(player, "menu.back").tap(6)
    yield "initials-letter", player
    for button in (2, 1, 1, 5, 1, 8):
        player.tap(button)
    yield "scores", player
    player.tap(1)
    player.tap(1)
    player.pause()
    yield "kiosk-pause", player
    player.tap(2)
    yield "kiosk-other-cards", player
    pick(player, "menu.back", "kiosk.stall")
    for count, button in enumerate(player.handheld.config.kiosk.code):
        if count == 2:
            yield "code", player
        player.tap(button)
    yield "stall", player
    yield "stall-scores", pick(player, "stall_menu.scores")
    yield "strike", pick(player, "stall_menu.strike_one")
    (player := walk.game("roomy", mode="kiosk")).tap(1)
    player.pause()
    yield "kiosk-roomy-pause", player


@scenes
def stall_languages(walk):
    player = walk.boot(mode="kiosk", deck=sample_deck(walk.language))
    handheld, other = player.handheld, player.handheld.stall.decks.other_languages[0]
    deck = sample_deck(walk.language, cards=6)
    material = replace(deck.as_material(), language=walk.language)
    handheld.library.add(replace(deck, title="Wildlife of the Wadden Sea, 2", material=material))
    player.tap(1)
    player.pause()
    pick(player, "kiosk.stall")
    for button in (*handheld.config.kiosk.code, 1, 8):
        player.tap(button)
    yield "stall-decks", player
    player.choose(handheld.ui.say("decks.for_language", language=language_name(other)))
    yield "language-deck", player
    player.tap(2)
    yield "language-deck-picked", player


def _behind_the_code(player):
    player.tap(1)
    player.pause()
    pick(player, "kiosk.stall")
    for button in player.handheld.config.kiosk.code:
        player.tap(button)
    return player


@scenes
def stall_prizes(walk):
    player = _behind_the_code(walk.boot(mode="kiosk", deck=sample_deck(walk.language)))
    yield "tickets-none", pick(player, "stall_menu.scores", "stall_menu.tickets")
    yield "draw-nobody", pick(player, "menu.back", "stall_menu.draw")
    yield "prizes-off", pick(player, "menu.back", "stall_menu.prizes")
    yield "prizes-out", pick(player, "stall_menu.offer_prizes")
    after_days(player.handheld.stall, 299)
    player.go_home()
    yield "prizes", pick(_behind_the_code(player), "stall_menu.scores", "stall_menu.prizes")
    yield "prizes-withdraw", pick(player, "stall_menu.no_prizes")
    pick(player, "menu.back")
    for name, button in (("points", 1), ("each-day", 3)):
        player.tap(button)
        yield f"prizes-{name}", player
        pick(player, "menu.back")
    yield "tickets", pick(player, "menu.back", "stall_menu.tickets")
    player.tap(1)
    yield "ticket-check", player
    yield "ticket-cancel", pick(player, "stall_menu.nobody_came")
    yield "ticket-just-claimed", pick(player, "menu.back", "stall_menu.claim")
    pick(player, "menu.back").find(player.handheld.ui.say("stall_menu.find_ticket"))
    player.tap(1)
    yield "ticket-find", player
    yield "ticket-already-claimed", pick(player, "stall_menu.look")
    yield "draw-menu", pick(player, "menu.back", "menu.back", "stall_menu.draw")
    yield "draw-strike", pick(player, "stall_menu.strike_one")
    pick(player, "menu.back", "stall_menu.draw_winner").wait(2)
    yield "drawing", player
    player.wait(5)
    yield "winner", player
    player.wait(60)
    yield "winner-locked", player


@scenes
def stall_days(walk):
    radio = FakeRadio(Air(), walk.folder)
    player = _with_a_radio(walk, radio, mode="kiosk", deck=sample_deck(walk.language))
    after_days(player.handheld.stall, 299)
    player.handheld.stall.days.keep(replace(busy_day(1, ""), is_partial=True))
    yield "stall-dated", _behind_the_code(player)
    yield "new-day", pick(player, "stall_menu.scores", "stall_menu.new_day")
    yield "stall-page-off", pick(player, "menu.back", "stall_menu.page")
    _pin_the_deck_page(pick(player, "decks.page_on"), "192.168.178.142:8048")
    player.wait(2)
    yield "stall-page-on", player
    yield "day", pick(player, "menu.back", "stall_menu.figures")
    yield "earlier-days", pick(player, "stall_menu.earlier_days")
    yield "day-games", pick(player, "stall_menu.look", "stall_menu.games")
    yield "day-winners", pick(player, "menu.back", "stall_menu.winners")
    yield "day-belief", pick(player, "menu.back", "stall_menu.beliefs")
    player.tap(8)
    yield "day-long-belief", player
    yield "day-delete", pick(player, "menu.back", "stall_menu.delete")
    pick(player, "menu.back", "menu.back").choose(*["−100"] * 3)
    yield "day-partial", pick(player, "stall_menu.look")
    yield "day-partial-games", pick(player, "stall_menu.games")


@scenes
def own_stall(walk):
    for length, setup in (("short", SHORT_SETUP), ("long", LONGEST_SETUP)):
        player = open_stall(walk.boot(mode="kiosk", deck=sample_deck(walk.language)), setup)
        _in_two_languages(player)
        for name, seconds in (("invite", 3.1), ("link", 8)):
            player.wait(seconds)
            yield f"own-{length}-{name}", player
        player.tap(1)
        player.play_game(4 if length == "long" else 3)
        player.wait(8)
        yield f"own-{length}-result", player
        if pick(player, "menu.next").screen == "ticket":
            yield "ticket", player
            yield "ticket-leave", pick(player, "menu.next")
            pick(player, "menu.back", "kiosk.stall")
            for button in player.handheld.config.kiosk.code:
                player.tap(button)
            yield "ticket-on-show", player
            yield "ticket-claimed", pick(player, "stall_menu.claim")
            pick(player, "menu.next")
        yield f"own-{length}-closing", player
    yield "own-long-closing-link", pick(player, "menu.next")
    player = walk.game(mode="kiosk")
    for initials in ("ADA", "MWM", "JO-", "KIM", "LEO", "ZOE", "MAX", "IDA"):
        player.handheld.scores.add(player.handheld.stall.category, initials, 40)
    player.play_game(2)
    yield "kiosk-result", player
    yield "scores-missed", pick(player, "menu.next")


@scenes
def easy_own_stall(walk):
    deck = sample_deck(walk.language, cards=1)
    player = open_stall(walk.boot(kind=Grandparent, mode="kiosk", deck=deck), SHORT_SETUP)
    for name, seconds in (("invite", 3.1), ("promise", 8), ("link", 16)):
        player.wait(seconds)
        yield f"easy-own-{name}", player
    player.push(1)
    player.play_card()
    yield "easy-own-result", player
    yield "easy-ticket", player.pick("menu.next")
    yield "easy-closing", player.pick("menu.next", "kiosk.ticket_noted")
    while player.handheld.ui.say("kiosk.scan_large").split()[0] not in player.sees.text:
        player.push(8)
    yield "easy-closing-link", player


@scenes
def power(walk):
    def charged(*charge):
        player.handheld.battery.hear(Charge(*charge))
        player.settle()
        return player

    player = walk.boot()
    yield "battery-menu", charged(100, True)
    charged(62)
    yield "battery-settings", pick(player, "menu.settings")
    pick(player, "menu.more", "menu.auto_off_never")
    yield "more", player
    with patch("firmware.base.version.version", lambda: "1.10.0 (4160e55)"):
        pick(player, "menu.version")
    yield "version", player
    (player := walk.game()).pause()
    yield "battery-pause", charged(16)
    pick(player, "play.play_on")
    yield "battery-low", charged(15)
    charged(5).wait(3)
    yield "battery-empty", player
    player.wait(30)
    yield "battery-off", player


@scenes
def selftest(walk):
    config = Config(track=TrackConfig("ws2812b"), display=DisplayConfig(bus="i2c"))
    player = pick(walk.boot(config=config), "menu.settings", "menu.more", "selftest.title")
    yield "selftest-offer", player
    for button in (1, *range(1, 10)):
        player.tap(button)
        player.wait(0.3)
        if button == 2:
            yield "selftest-button", player
    player.wait(3)
    yield "selftest-pattern", player
    player.wait(5)
    for part in ("display", "track", "buzzer"):
        if part == "track":
            yield "selftest-watch", player
        if part != "display":
            player.wait(8)
        yield f"selftest-{part}", player
        player.tap(1)
    yield "selftest-passed", player
    player = pick(walk.boot(), "menu.settings", "menu.more", "selftest.title")
    for button in (1, 2, 2, 1, 1, *range(3, 10)):
        player.tap(button)
        player.wait(0.3)
    player.wait(8)
    player.tap(1)
    yield "selftest-one-button", player
    while player.screen != "selftest-report":
        player.wait(5)
    yield "selftest-failed", player
    player.tap(1)
    yield "selftest-fault", player


class _RadioWithoutAHost(FakeRadio):
    """With the addresses of a real one, and the same keys each time."""

    def ask(self, wish):
        report = super().ask(replace(wish, host=False))
        is_hotspot = report.use is RadioUse.HOTSPOT
        self.address = report.address and (ADDRESS if is_hotspot else "192.168.178.142")
        return replace(report, address=self.address)

    def room_keys(self):
        code = join_code_in("1" * 10 + "35271846", self.address, 8408)
        return RoomKeys("c0ffee", self.address, 8408, "wm3h-tq7k-mw9d", code, "", "x4pd-8rzn-b2ke")


def _with_a_radio(walk, radio, **options):
    config = Config(deck_page=DeckPageConfig(port=0))
    player = walk.boot(services=Services(radio=lambda: radio), config=config, **options)
    room = OwnRoom(Hotspot("4of8-2718", "3141526535"), code=(2, 7, 1, 8, 5))
    player.handheld.store.remember({OWN_ROOM_KEY: to_plain(room)})
    return player


@scenes
def own_room(walk):
    radio = _RadioWithoutAHost(air := Air(), walk.folder)
    radio.country = ""
    player = _with_a_radio(walk, radio)
    yield "settings-with-wifi", pick(player, "menu.settings")
    yield "own-room", pick(player, "menu.room")
    yield "own-room-network", pick(player, "wifi.open_room")
    yield "wifi-no-country", pick(player, "wifi.own_wifi")
    yield "country-letters", pick(player, "wifi.country")
    player.choose("U V W", "U")
    player.tap(8)
    yield "country-list", player
    player.choose("United Kingdom")
    yield "own-room-wifi", player
    yield "own-room-teacher", pick(player, "menu.next")
    yield "own-room-handhelds", pick(player, "menu.next")
    yield "own-room-open", pick(player, "menu.next")
    yield "own-room-team", pick(player, "wifi.play_along")
    guest = _with_a_radio(walk, FakeRadio(air, walk.folder))
    yield "rooms-nearby", pick(guest, "menu.settings", "menu.room", "classroom.join")
    guest.choose("4of8")
    for button in "3141526":
        guest.tap(int(button))
    yield "room-code", guest
    pick(player, "menu.back", "wifi.close_room", "wifi.close_room", "menu.settings", "menu.room")
    yield "own-room-same-wifi", pick(player, "wifi.open_room", "wifi.present_network")
    yield "own-room-long-address", pick(player, "menu.next")


@scenes
def wifi_set_up(walk):
    player = _with_a_radio(walk, _RadioWithoutAHost(Air(), walk.folder))
    yield "deck-page-off-with-wifi", pick(player, "menu.settings", "decks.page")
    yield "more-with-wifi", pick(player, "menu.back", "menu.more")
    yield "wifi", pick(player, "menu.wifi")
    _pin_the_deck_page(pick(player, "wifi.set_up"), f"{ADDRESS}:8048")
    yield "wifi-page", pick(player, "menu.next")
    for name, password in (("wifi-wrong-password", "four of nine"), ("wifi-learnt", HOME.password)):
        player.handheld.networking.wifi.pages.learning.learn("", Credentials(HOME.name, password))
        player.wait(1)
        yield name, player
    yield "wifi-page-on", pick(player, "menu.next")
