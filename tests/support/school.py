"""A host with its own Mosquitto on loopback, a teacher who uses its routes, and handhelds."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import ExitStack, closing
from random import Random

from engine.cards import Question
from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.host.app import Host
from firmware.link.session import Status
from firmware.web.server import LOOPBACK
from tests.support.player import Player
from tests.support.programs import program

PATIENCE = 60
DECK = Deck(
    "Sums",
    tuple(
        Question(
            f"q{n}",
            f"Which are above {n}0?",
            tuple(str(n * 10 + more) for more in (1, 2, 3, 4)),
            tuple(str(n * 10 - less) for less in (1, 2, 3, 4)),
            fact=f"{n}0 is round.",
        )
        for n in range(1, 11)
    ),
)


def eventually(condition, meanwhile=lambda: None):
    """The condition's first true value. How long it takes is never part of a test."""
    deadline = time.monotonic() + PATIENCE
    while True:
        meanwhile()
        if value := condition():
            return value
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def free_port():
    """It and the next are free, and stay so over a restart: clients are given higher ones."""
    for port in Random().sample(range(20_000, 30_000, 2), 100):
        try:
            with socket.create_server((LOOPBACK, port)), socket.create_server((LOOPBACK, port + 1)):
                return port
        except OSError:
            continue
    raise AssertionError("no port is free")


class Teacher:
    def __init__(self, url, password=None):
        self.url = url
        cookies, direct = urllib.request.HTTPCookieProcessor(), urllib.request.ProxyHandler({})
        self._browser = urllib.request.build_opener(cookies, direct)
        self.cookies = cookies.cookiejar
        if password:
            self.ask("POST", "api/login", password=password)

    def fetch(self, method, path, body=None, headers=None):
        request = urllib.request.Request(self.url + path, body, headers or {}, method=method)
        with self._browser.open(request, timeout=PATIENCE) as response:
            return response.read()

    def ask(self, method, path, **form):
        answer = self.fetch(method, path, None if method == "GET" else json.dumps(form).encode())
        return json.loads(answer) if answer else None

    def start(self, deck=DECK.title, side="green", paced=True, seconds=0):
        self.ask("POST", "api/lesson", deck=deck, side=side, paced=paced, seconds=seconds)

    def report(self, age=0):
        return self.ask("GET", f"api/lessons/{self.ask('GET', 'api/lessons')[age]['number']}")

    def points(self):
        """Each team's points, card by card."""
        return {
            team["name"]: [c["points"] for c in team["cards"] if c["status"] != "not played"]
            for team in self.report()["teams"]
        }


class HostProcess:
    """The real command, which can be killed."""

    def __init__(self, state_dir, *options):
        command = [sys.executable, "-m", "firmware", "host", "--no-browser", "--state-dir"]
        self.process = subprocess.Popen(
            [*command, state_dir, *map(str, options)],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
        )
        said = "".join(self.process.stdout.readline() for _ in range(3))
        self.url = re.search(r"http://\S+", said)[0]
        self.password = re.search(r"Password: (\S+)", said)[1]
        self.code = re.search(r"Join code: (.*)", said)[1].replace(" ", "")

    def close(self):
        self.process.terminate()
        self.process.communicate()


class School(ExitStack):
    def __init__(self, folder, deck=DECK):
        super().__init__()
        program("mosquitto", package="mosquitto")
        self.folder, self.deck, self.players, self.host = folder, deck, [], None
        Library(folder).add(deck)
        self.callback(self._close)

    def open(self, config=None, port=0):
        self.host = Host(self.folder, port=port, config=config, rng=Random(1))
        self.password = self.host.room.roster.identity.password
        self.teacher = Teacher(self.host.url, self.password)
        return self

    def shut(self):
        self.host.close()
        self.host = None

    def boot(self, number, **settings):
        player = Player(self.folder / f"handheld-{number}", **{"mode": "classroom"} | settings)
        player.questions = self.deck.questions
        self.players.append(player)
        return player

    def switch_off(self, player):
        self.players.remove(player)
        player.close()

    def seat(self, count, code=None, **settings):
        """Handhelds that have joined, by pressing the code's buttons."""
        players = [self.boot(len(self.players) + 1, **settings) for _ in range(count)]
        for player in players:
            player.tap(2)
            for button in code or self.host.code:
                player.tap(int(button))
        self.until(lambda: all(map(is_online, players)))
        return players

    def phones(self, count):
        """Phones that have joined with the PIN."""
        from tests.support.phone import Phone, room_seen_by

        pin = room_seen_by(self.teacher)["pin"]
        return [self.enter_context(closing(Phone(self.host.url, pin))) for _ in range(count)]

    def until(self, condition):
        return eventually(condition, lambda: [player.settle() for player in self.players])

    def until_on(self, screen, *players, card=None):
        def there(player):
            return player.screen == screen and card in (None, player.sees.card)

        self.until(lambda: all(map(there, players or self.players)))

    def advance(self):
        step = self.host.call(lambda: self.host.room.teaching.current.plan.step)
        self.teacher.ask("POST", "api/lesson/advance", step=step)

    def _close(self):
        for player in self.players:
            player.close()
        if self.host:
            self.host.close()


def is_online(player):
    membership = player.handheld.membership
    return membership.status is Status.ONLINE and membership.team != "…"


def has_delivered(player):
    return not player.handheld.membership.session.outbox
