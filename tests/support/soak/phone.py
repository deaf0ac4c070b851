"""The stallholder's phone on the stall's page, over HTTP on loopback."""

import json
import re
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from http.client import HTTPConnection


class Phone:
    def __init__(self, kiosk):
        """It reads the address and the code from the display."""
        self._kiosk, self._cookie = kiosk, ""
        self._port, code = re.search(r"127\.0\.0\.1:(\d+)/stall .* (\d{6})", _words(kiosk)).groups()
        assert self.post("session", {"code": code}) == 200

    def get(self, path):
        status, content = self._ask("GET", path)
        assert status == 200, content
        return content

    def json(self, path):
        return json.loads(self.get(path))

    def post(self, path, message=None):
        return self._ask("POST", path, json.dumps(message or {}))[0]

    def _ask(self, *request):
        """The server waits for the loop, so that must turn meanwhile."""
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(self._send, *request)
            while wait([answer], 0.002).not_done:
                self._kiosk.settle()
        return answer.result()

    def _send(self, method, path, body=None):
        with closing(HTTPConnection("127.0.0.1", int(self._port), timeout=60)) as connection:
            headers = {"Cookie": self._cookie, "Content-Type": "application/json"}
            connection.request(method, f"/stall/api/{path}", body, headers)
            response = connection.getresponse()
            self._cookie = response.getheader("Set-Cookie", self._cookie).partition(";")[0]
            return response.status, response.read()


def _words(kiosk):
    return " ".join(kiosk.words.split())
