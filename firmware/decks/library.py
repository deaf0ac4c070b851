"""The installed decks: one file each, in the project's own format.

The handheld imports this at boot, so the rest of the package is imported only on use.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from firmware.base.files import sync_folder, write_whole
from firmware.base.words import Phrase
from firmware.decks.deck import Deck
from firmware.errors import Fault

if TYPE_CHECKING:
    from firmware.decks.index.cache import Cache, IndexedDeck

_SUFFIX = ".toml"
_LONGEST_NAME = 40
_DEVICE_NAME = r"(?i)(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)"
"""Windows takes a file that begins so for a device, as in "Aux. verbs.toml"."""


def safe_name(title: str) -> str:
    """The title as far as it can be a file's name on any system, and be drawn on the display."""
    from firmware.display.fit import missing_glyphs

    kept = re.sub(r"[^\w ,.()+&'-]", " ", title)
    drawable = "".join(" " if missing_glyphs(letter) else letter for letter in kept[:200])
    return " ".join(drawable.split()).lstrip(" .-")[:_LONGEST_NAME].rstrip(" .") or "Deck"


def _numbered(name: str) -> Iterator[str]:
    return (name if number == 1 else f"{name} {number}" for number in count(1))


def _as_text(file_name: str) -> str:
    try:
        return os.fsencode(file_name).decode()
    except UnicodeDecodeError:
        return os.fsencode(file_name).decode("cp1252", "replace")


def _read(name: str, path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise Fault(Phrase("library.unreadable", name=name, cause=str(error))) from None


def _parse(name: str, path: Path) -> Deck:
    from firmware.decks import native, toml_text
    from firmware.decks.cards.build import build_deck

    text = _read(name, path)
    try:
        document = toml_text.parse(text)
        del text  # with it and the cards at once, the largest decks would pass a child's cap
        deck = build_deck(*native.contents(document, name))
    except Fault as fault:
        raise Fault(Phrase("library.faulty", name=name, fault=fault)) from None
    if not deck.questions:
        raise Fault(Phrase("library.no_card", name=name))
    return deck


class Library:
    def __init__(self, state_dir: Path) -> None:
        self._folder, self._indexes = state_dir / "decks", state_dir / "index"

    def names(self) -> list[str]:
        """For a menu, which must still offer the built-in deck if the folder cannot be listed."""
        try:
            return self.listing()
        except Fault:
            return []

    def listing(self) -> list[str]:
        """All the names, or a `Fault`."""
        return sorted(self._files(), key=str.casefold)

    def load(self, name: str) -> Deck:
        """The whole deck, parsed in this process. To play it, `open` it."""
        return _parse(name, self._installed(name))

    def text(self, name: str) -> str:
        """The deck's file, unparsed."""
        return _read(name, self._installed(name))

    def title(self, name: str) -> str | None:
        """None if it cannot be read. It may come from a later release, and must not be replaced."""
        try:
            path = self._installed(name)
            return (self._cache(name, path).fresh() or _parse(name, path)).title
        except Fault:
            return None

    def open(self, name: str) -> IndexedDeck:
        """For `draw_questions`. It may wait for a child to rebuild the index."""
        from firmware.decks.index.cache import IndexedDeck

        return IndexedDeck(self._cache(name, self._installed(name)))

    def name_for(self, deck: Deck, giving_way: str = "") -> str:
        """The name of the installed deck with this title, or else the first free one.

        The deck named `giving_way` is about to be replaced, so its name counts as free.
        """
        base, taken = safe_name(deck.title), self.listing()
        alike = re.compile(rf"_?{re.escape(base)}( \d+)?")
        for name in filter(None, [giving_way, *filter(alike.fullmatch, taken)]):
            if self.title(name) == deck.title:
                return name
        # To Windows and macOS, names that differ only in their capitals are one file.
        folded = {name.casefold() for name in taken if name != giving_way}
        names = _numbered(f"_{base}" if re.match(_DEVICE_NAME, base) else base)
        return next(name for name in names if name == giving_way or name.casefold() not in folded)

    def add(self, deck: Deck, giving_way: str = "") -> str:
        """Install the deck whole or not at all, even if the power fails. Returns its name."""
        from firmware.decks import native

        if not deck.questions:
            raise Fault(Phrase("library.not_added", name=deck.title))
        name = self.name_for(deck, giving_way)
        content = native.to_text(deck).encode()
        path = self._files().get(name, self._folder / f"{name}{_SUFFIX}")
        try:
            with self._cache(name, path).filling(deck, content):
                self._folder.mkdir(parents=True, exist_ok=True)
                write_whole(path, content)
                sync_folder(self._folder)
        except OSError as error:
            raise Fault(
                Phrase("library.not_saved", name=name, folder=self._folder, cause=error.strerror)
            ) from None
        self._sweep()
        return name

    def remove(self, name: str) -> None:
        try:
            self._installed(name).unlink()
            sync_folder(self._folder)
        except OSError as error:
            raise Fault(
                Phrase("library.not_removed", name=name, folder=self._folder, cause=error.strerror)
            ) from None
        self._sweep()

    def _cache(self, name: str, path: Path) -> Cache:
        from firmware.decks.index.cache import Cache

        return Cache(name, path, self._index_of(path), partial(_parse, name, path))

    def _index_of(self, path: Path) -> Path:
        return self._indexes / f"{path.stem}.idx"

    def _sweep(self) -> None:
        """Removes the indexes of decks that are gone, and what a power cut left half written."""
        with suppress(OSError, Fault):
            wanted = {self._index_of(path).name for path in self._files().values()}
            for path in self._indexes.iterdir():
                if path.name not in wanted:
                    path.unlink()

    def _files(self) -> dict[str, Path]:
        """By the deck's name. A file that was copied in by hand may be named in Windows-1252."""
        try:
            paths = [path for path in self._folder.iterdir() if path.suffix == _SUFFIX]
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise Fault(
                Phrase("library.not_listed", folder=self._folder, cause=error.strerror)
            ) from None
        shown = {path: _as_text(path.stem) for path in sorted(paths) if path.stem[0] != "."}
        files = {name: path for path, name in shown.items() if name == path.stem}
        for path, name in shown.items():
            if name != path.stem:
                files[next(free for free in _numbered(name) if free not in files)] = path
        return files

    def _installed(self, name: str) -> Path:
        if path := self._files().get(name):
            return path
        names = self.names()
        key = "library.unknown" if names else "library.none_installed"
        raise Fault(Phrase(key, name=name, installed=", ".join(names)))
