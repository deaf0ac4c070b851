"""Installed outside the checkout, the command plays a game."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.programs import program

ROOT = Path(__file__).parents[1]
A_GAME = "tap 1\ntap 2\ntap 3\ntap 4\nhold 5\nwait 4\ntap 1\n" * 10 + "look\n"
SHIPPED = ("engine", "firmware", "assets")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy, since a build leaves files behind."""
    copy = tmp_path / "source"
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    return copy


def from_wheel(source):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", source.parent, source)
    return next(source.parent.glob("*.whl"))


def from_git_url(source):
    git = (program("git", package="git"), "-C", source, "-c", "user.name=t", "-c", "user.email=t")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *step)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("origin", [from_wheel, from_git_url])
def test_the_installed_command_plays_a_game(origin, source, tmp_path):
    """The libraries are borrowed from this environment, so that no network is needed."""
    home = tmp_path / "environment"
    venv.create(home)
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = (home / "bin" / "python", "-m", "pip", "install", "--no-index", "--ignore-installed")
    run(*pip, "--no-deps", "--no-build-isolation", origin(source), cwd=tmp_path)
    wanted = {
        file.relative_to(source)
        for folder in SHIPPED
        for file in (source / folder).rglob("*")
        if file.is_file()
    }
    shutil.rmtree(source)
    assert [file for file in wanted if not (packages / file).exists()] == []
    command = (home / "bin" / "four-of-eight", "replay", "--side", "green", "--lang", "de")
    result = json.loads(run(*command, input=A_GAME, cwd=tmp_path))
    assert result["screen"] == "result" and result["tier"]
