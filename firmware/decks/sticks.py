"""Finding deck files on USB sticks."""

import os
from collections import deque
from itertools import islice
from pathlib import Path

SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".xlsx", ".ods", ".toml")
DEEPEST = 4
"""Folders below the root, of which the first is the stick itself."""
MOST_ENTRIES = 5000
MOST_FILES = 60

_HIDDEN = (".", "~$", "$")
_SYSTEM_FOLDERS = ("system volume information", "lost+found", "__macosx", "recycler")


def deck_files(root: Path) -> list[Path]:
    """Files that may be decks, those nearest the top first. None is opened, and no link followed.

    The search is bounded, since a stick may hold a whole backup, or be pulled out meanwhile.
    """
    found: list[Path] = []
    folders = deque([(root, 0)])
    budget = MOST_ENTRIES
    while folders and budget and len(found) < MOST_FILES:
        folder, depth = folders.popleft()
        try:
            with os.scandir(folder) as listing:
                entries = sorted(islice(listing, budget), key=lambda entry: entry.name.casefold())
            budget -= len(entries)
            for entry in entries:
                name = entry.name.casefold()
                if name.startswith(_HIDDEN) or name in _SYSTEM_FOLDERS:
                    continue
                if entry.is_dir(follow_symlinks=False) and depth < DEEPEST:
                    folders.append((Path(entry.path), depth + 1))
                elif entry.is_file(follow_symlinks=False) and name.endswith(SUFFIXES):
                    found.append(Path(entry.path))
        except OSError:
            continue
    return found[:MOST_FILES]
