"""Further files for the catalogue of words, for the length of a test."""

import shutil
from contextlib import contextmanager
from unittest.mock import patch

from firmware.base import words
from firmware.display import words as display_words


@contextmanager
def added_words(tmp_path, files):
    """`files` maps a name such as "pl/place" to its TOML. Of the rest, English and German stay."""
    folder = shutil.copytree(words.FOLDER / "en", tmp_path / "words" / "en").parent
    shutil.copytree(words.FOLDER / "de", folder / "de")
    for name, text in files.items():
        path = folder / f"{name}.toml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    _forget()
    try:
        with patch.object(words, "FOLDER", folder):
            yield
    finally:
        _forget()


def _forget():
    words.own_words.cache_clear()
    words._plural_rule.cache_clear()
    display_words._is_drawable.cache_clear()
