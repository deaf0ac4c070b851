"""The pixel fonts: read from their text files, with accented letters composed on demand."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import compress
from pathlib import Path

import assets

Glyph = tuple[str, ...]
"""Rows from the top, with "#" for a lit pixel and "." for a dark one."""

LETTER_GAP = 1
_FOLDER = assets.ROOT / "font"
_DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}
_ACCENT_ROWS = 2
_CAPITAL_ROWS = 7
_ACCENT = re.compile("[\u0300-\u036f]")
_LETTER_AND_ACCENT = re.compile(f".{_ACCENT.pattern}?", re.DOTALL)
_AS_TEXT, _AS_EMOJI = "\ufe0e", "\ufe0f"
# Pictures, skin tones, keycaps, joiners, and what is younger than Python's Unicode tables.
_EMOJI_CATEGORIES = {"So", "Sk", "Me", "Cf", "Cn"}


def read_pictures(path: Path) -> Iterator[tuple[str, Glyph]]:
    """Yield each name and picture of a font or sprite file."""
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        lines = [line for line in block.splitlines() if line.startswith((":", " "))]
        if lines:
            names = lines[0].split()[1:]
            pictures = zip(*(line.split() for line in lines[1:]), strict=True)
            for name, picture in zip(names, pictures, strict=True):
                yield chr(int(name[2:], 16)) if name.startswith("U+") else name, picture


def _read_aliases(path: Path) -> Iterator[tuple[str, str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("="):
            yield from ((pair[0], pair[1]) for pair in line.split()[1:])


class Font:
    def __init__(self, files: list[Path], marks: Path | None = None) -> None:
        self._glyphs = {name: glyph for path in files for name, glyph in read_pictures(path)}
        for path in files:
            self._glyphs.update({new: self._glyphs[old] for new, old in _read_aliases(path)})
        self._marks = {
            (mark, len(glyph[0]) % 2): glyph
            for mark, glyph in (read_pictures(marks) if marks else ())
        }
        # An accent that cannot join its letter is drawn alone, as over a letter of odd width.
        self._glyphs |= {mark: glyph for (mark, is_odd), glyph in self._marks.items() if is_odd}
        self._advances: dict[str, int] = {}
        self.height = len(self._glyphs[" "])

    def glyph(self, character: str) -> Glyph | None:
        found = self._glyphs.get(character)
        if found is None and (found := self._compose(character)):
            self._glyphs[character] = found
        return found

    def missing(self, text: str) -> str:
        """The characters of the text that cannot be drawn, each once."""
        return "".join(c for c in dict.fromkeys(text) if self.glyph(c) is None)

    def without_emoji(self, text: str) -> str:
        """The text without the emoji and the invisible characters that cannot be drawn."""

        def is_kept(character: str, following: str) -> bool:
            is_emoji = (
                unicodedata.category(character) in _EMOJI_CATEGORIES
                or character in (_AS_TEXT, _AS_EMOJI)
                or following == _AS_EMOJI
            )
            return not is_emoji or self.glyph(character) is not None

        kept = compress(text, map(is_kept, text, f"{text[1:]} "))
        return " ".join("".join(kept).split())

    def glyphs(self, text: str) -> list[Glyph]:
        letters = list(self._letters(text)) if _ACCENT.search(text) else text
        found = [glyph for letter in letters if (glyph := self.glyph(letter))]
        if len(found) < len(letters):
            raise ValueError(f"the font has no glyph for {self.missing(text)!r}")
        return found

    def width(self, text: str) -> int:
        try:  # the quick way, as a long list is measured word by word
            taken = sum(map(self._advances.__getitem__, text))
        except KeyError:
            taken = sum(map(_advance, self.glyphs(text)))
            if not _ACCENT.search(text):  # its width depends on the letter before it
                self._advances.update(zip(text, map(_advance, self.glyphs(text)), strict=True))
        return max(0, taken - LETTER_GAP)

    def _letters(self, text: str) -> Iterator[str]:
        """A stress mark joins its letter. If that has an accent already, it stands after it."""
        for pair in _LETTER_AND_ACCENT.findall(text):
            yield from [pair] if self.glyph(pair) else pair

    def _compose(self, character: str) -> Glyph | None:
        letter, *marks = list(unicodedata.normalize("NFD", character))
        if len(marks) != 1 or (marks[0], 0) not in self._marks:
            return None
        above = "#" in self._marks[marks[0], 0][0]
        base = self._glyphs.get(_DOTLESS.get(letter, letter) if above else letter)
        if base is None:
            return None
        if above and "#" in "".join(base[:_ACCENT_ROWS]):
            base = _ducked(base)
        return _overlay(base, self._marks[marks[0], len(base[0]) % 2])


def _advance(glyph: Glyph) -> int:
    return len(glyph[0]) + LETTER_GAP


def _ducked(letter: Glyph) -> Glyph:
    """A line is eight pixels high, so a tall letter gives two rows to its accent."""
    repeated = [row for row in range(1, _CAPITAL_ROWS) if letter[row] == letter[row - 1]]
    dropped = (repeated[0], repeated[-1]) if len(repeated) > 1 else (1, _CAPITAL_ROWS - 2)
    blank = "." * len(letter[0])
    return (blank, blank, *(line for row, line in enumerate(letter) if row not in dropped))


def _overlay(base: Glyph, mark: Glyph) -> Glyph:
    width = max(len(base[0]), len(mark[0]))
    return tuple(
        "".join(map(min, lower.center(width, "."), upper.center(width, ".")))  # "#" < "."
        for lower, upper in zip(base, mark, strict=True)
    )


@cache
def text_font() -> Font:
    alphabets = [path for path in _FOLDER.glob("*.txt") if path.stem not in ("marks", "tiny")]
    return Font(sorted(alphabets), _FOLDER / "marks.txt")


@cache
def tiny_font() -> Font:
    return Font([_FOLDER / "tiny.txt"])
