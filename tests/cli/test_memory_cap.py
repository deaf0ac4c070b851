"""The commands that read a deck keep to a child's cap on memory."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.oversized import OVERSIZED_TOML

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("command", ["deck add", "print -o {}/a.pdf", "replay --deck"])
def test_a_file_that_needs_too_much_memory_is_refused_with_the_cause(tmp_path, command):
    file = tmp_path / "huge.toml"
    file.write_text(OVERSIZED_TOML)
    words = [word.format(tmp_path) for word in command.split()]
    done = subprocess.run(
        [sys.executable, "-m", "firmware", *words, file], cwd=ROOT, input=b"", capture_output=True
    )
    assert done.returncode == 1
    assert done.stderr.decode().startswith(f"{file} needs more than the limit of 200 MB of memory.")
