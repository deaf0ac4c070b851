"""Real kiosks and a real room, with a link between them that can lose messages."""

from contextlib import ExitStack, closing
from functools import partial
from queue import SimpleQueue
from random import Random

from engine.cards import SLOTS, Side
from engine.deal import deal
from engine.game import Game
from firmware.handheld.services import Services
from firmware.handheld.state.kiosk.visitor_game import VisitorGame
from firmware.host.room.admission import Admission
from firmware.host.room.archive import Archive
from firmware.host.room.room import Room
from firmware.link.joining import JoinRequest
from firmware.link.ticket import Account
from firmware.link.wire import decode_down, decode_up, encode
from firmware.stall.day import Day
from firmware.stall.day_report import packed
from firmware.stall.figures import Belief, GameCounts, LanguageCount, ResultCount
from tests.support.fair import GREEN_TEN
from tests.support.player import Player
from tests.support.school import DECK, eventually

BROKER = Account(("nowhere",), 1, "nobody", "")


class Wire:
    """Carries a kiosk's messages as text, and loses the fair's share of them."""

    def __init__(self, fair, post, ticket, session):
        self._fair, self._post, self._seat, self._session = fair, post, ticket.seat, session
        self._is_open = True

    def send(self, message):
        self._fair.sent.append(message)
        self._fair.senders[id(message)] = self._seat
        if self._fair.rng.random() >= self._fair.loss:
            self._fair.room.hear(self._seat, decode_up(encode(message)), self._reply)

    def close(self):
        self._is_open = False

    def _reply(self, message):
        if self._fair.rng.random() >= self._fair.loss:
            heard = decode_down(encode(message))
            self._post(lambda: self._is_open and self._session.received(heard))


class Fair(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.posted, self.rng, self.loss = folder, SimpleQueue(), Random(1), 0
        self.sent, self.senders = [], {}
        self.open_room()
        self.callback(lambda: self.room.archive.close())

    def open_room(self):
        self.room = Room(Archive(self.folder / "room.db", self.posted.put), clock=lambda: 0.0)
        self.admission = Admission(self.room.roster, ("127.0.0.1", 8408), BROKER, True)

    def restart_host(self):
        self.room.archive.close()
        self.open_room()

    def deliver_again(self, message):
        """One that was sent long ago turns up."""
        self.room.hear(self.senders[id(message)], message, lambda answer: None)

    def admit(self, code, last):
        known = (last.seat, last.account.password) if last else ()
        return self.admission.admit(JoinRequest(1, code, *known), "")

    def boot(self, name="kiosk"):
        services = Services(open_channel=partial(Wire, self))
        kiosk = Player(self.folder / name, mode="kiosk", services=services)
        return self.enter_context(closing(kiosk))

    def join(self, kiosk, *initials):
        """Each of the initials has a point less than the one before."""
        for place, each in enumerate(initials):
            kiosk.handheld.scores.add(GREEN_TEN, each, 30 - place)
        kiosk.handheld.join(self.room.roster.identity.code)
        kiosk.settle()
        self.talk(kiosk)
        return kiosk

    def talk(self, *kiosks, seconds=12):
        for _ in range(seconds):
            for kiosk in kiosks:
                kiosk.handheld.membership.session.tick()
                self._save()
                kiosk.settle()

    @property
    def listed(self):
        return [each.score.initials for table in self.room.board.tables() for each in table.entries]

    def strike(self, initials):
        (table,) = self.room.board.tables()
        self.room.board.strike(next(e.key for e in table.entries if e.score.initials == initials))

    def _save(self):
        saved = []
        self.room.archive.after_saving(lambda: saved.append(True))
        self.room.archive.save()
        eventually(lambda: saved, self._run_posted)

    def _run_posted(self):
        while not self.posted.empty():
            self.posted.get()()


def visit(kiosk, cards=10, mistakes=0, length=10):
    """A visitor checks that many of the same cards, and believes one answer on the first few."""
    handheld = kiosk.handheld
    game = Game(tuple(deal(each, Side.GREEN, Random(1)) for each in DECK.questions[:length]))
    solo = VisitorGame(handheld.store, handheld.preferences, handheld.stall, game, "")
    for number, card in enumerate(game.cards[:cards]):
        wrong = [slot for slot in SLOTS if slot not in card.right_slots]
        for slot in [min(card.right_slots), *wrong[1:]] if number < mistakes else wrong:
            solo.toggle(slot)
        solo.check()
    handheld.stall.end_visit()


def report_to(teams, seat, day, games):
    """A seat of a `Class` reports an open day, as a kiosk would."""
    counts = GameCounts(games, (LanguageCount("en", games),), (ResultCount(10, 30, games),))
    told = Day(day, "2026-12-31", counts, beliefs=(Belief("Which are birds?", "Bat", 1, games),))
    for part in packed(told, False).messages(after=teams.room.kiosks.days.held(seat)[-1].day):
        teams.say(seat, part)
