"""A sample of every show, in a language."""

from math import inf
from random import Random
from typing import NamedTuple

from engine.cards import SLOTS, Side
from engine.deal import deal
from engine.rating import rate, tiers_of_spaces
from firmware.base.words import say
from firmware.decks.builtin import builtin_deck
from firmware.display.views.race import PLUMAGES
from firmware.tv.show import (
    Blank,
    Branding,
    CardShow,
    ClosingShow,
    DrawShow,
    InitialsShow,
    InvitationShow,
    LessonShow,
    LobbyShow,
    MatchShow,
    MenuShow,
    NoticeShow,
    PrivateShow,
    RankingShow,
    RatingShow,
    RevealShow,
    ScoreRow,
    ScoresShow,
    ScoreTable,
    Show,
    TeamBird,
    TicketShow,
    WaysIn,
)
from tests.support.logos import kept_logo

HD, FULL_HD, XGA = (1280, 720), (1920, 1080), (1024, 768)
TIERS = tiers_of_spaces(10)
WAYS_IN = WaysIn(
    "10.42.0.1:8408/play",
    "http://10.42.0.1:8408/play#k3Vq8ZpT1xw7RbN2cYdA9g",
    "482913",
    ("315", "822", "746", "158", "463", "271"),
    "4of8-2718",
    "kq7mwx3hpa",
    "WIFI:T:WPA;S:4of8-2718;P:kq7mwx3hpa;;",
)
NAMES = {
    "en": ("Otters", "Night Owls", "Red Pandas", "Table 4", "Comets"),
    "de": ("Otter", "Nachteulen", "Rote Pandas", "Tisch 4", "Überflieger"),
}
STALLS = {
    "en": (
        "Museum of Sea and Stone",
        "How well do you know fossils?",
        "See the real ones in hall 2!",
    ),
    "de": (
        "Museum für Meer und Stein",
        "Kennst du dich mit Fossilien aus?",
        "Die echten liegen in Saal 2!",
    ),
}
LINK = "https://example.org/fossils"


class Moment(NamedTuple):
    show: Show
    seconds: float = inf
    before: Show | None = None


def card_of(language, question, side=Side.GREEN):
    """The card with no marker on it, and its right slots."""
    dealt = deal(question, side, Random(4))
    shown = CardShow(language, side, dealt.text, dealt.answers, topic=dealt.topic)
    return shown._replace(number=7, cards=10, score=21, tiers=TIERS), dealt.right_slots


def prose(language, number, length):
    """The built-in facts, run together."""
    facts = [question.fact for question in builtin_deck(language).questions]
    return " ".join(facts[number * 12 :])[:length].rstrip().ljust(length, ".")


def crowd(count):
    """With names of the greatest length."""
    return tuple(
        TeamBird(seat, f"Die Wunderwaschbären {seat:03}", 40 - seat * 17 // count, seat % 3 > 0)
        for seat in range(1, count + 1)
    )


def ranked(language, teams):
    best = sorted(teams, key=lambda team: -team.score)
    return tuple(
        team._replace(
            place=1 + sum(other.score > team.score for other in teams),
            note=say(language, f"result.{rate(team.score)}").partition("\n")[0],
        )
        for team in best
    )


def moments(language):
    plain = _game(language) | _stall(language)
    return plain | _own_stall(language, plain) | _room(language) | _match(language)


def _labels(language, keys):
    return tuple((button, say(language, key)) for button, key in keys.items())


def _sample(language, side=Side.GREEN):
    question = next(q for q in builtin_deck(language).questions if q.id == "animals-in-space")
    return *card_of(language, question, side), question.fact


def _game(language):
    card, right, fact = _sample(language)
    wrong = sorted(set(SLOTS) - right)
    two = card._replace(out=frozenset(wrong[:2]), hint=say(language, "play.cover_hint"))
    three = two._replace(out=frozenset(wrong[:3]))
    four = card._replace(out=frozenset({*wrong[:3], max(right)}))
    held = four._replace(pointed=min(right), hint=say(language, "play.hold_hint"))
    reveal = RevealShow(four._replace(score=24), right, 3, fact)
    long = reveal.card._replace(
        text=prose(language, 8, 300), answers=tuple(prose(language, n, 300) for n in range(8))
    )
    onward = _labels(language, {4: "result.look_back", 8: "menu.next"})
    perfect = RatingShow(language, Side.GREEN, 40, rate(40), TIERS, onward)
    menu = {1: "menu.play_green", 2: "menu.tutorial", 4: "menu.settings", 5: "menu.play_yellow"}
    menu |= {6: "menu.deck", 7: "menu.statistics", 8: "menu.switch_off"}
    rows = {1: "menu.green", 2: "menu.yellow", 4: "menu.back", 5: "menu.green", 6: "menu.yellow"}
    sure = _labels(language, {4: "menu.back", 7: "play.give_up"})
    return {
        "card": Moment(three),
        "card-landing": Moment(three, 0.01, two),
        "card-held": Moment(held._replace(side=Side.YELLOW, seconds_left=42)),
        "notice": Moment(NoticeShow(four, say(language, "play.fifth_marker"))),
        "reveal-holes": Moment(reveal, 0.35, four),
        "reveal-hop": Moment(reveal, 0.98, four),
        "reveal": Moment(reveal),
        "reveal-long": Moment(reveal._replace(card=long, fact=prose(language, 9, 300))),
        "rating": Moment(perfect._replace(score=31, tier=rate(31))),
        "rating-oh-dear": Moment(perfect._replace(score=9, tier=rate(9))),
        "rating-fireworks": Moment(perfect, 3.3),
        "rating-perfect": Moment(perfect),
        "menu": Moment(MenuShow(language, "", _labels(language, menu))),
        "list": Moment(MenuShow(language, say(language, "menu.deck"), _labels(language, rows))),
        "confirm": Moment(MenuShow(language, say(language, "play.really_give_up"), sure)),
        "message": Moment(MenuShow(language, say(language, "play.shuffling"))),
        "private": Moment(PrivateShow(language)),
        "dark": Moment(Blank.DARK),
    }


def _stall(language):
    def table(title, side, rows):
        caption = say(language, "kiosk.table", side=say(language, f"menu.{side}"), count=10)
        return ScoreTable(title, caption, side, rows)

    scores = {"ADA": 39, "MWM": 36, "JO!": 33, "KIM": 31, "ZOE": 28, "B-N": 22}
    rows = tuple(ScoreRow(initials, points) for initials, points in scores.items())
    own = table(say(language, "kiosk.best"), Side.GREEN, rows)
    newest = own._replace(rows=(*rows[:2], rows[2]._replace(is_newest=True), *rows[3:]))
    shared = [table(builtin_deck(language).title, side, rows[1:]) for side in Side]
    other = ((8, "Deutsch" if language == "en" else "English"),)
    invitation = InvitationShow(language, Side.GREEN, TIERS, other)
    groups = ("A B C D", "E F G H", "I J K L", say(language, "kiosk.erase"))
    groups += ("M N O P", "Q R S T", "U V W X", "Y Z - !")
    press = say(language, "play.press")
    return {
        "invitation": Moment(invitation, 4.4),
        "invitation-scores": Moment(invitation._replace(table=own)),
        "initials": Moment(
            InitialsShow(language, Side.GREEN, 3, 33, "JO ", tuple(enumerate(groups, start=1)))
        ),
        "scores": Moment(ScoresShow(language, (newest,), press)),
        "scores-shared": Moment(ScoresShow(language, (newest, *shared), press)),
        "scores-none": Moment(ScoresShow(language, (own._replace(rows=()),), press)),
    }


def _own_stall(language, plain):
    stall = Branding(*STALLS[language], LINK, kept_logo())
    prize = say(language, "kiosk.promise", count=34)
    place = say(language, "kiosk.place", place=3, games=57).replace("\n", " ")
    onward = _labels(language, {8: "menu.next"})
    entrants = ("ADA", "MWM", "JO!", "KIM", "ZOE", "B-N") * 4
    draw = DrawShow(language, Side.GREEN, stall, entrants, ScoreRow("KIM", 31))

    def own(name, **fields):
        return Moment(plain[name].show._replace(stall=stall, **fields))

    return {
        "rating-placed": Moment(plain["rating"].show._replace(place=place)),
        "stall-invitation": own("invitation-scores", prize=prize),
        "stall-rating": own("rating", place=place),
        "stall-perfect": own("rating-perfect", place=f"{place} – {say(language, 'kiosk.won')}"),
        "stall-scores": own("scores"),
        "stall-closing": Moment(ClosingShow(language, Side.GREEN, stall, onward)),
        "stall-ticket": Moment(TicketShow(language, Side.GREEN, stall, 36, 17, onward)),
        "stall-draw-spinning": Moment(draw, 4.3),
        "stall-draw": Moment(draw),
    }


def _room(language):
    card, right, fact = _sample(language, Side.YELLOW)
    teams = tuple(
        TeamBird(seat, name, score, is_ready=seat in (1, 3, 4), is_away=seat == 5)
        for seat, name, score in zip(SLOTS, NAMES[language], (23, 21, 14, 21, 10), strict=False)
    )
    timed = card._replace(seconds_left=27, hint=say(language, "projector.rule"))
    asked = LessonShow(timed, "7b", "ABCDEFGH", teams)
    kept = tuple((5, 4, 3, 4)[slot % 4] if slot in right else slot % 3 for slot in SLOTS)
    after = tuple(team._replace(score=team.score + 3) for team in teams)
    shown = LessonShow(card, "7b", asked.letters, after, right, fact, kept, 5)
    waiting = tuple(team._replace(is_ready=False) for team in teams)
    many = tuple(team._replace(is_ready=False) for team in crowd(42))
    no_wifi = WaysIn(*WAYS_IN[:3])
    return {
        "lobby": Moment(LobbyShow(language, "7b", WAYS_IN, waiting)),
        "lobby-crowd": Moment(LobbyShow(language, "7b", no_wifi, many)),
        "lobby-no-network": Moment(LobbyShow(language, "7b", WaysIn())),
        "lobby-closed": Moment(LobbyShow(language, "7b", None, waiting)),
        "lesson": Moment(asked),
        "lesson-crowd": Moment(asked._replace(teams=crowd(42))),
        "lesson-latecomers": Moment(asked._replace(ways_in=WAYS_IN)),
        "lesson-race": Moment(shown, 1.1, asked),
        "lesson-reveal": Moment(shown),
        "ranking": Moment(RankingShow(language, card.side, "7b", ranked(language, after), TIERS)),
        "ranking-crowd": Moment(
            RankingShow(language, card.side, "7b", ranked(language, many), TIERS)
        ),
    }


def _match(language):
    card, right, fact = _sample(language)
    players = zip(PLUMAGES, ("Maximilian", "Oma", "Zoë", "Ben"), (23, 21, 24, 21), strict=True)
    birds = tuple(
        TeamBird(plumage.seat, name, score, note=say(language, plumage.key))
        for plumage, name, score in players
    )
    own, hopped = birds[1], birds[1]._replace(score=24)
    card = card._replace(birds=birds, seat=own.seat)
    out = frozenset({*sorted(set(SLOTS) - right)[:3], max(right)})
    checked = card._replace(out=out, score=24, birds=(birds[0], hopped, *birds[2:]))
    ready = _labels(language, {4: "play.pause", 8: "match.ready"})
    turn = MatchShow(language, say(language, "match.turn", name=own.name), birds, TIERS, ready, own)
    onward = _labels(language, {4: "result.look_back", 8: "menu.next"})
    again = _labels(language, {4: "result.look_back", 7: "match.rematch", 8: "menu.done"})
    wins = say(language, "match.wins", name="Zoë")
    return {
        "match-turn": Moment(turn),
        "match-card": Moment(card),
        "match-hop": Moment(RevealShow(checked, right, 3, fact), 0.98, card),
        "match-rating": Moment(RatingShow(language, card.side, 21, rate(21), TIERS, onward, own)),
        "match-ranking": Moment(MatchShow(language, wins, ranked(language, birds), TIERS, again)),
    }
