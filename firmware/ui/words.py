"""The interface's words, looked up by key: "menu.back" is `back` in words/<language>/menu.toml."""

import tomllib
from functools import cache

import assets


@cache
def _page(language: str, name: str) -> dict[str, str]:
    path = assets.ROOT / "words" / language / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def say(language: str, key: str, /, **values: object) -> str:
    page, _, name = key.partition(".")
    return _page(language, page)[name].format(**values)
