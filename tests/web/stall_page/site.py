"""A handheld whose loop runs on its own thread, as on a Pi, with its pages switched on."""

import json
from concurrent.futures import Future
from contextlib import contextmanager
from errno import ENOSPC
from io import BytesIO
from threading import Thread
from unittest.mock import patch
from urllib.error import HTTPError

from PIL import Image, ImageDraw

from firmware.handheld.state.store import database
from tests.support.field import CONFIG
from tests.support.player import Player
from tests.support.school import PATIENCE, Teacher


class Running:
    """The test takes its turn on the loop's thread, so that the server can ask at any time."""

    def __init__(self, player):
        self.player, self._is_running, self._turn = player, True, None
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def do(self, action):
        """Calls it with the player, and returns what it gives."""
        self._turn = turn = (action, Future())
        self.player.handheld.scheduler.post(lambda: None)
        return turn[1].result(PATIENCE * 3)

    def close(self):
        self.do(lambda _: setattr(self, "_is_running", False))
        self._thread.join()

    def _run(self):
        while self._is_running:
            self.player.handheld.scheduler.sleep_until(self.player.clock.time + 0.05)
            self.player.settle()
            if self._turn:
                (action, outcome), self._turn = self._turn, None
                try:
                    outcome.set_result(action(self.player))
                except BaseException as error:
                    outcome.set_exception(error)


class StallSite(Running):
    def __init__(self, player):
        page = player.handheld.deck_page
        page.switched_on(page.start_server())
        self.address, self.code = f"http://{page.server.address}/stall/", page.server.code.digits
        self.browser = Teacher(f"{self.address}api/")
        super().__init__(player)

    def ask(self, method, path, body=None, **form):
        """The status and the JSON, also of a refusal."""
        body = json.dumps(form).encode() if form else body
        try:
            return 200, json.loads(self.browser.fetch(method, path, body))
        except HTTPError as refusal:
            with refusal:
                return refusal.code, json.loads(refusal.read())

    def log_in(self):
        assert self.ask("POST", "session", code=self.code)[0] == 200

    @property
    def state(self):
        return self.ask("GET", "state")[1]

    @property
    def stall(self):
        return self.do(lambda player: player.handheld.stall)

    def save(self, fields, shown=None):
        return self.ask("POST", "setup", fields=fields, shown=shown or self.state["shown"])

    def play(self, points=4):
        """A visitor's whole game, who then walks away."""

        def visit(player):
            player.tap(1)
            player.play_game(points)
            player.go_home()

        self.do(visit)


@contextmanager
def stall_site(folder, mode="kiosk", **settings):
    """Without `mode`, it is as stored, and can be changed on the handheld."""
    settings |= {"mode": mode} if mode else {}
    player = Player(folder, config=CONFIG, kiosk_cards=5, **settings)
    site = StallSite(player)
    try:
        yield site
    finally:
        site.close()
        player.close()


def a_logo(colour="teal"):
    """A PNG of a sun over waves."""
    picture, file = Image.new("RGBA", (480, 200)), BytesIO()
    draw = ImageDraw.Draw(picture)
    draw.pieslice((170, 10, 310, 150), 180, 360, "orange")
    for top in (60, 110):
        for left in range(0, 480, 120):
            draw.arc((left - 6, top - 30, left + 126, top + 70), 25, 155, colour, 16)
    picture.save(file, "PNG")
    return file.getvalue()


@contextmanager
def full_disk():
    with patch.object(database, "write", side_effect=OSError(ENOSPC, "No space left on device")):
        yield
