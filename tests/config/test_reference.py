"""docs/config.md and the installed config.toml list every key, with its real default."""

import re
import tomllib
from pathlib import Path

import assets
from firmware.config import Config, load_config

DOCS = (Path(__file__).parents[2] / "docs" / "config.md").read_text(encoding="utf-8")
KEYS = {
    f"{name}.{key}" for name, kind in Config.__annotations__.items() for key in kind.__annotations__
}


def load(tmp_path, text):
    (tmp_path / "config.toml").write_text(text, encoding="utf-8")
    return load_config(tmp_path / "config.toml")


def test_the_docs_give_every_default(tmp_path):
    defaults = dict(re.findall(r"^\| `([\w.]+)` \| `(.*?)` \|", DOCS, re.MULTILINE))
    assert defaults.keys() == KEYS | {"format"}
    assert load(tmp_path, "\n".join(map(" = ".join, defaults.items()))) == Config()


def test_the_installed_file_shows_every_default_of_the_handheld(tmp_path):
    shipped = (assets.ROOT / "config.toml").read_text(encoding="utf-8")
    uncommented = re.sub(r"^# (?=\w+ = )", "", shipped, flags=re.MULTILINE)
    assert load(tmp_path, shipped) == load(tmp_path, uncommented) == Config()
    sections = tomllib.loads(uncommented)
    shown = {f"{name}.{key}" for name in sections.keys() - {"format"} for key in sections[name]}
    assert shown == {key for key in KEYS if not key.startswith("broker.")}


def test_a_file_of_format_1_keeps_its_meaning():
    config = load_config(Path(__file__).with_name("format-1.toml"))
    written = tomllib.loads(Path(__file__).with_name("format-1.toml").read_text(encoding="utf-8"))
    del written["format"]
    for name, section in written.items():
        for key, value in section.items():
            expected = tuple(value) if isinstance(value, list) else value or None
            assert getattr(getattr(config, name), key) == expected
