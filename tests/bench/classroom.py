"""From a check to the projector, beside the broker's bare round trip.

`python -m tests.bench.classroom [HANDHELDS ...]`; docs/link.md has the method and the figures.
"""

import asyncio
import selectors
import socket
import sys
import time
from contextlib import AsyncExitStack
from random import Random
from statistics import median, quantiles

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from firmware.host.mqtt.accounts import ACL_FILE, PASSWORD_FILE, write_private
from firmware.host.mqtt.mosquitto import Mosquitto
from firmware.link.messages import Result
from firmware.link.wire import encode
from tests.bench.teams import BenchRoom, allow_many_files
from tests.support.school import free_port

CHECKS_WANTED = 1500
TARGET = 5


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


async def lesson(room, echo, at_once, rng):
    """The times of both paths, taken in turns, and the number of teams whose report is wrong."""
    everyone = range(len(room.teams))
    groups = [everyone] if at_once else [[each] for each in everyone]
    pause = (0.2, 0.3) if at_once else (0.005, 0.02)
    ours, bare = [], []
    await room.start()
    for card in range(1, 11):
        for group in groups:
            await asyncio.sleep(rng.uniform(*pause))
            bare += echo.round_trips(group)
            ours += await room.to_projector(group, card, rng, rng.uniform(*pause))
    return ours, bare, await room.finish()


async def measure(count):
    """Prints two rows, and returns how many reports were wrong."""
    async with AsyncExitStack() as stack:
        room, rng, wrong = await BenchRoom().open(stack), Random(1), 0
        await room.seat_handhelds(stack, count)
        echo = Echo(room.folder / "echo", count, stack)
        for at_once in (False, True):
            ours, bare, astray = [], [], 0
            while len(ours) < CHECKS_WANTED:
                more = await lesson(room, echo, at_once, rng)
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
    allow_many_files()
    print(
        "| Handhelds | Checks come | Checks | Teams with a wrong report "
        "| Check to projector, ms (median / 95%) | Bare round trip, ms | Ratio at 95% "
        f"| At most {TARGET} |"
    )
    print("|---" * 8 + "|")
    return 1 if sum(asyncio.run(measure(count)) for count in counts) else 0


if __name__ == "__main__":
    sys.exit(main(list(map(int, sys.argv[1:])) or [30, 300]))
