"""The options of every command that reads a deck file."""

import argparse
import csv
import sys
from pathlib import Path

from firmware.decks.builtin import builtin_deck
from firmware.decks.deck import Deck
from firmware.decks.importing.options import Options
from firmware.decks.material import Shape


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("how to read the deck file")
    group.add_argument(
        "--as",
        dest="shape",
        choices=[shape.value for shape in Shape],
        help="the file's shape, where it is not plain",
    )
    group.add_argument(
        "--columns",
        metavar="A,B",
        type=_column_names,
        default=(),
        help="the two columns to use, by name or by number from 1",
    )
    group.add_argument(
        "--ask",
        metavar="TEXT",
        default="",
        help="the question on cards from a list or table, with {} for the group",
    )
    group.add_argument(
        "--encoding",
        metavar="NAME",
        default="",
        help="for text that is not UTF-8, UTF-16 or Windows-1252, such as cp1251",
    )


def options_from(args: argparse.Namespace, language: str) -> Options:
    shape = Shape(args.shape) if args.shape else None
    return Options(shape, args.columns, args.ask, args.encoding, language)


def deck_from(path: Path | None, args: argparse.Namespace, language: str) -> Deck:
    """The deck in the file, or the built-in one. What was left out goes to standard error."""
    if path is None:
        return builtin_deck(language)
    from firmware.decks.importing.reading import read_deck

    deck = read_deck(Path(path), options_from(args, language))
    for skipped in deck.skipped:
        print(f"{path}: left out {skipped.where}: {skipped.why}", file=sys.stderr)
    return deck


def _column_names(text: str) -> tuple[str, ...]:
    """A name that holds a comma goes in double quotes."""
    line = " ".join(text.split())
    return tuple(name.strip() for name in next(csv.reader([line], skipinitialspace=True), []))
