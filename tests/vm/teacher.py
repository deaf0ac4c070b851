"""Runs in the guest: opens the deck page with its code, and fetches a workbook and a PDF."""

import json
import sys
import time
from urllib.request import HTTPCookieProcessor, Request, build_opener

address, code, deck = sys.argv[1:]
browser = build_opener(HTTPCookieProcessor)


def fetch(path, **message):
    body = json.dumps(message).encode() if message else None
    request = Request(f"http://{address}/decks/{path}", body, {"Content-Type": "application/json"})
    return browser.open(request).read()


assert b"<html" in fetch("")
fetch("api/session", code=code)
assert fetch("api/empty.xlsx").startswith(b"PK")
job = json.loads(fetch("api/print", name=deck))["job"]
while not json.loads(fetch(f"api/print/{job}"))["ready"]:
    time.sleep(1)
assert fetch(f"api/print/{job}/pdf").startswith(b"%PDF")
