"""Runs in the guest: sets a stall up on its page, and fetches its sign and its workbook."""

import json
import sys
from pathlib import Path
from urllib.request import HTTPCookieProcessor, Request, build_opener

address, code, logo = sys.argv[1:]
browser = build_opener(HTTPCookieProcessor)


def fetch(path, body=None):
    kind = "application/octet-stream" if isinstance(body, bytes) else "application/json"
    body = json.dumps(body).encode() if isinstance(body, dict) else body
    request = Request(f"http://{address}/stall/api/{path}", body, {"Content-Type": kind})
    return browser.open(request).read()


fetch("session", {"code": code})
fields = {"name": "Sea Museum", "link": "museum.example", "points": "36", "left": "3"}
fetch("setup", {"fields": fields})
fetch("logo", Path(logo).read_bytes())
assert json.loads(fetch("state"))["score_to_win"] == 36
assert fetch("logo").startswith(b"\x89PNG")
assert fetch("sign.pdf").startswith(b"%PDF")
assert fetch("days/all/report.xlsx").startswith(b"PK")
