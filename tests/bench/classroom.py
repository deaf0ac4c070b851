"""From a check to the projector, beside the broker's bare round trip.

`python -m tests.bench.classroom [HANDHELDS ...]`; docs/link.md has the method and the figures.
"""

import asyncio
import json
import resource
import selectors
import socket
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import aiohttp
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from firmware.host.mqtt.accounts import ACL_FILE, PASSWORD_FILE, write_private
from firmware.host.mqtt.mosquitto import Mosquitto
from firmware.link.joining import ask_to_join
from firmware.link.messages import Hello, Lesson, Result, Role
from firmware.link.mqtt.channel import MqttChannel
from firmware.link.session import HELLO_TICKS, Session, Status
from firmware.link.wire import encode
from tests.support.school import HostProcess, Teacher, eventually, free_port

CHECKS_WANTED = 1500
TARGET = 5


class Handheld:
    """The link's real session, without a display."""

    def __init__(self, ticket, post):
        self.lesson, self.points = 0, 0
        self.seat, self.session = ticket.seat, Session(partial(MqttChannel, ticket, post), self)

    def check(self, card, out):
        self.session.deliver(Result(f"{self.lesson}.{card}", self.lesson, card, out))
        self.points += sum(answer >= 4 for answer in out)

    def hello(self):
        return Hello(Role.TEAM, self.lesson)

    def heard(self, message):
        if isinstance(message, Lesson):
            self.lesson, self.points = message.number, 0
        elif message.lesson > self.lesson and not message.ended:
            self.session.ask_soon()

    def link_changed(self):
        pass


class Echo:
    """The baseline: plain paho clients, without threads, that hear their own messages."""

    def __init__(self, folder, count, stack):
        port = free_port()
        write_private(folder / PASSWORD_FILE, [])
        write_private(folder / ACL_FILE, ["topic readwrite echo/#"])
        stack.callback(Mosquitto(folder, ["127.0.0.1"], port, ["allow_anonymous true"]).stop)
        self._selector, self._clients, self._arrived = selectors.DefaultSelector(), [], {}
        self._payload = encode(Result("30000000.1", 30_000_000, 1, (0, 4, 5, 6)))
        for number in range(count):
            client = Client(CallbackAPIVersion.VERSION2, userdata=number)
            client.on_message = client.on_subscribe = self._note
            client.connect("127.0.0.1", port, keepalive=3600)
            client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            client.subscribe(f"echo/{number}")
            self._selector.register(client.socket(), selectors.EVENT_READ, client)
            self._clients.append(client)
            stack.callback(client.disconnect)
        self._await(count)

    def round_trips(self, numbers):
        sent, self._arrived = {}, {}
        for number in numbers:
            sent[number] = time.perf_counter()
            self._clients[number].publish(f"echo/{number}", self._payload)
        self._await(len(sent))
        return [self._arrived[number] - sent[number] for number in sent]

    def _note(self, client, number, *_):
        self._arrived[number] = time.perf_counter()

    def _await(self, count):
        while len(self._arrived) < count:
            for key, _ in self._selector.select():
                key.data.loop_read()


async def until(condition):
    await asyncio.to_thread(eventually, condition)


async def to_projector(projector, handhelds, card, rng):
    outs = [tuple(rng.sample(range(8), 4)) for _ in handhelds]
    sent, times = {}, []
    for handheld, out in zip(handhelds, outs, strict=True):
        sent[handheld.seat] = time.perf_counter()
        handheld.check(card, out)
    while sent:
        patch = json.loads((await projector.receive(60)).data)
        now = time.perf_counter()
        for team in patch.get("teams") or patch["team"]:
            if team["seat"] in sent and team.get("done") == card:
                times.append(now - sent.pop(team["seat"]))
    return times


async def lesson(teacher, handhelds, echo, at_once, rng):
    """The times of both paths, taken in turns, and the number of teams whose report is wrong."""
    teacher.start("builtin/en", paced=False)
    number = teacher.ask("GET", "api/lessons")[0]["number"]
    await until(lambda: all(handheld.lesson == number for handheld in handhelds))
    everyone = range(len(handhelds))
    groups = [everyone] if at_once else [[each] for each in everyone]
    pause = (0.2, 0.3) if at_once else (0.005, 0.02)
    ours, bare = [], []
    cookies = {"Cookie": "; ".join(f"{each.name}={each.value}" for each in teacher.cookies)}
    async with (
        aiohttp.ClientSession(headers=cookies) as browser,
        browser.ws_connect(f"{teacher.url}api/live") as projector,
    ):
        await projector.receive()
        for card in range(1, 11):
            for group in groups:
                await asyncio.sleep(rng.uniform(*pause))
                bare += echo.round_trips(group)
                await asyncio.sleep(rng.uniform(*pause))
                ours += await to_projector(projector, [handhelds[n] for n in group], card, rng)
    await until(lambda: not any(handheld.session.outbox for handheld in handhelds))
    teacher.ask("POST", "api/lesson/finish")
    stored = teacher.points()
    astray = sum(
        len(points := stored[f"Team {each.seat}"]) != 10 or sum(points) != each.points
        for each in handhelds
    )
    return ours, bare, astray


async def measure(count):
    """Prints two rows, and returns how many reports were wrong."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        host = HostProcess(folder, "--port", 0)
        stack.callback(host.close)
        teacher, rng, wrong = Teacher(host.url, host.password), Random(1), 0
        post = asyncio.get_running_loop().call_soon_threadsafe
        tickets = [ask_to_join(host.code) for _ in range(count)]
        handhelds = []
        for ticket in tickets:
            handhelds.append(Handheld(ticket, post))
            stack.callback(handhelds[-1].session.close)
            await asyncio.sleep(HELLO_TICKS / count)  # real ones do not all say hello in step
        await until(lambda: all(each.session.status is Status.ONLINE for each in handhelds))
        echo = Echo(folder / "echo", count, stack)
        for at_once in (False, True):
            ours, bare, astray = [], [], 0
            while len(ours) < CHECKS_WANTED:
                more = await lesson(teacher, handhelds, echo, at_once, rng)
                ours, bare, astray = ours + more[0], bare + more[1], astray + more[2]
            print(row(count, at_once, ours, bare, astray), flush=True)
            wrong += astray
    return wrong


def row(count, at_once, ours, bare, astray):
    ours_95, bare_95 = (quantiles(times, n=20)[-1] for times in (ours, bare))
    ratio = ours_95 / bare_95
    return (
        f"| {count} | {'all at once' if at_once else 'one by one'} | {len(ours)} | {astray} "
        f"| {median(ours) * 1000:.2f} / {ours_95 * 1000:.2f} "
        f"| {median(bare) * 1000:.2f} / {bare_95 * 1000:.2f} | {ratio:.1f} "
        f"| {'met' if ratio <= TARGET else 'MISSED'} |"
    )


def main(counts):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    print(
        "| Handhelds | Checks come | Checks | Teams with a wrong report "
        "| Check to projector, ms (median / 95%) | Bare round trip, ms | Ratio at 95% "
        f"| At most {TARGET} |"
    )
    print("|---" * 8 + "|")
    return 1 if sum(asyncio.run(measure(count)) for count in counts) else 0


if __name__ == "__main__":
    sys.exit(main(list(map(int, sys.argv[1:])) or [30, 300]))
