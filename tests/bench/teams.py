"""What the classroom's benchmarks share: the real `host` command, its projector, and handhelds."""

import asyncio
import gc
import json
import resource
import select
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import aiohttp
import paho.mqtt.client

from firmware.link.joining import ask_to_join
from firmware.link.messages import Hello, Lesson, Pace, Result, Role
from firmware.link.mqtt.channel import MqttChannel
from firmware.link.session import HELLO_TICKS, Session, Status
from tests.support.school import HostProcess, Teacher, eventually


def allow_many_files():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    paho.mqtt.client.select = SimpleNamespace(select=select_by_poll)


def select_by_poll(readers, writers, _, seconds):
    """paho calls select(), which ends at 1,024 files. 400 handhelds in one process have more."""
    poll = select.poll()
    for each in readers:
        poll.register(each, select.POLLIN | select.POLLOUT * (each in writers))
    events = dict(poll.poll(seconds * 1000))
    readable = [each for each in readers if events.get(each.fileno(), 0) & ~select.POLLOUT]
    writable = [each for each in writers if events.get(each.fileno(), 0) & select.POLLOUT]
    return readable, writable, []


async def until(condition):
    await asyncio.to_thread(eventually, condition)


class Handheld:
    """The link's real session, without a display."""

    def __init__(self, ticket, post):
        self.lesson, self.points, self.name = 0, 0, ""
        self.seat, self.session = ticket.seat, Session(partial(MqttChannel, ticket, post), self)

    async def prepare(self, card, rng):
        self._out = tuple(rng.sample(range(8), 4))

    async def check(self, card):
        self.session.deliver(Result(f"{self.lesson}.{card}", self.lesson, card, self._out))

    async def count(self):
        self.points += sum(answer >= 4 for answer in self._out)

    def hello(self):
        return Hello(Role.TEAM, self.lesson)

    def heard(self, message):
        if isinstance(message, Lesson):
            self.lesson, self.points = message.number, 0
        elif isinstance(message, Pace):
            self.name = message.team
            if message.lesson > self.lesson and not message.ended:
                self.session.ask_soon()

    def link_changed(self):
        pass


class BenchRoom:
    """Its teams lay their markers in `prepare`, then `check`, and then `count` their points."""

    async def open(self, stack):
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        self.host = HostProcess(self.folder, "--port", 0)
        stack.callback(self.host.close)
        self.teacher, self.teams = Teacher(self.host.url, self.host.password), []
        self._handhelds, self._sent, self._times = [], {}, []
        self._all_arrived = asyncio.Event()
        cookies = "; ".join(f"{each.name}={each.value}" for each in self.teacher.cookies)
        browser = await stack.enter_async_context(
            aiohttp.ClientSession(headers={"Cookie": cookies})
        )
        projector = await browser.ws_connect(f"{self.host.url}api/live")
        stack.callback(asyncio.create_task(self._watch(projector)).cancel)
        return self

    async def seat_handhelds(self, stack, count):
        post = asyncio.get_running_loop().call_soon_threadsafe
        for ticket in [ask_to_join(self.host.code) for _ in range(count)]:
            self._handhelds.append(Handheld(ticket, post))
            stack.callback(self._handhelds[-1].session.close)
            await asyncio.sleep(HELLO_TICKS / count)  # real ones do not all say hello in step
        await until(lambda: all(each.session.status is Status.ONLINE for each in self._handhelds))
        self.teams += self._handhelds

    async def start(self):
        self.teacher.start("builtin/en", paced=False)
        number = self.teacher.ask("GET", "api/lessons")[0]["number"]
        await until(lambda: all(each.lesson == number for each in self._handhelds))

    async def to_projector(self, group, card, rng, pause):
        """For each team of the group, the seconds from its check to the projector's feed."""
        teams = [self.teams[each] for each in group]
        await asyncio.gather(*(team.prepare(card, rng) for team in teams))
        await asyncio.sleep(pause)
        self._card, self._times = card, []
        self._all_arrived.clear()
        gc.disable()  # this process holds every team, and its pauses are not the host's
        for team in teams:
            self._sent[team.seat] = time.perf_counter()
            await team.check(card)
        await asyncio.wait_for(self._all_arrived.wait(), 60)
        gc.enable()
        for team in teams:
            await team.count()
        return self._times

    async def finish(self):
        """Returns the number of teams whose report differs from what they played."""
        await until(lambda: not any(each.session.outbox for each in self._handhelds))
        self.teacher.ask("POST", "api/lesson/finish")
        stored = self.teacher.points()
        return sum(
            len(points := stored[each.name]) != 10 or sum(points) != each.points
            for each in self.teams
        )

    async def _watch(self, projector):
        async for message in projector:
            patch, now = json.loads(message.data), time.perf_counter()
            for team in patch.get("teams") or patch.get("team", ()):
                if team["seat"] in self._sent and team.get("done") == self._card:
                    self._times.append(now - self._sent.pop(team["seat"]))
                    if not self._sent:
                        self._all_arrived.set()
