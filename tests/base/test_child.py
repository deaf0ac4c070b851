import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import SimpleQueue

import pytest

from firmware.base.child import caps
from firmware.base.child.caps import A_PDF, Stopped, Subject
from firmware.base.child.runner import run
from firmware.base.words import worded
from tests.support import child_work as work


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def test_the_work_is_done_in_another_process():
    assert run(os.getppid) == os.getpid()


def test_large_values_pass_both_ways():
    assert run(partial(bytes.upper, b"a" * 20 * 2**20)) == b"A" * 20 * 2**20


def test_a_fault_keeps_its_class_its_fields_and_its_phrase():
    with pytest.raises(work.Picky) as caught:
        run(work.refuse)
    assert (caught.value.status, caught.value.args) == (409, work.Picky(409, "Birds").args)


def test_a_bug_is_a_fault_and_its_traceback_is_logged(capfd):
    with pytest.raises(Stopped, match="log has the cause"):
        run(partial(divmod, 1, 0))
    assert "ZeroDivisionError" in capfd.readouterr().err


def test_a_stray_print_does_not_garble_the_result():
    assert run(work.chatter) == "the result"


def test_progress_comes_in_order():
    heard = []
    assert run(partial(work.count_to, 3), progress=lambda *each: heard.append(each)) == 3
    assert heard == [(1, 3), (2, 3), (3, 3)]


def test_a_child_starts_no_child_of_its_own():
    outer, inner = run(work.nested)
    assert outer == inner


def test_a_child_has_nothing_of_the_game_and_stands_back(tmp_path, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "notify"))
    with (tmp_path / "part").open("w") as part:
        os.set_inheritable(part.fileno(), True)
        found = run(work.surroundings)
    assert "NOTIFY_SOCKET" not in found["variables"]
    assert part.name not in found["files"]
    assert not found["modules"] & {"pytest", "firmware.cli", "firmware.handheld"}
    assert (found["nice"], found["oom"]) == (min(os.nice(0) + 5, 19), "1000")


def test_a_child_stays_under_the_cap_on_memory(tmp_path):
    with pytest.raises(Stopped) as caught:
        run(partial(work.hoard, tmp_path / "peak"), about=Subject("big.csv"))
    assert 150 < int((tmp_path / "peak").read_text()) / 1024 < 200
    assert str(caught.value).startswith("big.csv needs more than the limit of 200 MB of memory. Sp")
    assert "200 MB Arbeitsspeicher. Teile" in worded("de", caught.value)


def test_lack_of_memory_is_not_blamed_on_the_file():
    with pytest.raises(Stopped, match=r"This PDF needs more .* Print fewer cards"):
        run(work.blame_the_file, about=A_PDF)


def test_numpy_takes_none_of_a_workbook_s_memory(tmp_path, monkeypatch):
    (tmp_path / "numpy.py").write_text("reserved = bytes(2**30)")
    monkeypatch.syspath_prepend(tmp_path)
    assert run(work.is_numpy_loaded_with_openpyxl) is False


def test_the_cap_is_lifted_after_work_in_this_process():
    with pytest.raises(Stopped, match="memory"):
        caps.within_memory(work.blame_the_file)
    assert len(bytes(2**28)) == 2**28


def test_other_systems_work_without_the_cap(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert caps.within_memory(lambda: len(bytes(2**28))) == 2**28


def test_a_child_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(caps, "SECONDS", 0)
    with pytest.raises(Stopped, match="takes longer than the limit"):
        run(work.stay)


def test_a_killed_child_is_a_fault_and_the_next_one_works():
    with pytest.raises(Stopped, match="stopped by the system"):
        run(work.stay, progress=lambda pid: os.kill(pid, signal.SIGKILL))
    assert run(partial(abs, -1)) == 1


def test_a_child_that_cannot_start_is_a_fault(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(Stopped, match="could not start"):
        run(os.getpid)


@pytest.mark.parametrize("stay", [work.stay, work.stay_deaf])
def test_a_child_ends_when_it_is_no_longer_wanted(stay):
    pids = []
    with pytest.raises(Stopped, match="cancelled"):
        run(stay, progress=pids.append, wanted=lambda: not pids)
    assert not is_running(pids[0])


def test_a_cancelled_child_removes_its_half_written_file(tmp_path):
    pids, draft = [], tmp_path / "draft"
    with pytest.raises(Stopped):
        run(partial(work.stay_with_a_draft, draft), progress=pids.append, wanted=lambda: not pids)
    assert pids and not draft.exists()


def test_a_child_ends_when_its_parent_is_killed():
    program = "from tests.support.child_work import *; runner.run(stay, progress=print)"
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-uc", program], stdout=subprocess.PIPE, cwd=root) as it:
        pid = int(it.stdout.readline())
        it.kill()
    while is_running(pid):
        time.sleep(0.01)
    assert it.returncode == -signal.SIGKILL


def test_one_runs_at_a_time_and_one_that_waits_can_be_dropped(tmp_path):
    pids, answers = SimpleQueue(), iter([True, True, False])
    with ThreadPoolExecutor() as pool:
        first = pool.submit(run, partial(work.stay, tmp_path / "go"), progress=pids.put)
        pids.get()
        with pytest.raises(Stopped, match="cancelled"):
            run((tmp_path / "ran").touch, wanted=lambda: next(answers))
        (tmp_path / "go").touch()
    assert first.result() == "done"
    assert not (tmp_path / "ran").exists()


def test_long_work_gives_way_and_starts_over(tmp_path):
    pids, stay = SimpleQueue(), partial(work.stay, tmp_path / "go")
    with ThreadPoolExecutor() as pool:
        long = pool.submit(run, stay, progress=pids.put, gives_way=True)
        first = pids.get()
        assert run(partial(abs, -1)) == 1
        assert not is_running(first)
        assert pids.get() != first
        (tmp_path / "go").touch()
    assert long.result() == "done"
