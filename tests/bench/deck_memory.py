"""The peak memory of real processes while a large deck is brought in. Linux only.

The simulator and `deck add` are driven from outside, so any release can be measured.
"""

import json
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from tests.bench.large_decks import LARGE_FILES

HEAD = f"{'':34}{'seconds':>8}{'child MiB':>11}{'server MiB':>12}"


class Refused(Exception):
    pass


def peak_of(pid):
    """MiB of resident memory, or 0 once the process has ended."""
    with suppress(OSError, TypeError):
        return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    return 0


def workers_of(pid):
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                if b"child.inside" in Path(f"/proc/{child}/cmdline").read_bytes():
                    yield child


def watched(work, pids):
    """The finished future of `work`, its seconds, and the highest peak among `pids()` meanwhile."""
    began, peak = time.monotonic(), 0
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        while not future.done():
            peak = max([peak, *map(peak_of, pids())])
            time.sleep(0.005)
    return future, time.monotonic() - began, peak


@contextmanager
def command(checkout, *words):
    environment = os.environ | {"PYTHONPATH": str(checkout), "PYTHONUNBUFFERED": "1"}
    line, pipe = [sys.executable, "-P", "-m", "firmware", *words], subprocess.PIPE
    with subprocess.Popen(line, env=environment, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


class Page:
    def __init__(self, simulator):
        self._pid = simulator.pid
        self._address = re.search(r"http://[\w.:]+", simulator.stdout.readline())[0]
        self.fetch("GET", "decks")
        self._at_rest = peak_of(self._pid)

    def fetch(self, method, path, body=None):
        if isinstance(body, dict):
            body = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
        request = Request(f"{self._address}/decks/api/{path}", body, method=method)
        try:
            with build_opener(ProxyHandler({})).open(request) as response:
                is_json = response.headers.get_content_type() == "application/json"
                return json.load(response) if is_json else response.read()
        except HTTPError as refusal:
            raise Refused(json.load(refusal)["error"]) from None

    def pdf(self, message):
        path = f"print/{self.fetch('POST', 'print', message)['job']}"
        while not self.fetch("GET", path)["ready"]:
            time.sleep(0.1)
        return self.fetch("GET", f"{path}/pdf")

    def step(self, name, work, *arguments):
        """Prints a line, and returns the answer, or None after a refusal."""
        future, seconds, child = watched(lambda: work(*arguments), lambda: workers_of(self._pid))
        refusal, growth = future.exception(), peak_of(self._pid) - self._at_rest
        said = f"{refusal or ''}"[:100]
        print(f"  {name:32}{seconds:8.2f}{child:11.0f}{growth:+12.0f}  {said}", flush=True)
        return None if refusal else future.result()


def on_the_page(page, name, data, shape, everything):
    read = page.step(
        "read", page.fetch, "POST", f"read?{urlencode({'name': name, 'as': shape})}", data
    )
    if not read:
        return
    draft = {"document": read["document"]}
    page.step(f"review: {read['review']['count']:,} cards", page.fetch, "POST", "review", draft)
    origin = page.step("install", page.fetch, "POST", "deck", draft)
    if not (origin and everything):
        return
    installed, query = {"name": origin["name"]}, urlencode({"name": origin["name"]})
    page.step("install again", page.fetch, "POST", "deck", draft | {"origin": origin})
    page.step("open", page.fetch, "GET", f"deck?{query}")
    page.step("try", page.fetch, "POST", "try", draft)
    page.step("export a workbook", page.fetch, "POST", "export", installed | {"format": "xlsx"})
    page.step("print all", page.pdf, installed)
    page.step("remove", page.fetch, "DELETE", f"deck?{query}")


def on_the_command_line(checkout, file, shape):
    options = ["--state-dir", file.parent / "added", *(["--as", shape] if shape else [])]
    with command(checkout, "deck", "add", file, *options) as process:
        future, seconds, peak = watched(process.communicate, lambda: [process.pid])
    said = future.result()[1].replace(f"{file.parent}/", "").strip()[:100]
    print(f"  {'deck add':32}{seconds:8.2f}{peak:11.0f}{'':12}  {said}", flush=True)


def measure(checkouts, part_of_name, everything):
    """`server MiB` is how far the simulator's peak has risen since it started."""
    for name, (make, shape) in LARGE_FILES.items():
        if part_of_name not in name:
            continue
        data = make()
        for label, checkout in checkouts.items():
            print(f"\n{name}, {len(data) / 2**20:.2f} MB{label}\n{HEAD}")
            with TemporaryDirectory() as folder:
                (file := Path(folder, name)).write_bytes(data)
                on_the_command_line(checkout, file, shape)
                words = "sim", "--no-browser", "--port", "0", "--state-dir", folder
                with command(checkout, *words) as simulator:
                    on_the_page(Page(simulator), name, data, shape, everything)
