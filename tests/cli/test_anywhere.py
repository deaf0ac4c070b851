"""The real commands and their children, with no Mosquitto and nothing that only Unix has."""

import json
import re
import signal
import subprocess
import sys
import urllib.request
from contextlib import ExitStack, closing

import pytest

from firmware.decks.library import Library
from firmware.link.joining import JoinRefusal, ask_to_join
from tests.decks.files import WORDS, as_text
from tests.support import without_unix
from tests.support.phone import Phone, Socket, room_seen_by
from tests.support.school import DECK, HostProcess, Teacher, eventually, free_port

COMMAND = [sys.executable, "-m", "firmware"]


@pytest.fixture(autouse=True)
def bare(tmp_path, monkeypatch, capfd):
    for name, value in without_unix.environment(tmp_path / "site").items():
        monkeypatch.setenv(name, value)
    yield
    assert capfd.readouterr().err == ""


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def run(*arguments, status=0):
    done = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def wrong_answers(phone):
    text = phone.view["card"]["text"]
    return next(question.wrong for question in DECK.questions if question.text == text)


def test_the_things_are_gone_in_a_child_too():
    script = """
from functools import partial
from firmware.base.child.runner import run
print(run(partial(eval, '''[
    __import__("sys").modules["fcntl"], hasattr(__import__("signal"), "SIGHUP"),
    hasattr(__import__("os"), "nice"), __import__("shutil").which("mosquitto", path="/usr/sbin"),
]''', {})))
"""
    said = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert said == "[None, False, False, None]\n"


def test_a_phone_and_paper_play_a_lesson_over_a_kill(tmp_path, stack):
    Library(tmp_path).add(DECK)
    port = free_port()
    host = stack.enter_context(closing(HostProcess(tmp_path, "--port", port)))
    where, pin, reach, need = (host.process.stdout.readline() for _ in range(4))
    assert where == f"Pupils join at {host.url}play\n"
    assert reach.startswith("Only this computer")
    assert "Mosquitto" in need
    assert ask_to_join(host.code) is JoinRefusal.NOT_READY

    teacher = Teacher(host.url, host.password)
    phone = stack.enter_context(closing(Phone(host.url, re.fullmatch(r"PIN: (\d+)\n", pin)[1])))
    teacher.ask("POST", "api/teams", name="Ökos")
    teacher.start()
    paper = f"api/lessons/{teacher.report()['number']}/paper"

    def enter_on_paper(card, texts):
        sheet = teacher.ask("GET", paper)
        out = [a["label"] for a in sheet["cards"][card - 1]["answers"] if a["text"] in texts]
        seat = sheet["teams"][0]["seat"]
        teacher.ask("PUT", paper, seat=seat, card=card, out="".join(out))

    phone.until_in("answering", card=1)
    enter_on_paper(1, wrong := wrong_answers(phone))
    phone.check(*wrong)
    phone.until_in("revealed")
    feed = stack.enter_context(closing(Socket(teacher, "api/live")))
    step = json.loads(eventually(lambda: feed.received)[0])["stage"]["step"]
    teacher.ask("POST", "api/lesson/advance", step=step)
    phone.until_in("answering", card=2)
    wrong = wrong_answers(phone)
    right = [each["text"] for each in phone.view["card"]["answers"] if each["text"] not in wrong]
    phone.check(*wrong[:3], right[0])

    host.process.kill()
    host.process.wait()
    stack.enter_context(closing(HostProcess(tmp_path, "--port", port)))
    phone.reload()
    phone.until_in("checked", card=2)
    enter_on_paper(2, [*wrong[:2], *right[:2]])
    phone.until_in("revealed", card=2)
    assert teacher.points() == {"Team 1": [4, 3], "Ökos": [4, 2]}
    assert "Mosquitto" in room_seen_by(teacher)["handhelds_need"]


def test_the_deck_page_imports_and_prints_in_its_children(tmp_path, stack):
    host = stack.enter_context(closing(HostProcess(tmp_path, "--port", 0)))
    teacher = Teacher(host.url, host.password)
    read = json.loads(teacher.fetch("POST", "decks/api/read?name=K%C3%BCche.csv", as_text(WORDS)))
    assert teacher.ask("POST", "decks/api/deck", document=read["document"])["name"] == "Küche"
    job = teacher.ask("POST", "decks/api/print", document=read["document"], cards="1")["job"]
    eventually(lambda: teacher.ask("GET", f"decks/api/print/{job}")["ready"])
    assert teacher.fetch("GET", f"decks/api/print/{job}/pdf").startswith(b"%PDF")
    teacher.start("Küche")


def test_a_second_host_is_kept_off_and_a_restore_reaches_the_first(tmp_path, stack):
    host = stack.enter_context(closing(HostProcess(tmp_path, "--port", 0)))
    options = ["host", "--no-browser", "--port", 0, "--state-dir", tmp_path]
    assert "another host is using it" in run(*options, status=1)
    run(*options, "--backup", tmp_path / "copy.db")
    assert "is restored" in run(*options, "--restore", tmp_path / "copy.db")
    assert any("Password" in line for line in host.process.stdout)
    host.process.send_signal(signal.SIGINT)
    assert host.process.wait() == 0


def test_the_simulator_plays_serves_its_scripts_as_scripts_and_ends_on_ctrl_c(tmp_path, stack):
    command = [*COMMAND, "sim", "--no-browser", "--port", "0", "--state-dir", tmp_path]
    sim = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8"))
    stack.callback(sim.kill)
    url = re.search(r"http://\S+", sim.stdout.readline())[0]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for file, kind in {"sim/sim.js": "javascript", "base.css": "css", "icon.svg": "svg"}.items():
        with direct.open(f"{url}static/{file}") as response:
            assert kind in response.headers["Content-Type"]
            assert response.read()
    with closing(Socket(Teacher(url), "wire")) as wire:
        first = json.loads(eventually(lambda: wire.received)[0])["screen"]
        for down in (True, False):
            wire.send(handheld=0, button=1, down=down)
        eventually(lambda: json.loads(wire.received[-1])["screen"] != first)
    sim.send_signal(signal.SIGINT)
    assert sim.wait() == 0


def test_deck_and_print(tmp_path):
    file, state = tmp_path / "Küche.csv", ["--state-dir", tmp_path]
    file.write_bytes(as_text(WORDS))
    assert "2 cards" in run("deck", "check", file)
    assert json.loads(run("deck", "show", "--json", file))["title"] == "Küche"
    run("deck", "add", file, *state)
    assert run("deck", "list", *state) == "Küche\n"
    run("deck", "remove", "Küche", *state)
    run("print", file, "-o", tmp_path / "Küche.pdf")
    assert (tmp_path / "Küche.pdf").read_bytes().startswith(b"%PDF")
