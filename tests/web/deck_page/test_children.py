"""The page's work in child processes: when they end, and what the server is left with."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from firmware.decks import limits
from firmware.web.deck_page import print_jobs, task_queue
from firmware.web.server import LOOPBACK
from tests.support.oversized import OVERSIZED_TOML
from tests.web.deck_page.test_api import DOCUMENT, call

ROOT = Path(__file__).parents[3]


@pytest.fixture
def site(serve, tmp_path):
    """Its deck "Stuck" is a pipe, so a child that opens it stays until it is ended."""
    (tmp_path / "decks").mkdir()
    os.mkfifo(tmp_path / "decks" / "Stuck.toml")
    return serve()


def children():
    """Those of this process's children that do a deck's work."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_ours = f"\nPPid:\t{os.getpid()}\n" in (folder / "status").read_text()
            if is_ours and b"child.inside" in (folder / "cmdline").read_bytes():
                found.append(int(folder.name))
    return found


def eventually(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


def begin(site, path, message):
    connection = HTTPConnection(LOOPBACK, site.port)
    connection.request("POST", f"/decks/api/{path}", json.dumps(message))
    return connection


def long_print(site):
    """Its child is held once it has made a page."""
    questions = [
        {"text": f"Which {n}?", "right": list("abcd"), "wrong": list("efgh")} for n in range(500)
    ]
    document = {"format": 1, "question": questions}
    path = f"print/{call(site, 'POST', 'print', {'document': document}).job}"
    eventually(lambda: call(site, "GET", path).done)
    os.kill(children()[0], signal.SIGSTOP)
    return path


@pytest.mark.parametrize("path", ["review", "deck", "try", "export", "print"])
def test_a_child_ends_when_its_request_is_dropped(site, path):
    connection = begin(site, path, {"name": "Stuck"})
    eventually(children)
    connection.close()
    assert eventually(lambda: not children())


@pytest.mark.parametrize("path", ["review", "print"])
def test_a_child_ends_when_the_page_is_switched_off(site, path):
    connection = begin(site, path, {"name": "Stuck"})
    eventually(children)
    site.close()
    assert eventually(lambda: not children())
    connection.close()


def test_a_killed_child_is_told_and_the_page_goes_on(site):
    connection = begin(site, "review", {"name": "Stuck"})
    os.kill(eventually(children)[0], signal.SIGKILL)
    assert "stopped by the system" in json.load(connection.getresponse())["error"]
    assert call(site, "POST", "review", {"document": DOCUMENT}).count


def test_a_file_that_needs_too_much_memory_is_refused_in_the_page_s_language(site):
    german = {"Accept-Language": "de"}
    answer = call(site, "POST", "read?name=huge.toml", OVERSIZED_TOML.encode(), **german)
    assert answer.status == 422
    assert answer.error.startswith("„huge.toml“ braucht mehr als die erlaubten 200 MB")


def test_a_deck_that_is_too_large_to_open_can_be_removed(site, tmp_path):
    (tmp_path / "decks" / "Huge.toml").write_text(OVERSIZED_TOML)
    assert call(site, "DELETE", "deck?name=Huge").document is None
    assert (site.library.names(), site.changes) == (["Stuck"], [1])


def test_trying_a_deck_hands_over_one_game(site):
    call(site, "POST", "try", {"builtin": True})
    (deck,) = site.tried
    assert (len(deck.questions), deck.material) == (10, None)


def test_a_large_upload_that_stalls_lets_the_next_one_in(site, monkeypatch):
    monkeypatch.setattr(task_queue, "UPLOAD_SECONDS", 0.01)
    stalled = call(site, "POST", "read", **{"Content-Length": str(limits.FILE_BYTES)})
    assert (stalled.status, "did not arrive" in stalled.error) == (408, True)
    monkeypatch.undo()
    padded = {"document": DOCUMENT, "padding": " " * 2 * limits.MEGABYTE}
    assert call(site, "POST", "review", padded).count


def test_a_print_tells_its_progress_and_can_be_cancelled(site):
    path = long_print(site)
    progress = call(site, "GET", path)
    assert 0 < progress.done < progress.total and not progress.ready
    assert call(site, "GET", f"{path}/pdf").status == 409
    call(site, "DELETE", path)
    eventually(lambda: not children())
    assert call(site, "GET", path).status == 404


def test_a_print_that_nobody_asks_for_ends(site, monkeypatch):
    path = long_print(site)
    monkeypatch.setattr(print_jobs, "UNASKED_SECONDS", 0)
    eventually(lambda: call(site, "GET", path).status == 422)
    assert "cancelled" in call(site, "GET", path).error
    assert not children()


def test_a_review_does_not_wait_for_a_print_which_is_then_finished(site):
    path = long_print(site)
    assert call(site, "POST", "review", {"document": DOCUMENT}).count
    eventually(lambda: call(site, "GET", path).ready)
    assert call(site, "GET", f"{path}/pdf").content.startswith(b"%PDF")


def test_a_fault_in_printing_comes_with_the_progress(site):
    path = f"print/{call(site, 'POST', 'print', {'builtin': True, 'cards': '9999'}).job}"
    eventually(lambda: call(site, "GET", path).status == 422)
    assert "9999" in call(site, "GET", path).error


def test_a_review_s_child_loads_neither_the_server_nor_a_workbook_reader():
    program = (
        "import sys; from firmware.web.deck_page import review, tasks, uploads; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert not {"aiohttp", "asyncio", "openpyxl", "reportlab"} & set(loaded)


def test_printing_without_the_extra_says_so(site, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['reportlab'] = None")
    monkeypatch.syspath_prepend(tmp_path)
    path = f"print/{call(site, 'POST', 'print', {'document': DOCUMENT}).job}"
    eventually(lambda: call(site, "GET", path).status == 422)
    assert "installed here without printing" in call(site, "GET", path).error
