"""A phone without its page: the cookie, the PIN and the WebSocket, over loopback."""

import asyncio
import json
from contextlib import closing, suppress
from functools import cache
from threading import Thread

import aiohttp

from tests.support.school import PATIENCE, Teacher, eventually


@cache
def _loop():
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="phones", daemon=True).start()
    return loop


def _run(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, _loop()).result(PATIENCE)


class Socket:
    """A WebSocket with a browser's cookies. `received` has every text that it was sent."""

    def __init__(self, browser, path):
        self.received, self.close_code = [], None
        cookies = "; ".join(f"{each.name}={each.value}" for each in browser.cookies)
        _run(self._open(browser.url + path, {"Cookie": cookies}))

    def send(self, **message):
        self.send_text(json.dumps(message))

    def send_text(self, text):
        _run(self._socket.send_str(text))

    def flood(self, text, count):
        async def send():
            with suppress(ConnectionError):
                for _ in range(count):
                    await self._socket.send_str(text)

        _run(send())

    def close(self):
        _run(self._session.close())

    async def _open(self, url, headers):
        self._session = aiohttp.ClientSession(headers=headers)
        try:
            self._socket = await self._session.ws_connect(url)
        except aiohttp.ClientError:
            await self._session.close()
            raise
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        async for message in self._socket:
            self.received.append(message.data)
        self.close_code = self._socket.close_code


def live_view(teacher):
    """All that the teacher's feed has now."""
    with closing(Socket(teacher, "api/live")) as feed:
        return json.loads(eventually(lambda: feed.received)[0])


def room_seen_by(teacher):
    return live_view(teacher)["room"]


class Phone:
    def __init__(self, url, pin=None):
        self.browser, self.tab = Teacher(url), None
        self.browser.fetch("GET", "play")
        if pin:
            self.browser.ask("POST", "api/play/join", pin=pin)
        self.reload()

    def reload(self):
        self.close()
        self.tab = self.new_tab()
        eventually(lambda: self.tab.received)

    def new_tab(self):
        return Socket(self.browser, "api/play/live")

    def close(self):
        if self.tab:
            self.tab.close()

    def join(self, pin):
        self.browser.ask("POST", "api/play/join", pin=pin)
        self.until(lambda view: "team" in view)

    @property
    def view(self):
        return json.loads(next(text for text in reversed(self.tab.received) if text != "{}"))

    @property
    def name(self):
        return self.view["team"]["name"]

    @property
    def out(self):
        """The texts under its markers."""
        return {each["text"] for each in self.view["card"]["answers"] if each["out"]}

    def settled_view(self):
        """Once the host has dealt with every move that was sent."""
        receipts = self.tab.received.count("{}")
        self.tab.send_text("{}")
        eventually(lambda: self.tab.received.count("{}") > receipts)
        return self.view

    def until(self, condition):
        eventually(lambda: condition(self.view))
        return self.view

    def until_in(self, phase, card=None):
        return self.until(
            lambda view: view["phase"] == phase and (not card or view["card"]["number"] == card)
        )

    def move(self, kind, **more):
        self.tab.send(type=kind, card=self.view["card"]["number"], **more)

    def lay(self, *texts):
        labels = {each["text"]: each["label"] for each in self.view["card"]["answers"]}
        for text in texts:
            self.move("lay", label=labels[text])
            self.until(lambda view, text=text: text in self.out)

    def check(self, *texts):
        """Lays those markers first."""
        self.lay(*texts)
        self.move("check")
        self.until(lambda view: view["phase"] != "answering")
