"""From a check to the projector for teams on phones, beside as many handhelds.

`python -m tests.bench.phones [TEAMS ...]`; docs/phones.md has the method and the figures.
"""

import asyncio
import json
import re
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles

import aiohttp

from tests.bench.teams import BenchRoom, allow_many_files
from tests.support.phone import room_seen_by

CHECKS_WANTED = 1500
BURSTS_WANTED = 50
"""Checks that come at once share their fate. Of ten bursts, the 95th percentile is the worst."""
TARGET = 2
MOST_MIB_WITH_40 = 100
BEAT_SECONDS = 2


class BrowserTeam:
    """Says what the page says, its beats included. It keeps its own tally, by the texts."""

    async def join(self, stack, url, pin):
        jar = aiohttp.CookieJar(unsafe=True)
        browser = await stack.enter_async_context(aiohttp.ClientSession(cookie_jar=jar))
        await (await browser.get(f"{url}play")).read()
        (await browser.post(f"{url}api/play/join", json={"pin": pin})).raise_for_status()
        self._socket = await browser.ws_connect(f"{url}api/play/live")
        self._view, self._changed = await self._socket.receive_json(), asyncio.Event()
        self.seat, self.name = self._view["team"]["seat"], self._view["team"]["name"]
        self.points = 0
        for work in (self._listen(), self._beat()):
            stack.callback(asyncio.create_task(work).cancel)
        return self

    async def prepare(self, card, rng):
        if card == 1:
            self.points = 0
        else:
            await self._send("go_on", card - 1)
        await self._until(lambda view: view["phase"] == "answering")
        self._out = rng.sample(self._view["card"]["answers"], 4)
        for answer in self._out:
            await self._send("lay", card, label=answer["label"])
        await self._until(lambda view: view["card"]["can_check"])

    async def check(self, card):
        await self._send("check", card)

    async def count(self):
        await self._until(lambda view: view["phase"] == "revealed")
        right = {each["text"] for each in self._view["card"]["answers"] if each["right"]}
        self.points += len(right - {answer["text"] for answer in self._out})

    async def _send(self, kind, card, **more):
        await self._socket.send_json({"type": kind, "card": card, **more})
        await self._socket.send_str("{}")

    async def _until(self, condition):
        async with asyncio.timeout(60):
            while not condition(self._view):
                self._changed.clear()
                await self._changed.wait()

    async def _listen(self):
        async for message in self._socket:
            if message.data != "{}":
                self._view = json.loads(message.data)
                self._changed.set()

    async def _beat(self):
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            await self._socket.send_str("{}")


async def lesson(rooms, at_once, rng):
    """Each room's times, taken in turns, and the number of teams whose report is wrong."""
    times, count = [[] for _ in rooms], len(rooms[0].teams)
    groups = [range(count)] if at_once else [[each] for each in range(count)]
    pause = (0.3, 0.4) if at_once else (0.005, 0.02)
    for room in rooms:
        await room.start()
    for card in range(1, 11):
        for group in groups:
            for room, own in zip(rooms, times, strict=True):
                own += await room.to_projector(group, card, rng, rng.uniform(*pause))
    return times, sum([await room.finish() for room in rooms])


async def measure(count):
    """Prints two rows, and returns how many reports were wrong."""
    async with AsyncExitStack() as stack:
        phones, handhelds = await BenchRoom().open(stack), await BenchRoom().open(stack)
        await handhelds.seat_handhelds(stack, count)
        pin, rng, wrong = room_seen_by(phones.teacher)["pin"], Random(1), 0
        for _ in range(count):
            phones.teams.append(await BrowserTeam().join(stack, phones.host.url, pin))
            await asyncio.sleep(BEAT_SECONDS / count)  # real ones do not all beat in step
        for at_once in (False, True):
            ours, theirs, astray = [], [], 0
            while len(ours) < max(CHECKS_WANTED, at_once * BURSTS_WANTED * count):
                (more, others), lost = await lesson([phones, handhelds], at_once, rng)
                ours, theirs, astray = ours + more, theirs + others, astray + lost
            print(row(count, at_once, ours, theirs, astray, peak_mib(phones.host)), flush=True)
            wrong += astray
    return wrong


def peak_mib(host):
    status = Path(f"/proc/{host.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def row(count, at_once, ours, theirs, astray, mib):
    ours_95, theirs_95 = (quantiles(times, n=20)[-1] for times in (ours, theirs))
    is_met = ours_95 <= TARGET * theirs_95 and (count > 40 or mib < MOST_MIB_WITH_40)
    return (
        f"| {count} | {'all at once' if at_once else 'one by one'} | {len(ours)} | {astray} "
        f"| {median(ours) * 1000:.2f} / {ours_95 * 1000:.2f} "
        f"| {median(theirs) * 1000:.2f} / {theirs_95 * 1000:.2f} | {ours_95 / theirs_95:.2f} "
        f"| {mib:.0f} | {'met' if is_met else 'MISSED'} |"
    )


def main(counts):
    allow_many_files()
    print(
        "| Teams | Checks come | Checks | Teams with a wrong report | Phones, ms (median / 95%) "
        "| Handhelds, ms | Ratio at 95% | The phones' host at its peak, MiB | Targets |"
    )
    print("|---" * 9 + "|")
    return 1 if sum(asyncio.run(measure(count)) for count in counts) else 0


if __name__ == "__main__":
    sys.exit(main(list(map(int, sys.argv[1:])) or [40, 400]))
