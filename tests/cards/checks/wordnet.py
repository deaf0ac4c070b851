"""Nouns from Debian's copy of WordNet 3.0, whose files are laid out in wndb(5).

NLTK's reader insists on index files that Debian ships in other packages.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tests.support.programs import missing

FOLDER = Path("/usr/share/wordnet")
KIND_OF = ("@", "@i")
MEMBER_OF = (*KIND_OF, "#m")
PART_OF = (*KIND_OF, "#p")


class Sense(NamedTuple):
    words: tuple[str, ...]
    links: tuple[tuple[str, int], ...]
    gloss: str


@cache
def _read(name):
    if not (FOLDER / name).exists():
        missing("WordNet", "sudo apt install wordnet-base")
    return (FOLDER / name).read_bytes()


@cache
def _sense_at(offset):
    data = _read("data.noun")
    head, _, gloss = data[offset : data.index(b"\n", offset)].decode().partition(" | ")
    fields = head.split()
    end_of_words = 4 + 2 * int(fields[3], 16)
    pointers = fields[end_of_words + 1 :]
    links = zip(pointers[0::4], pointers[1::4], pointers[2::4], strict=True)
    nouns = tuple((symbol, int(target)) for symbol, target, kind in links if kind == "n")
    return Sense(tuple(fields[4:end_of_words:2]), nouns, gloss.strip())


@cache
def senses(word):
    """All senses of a noun, or only the second for "dolphin#2"."""
    lemma, _, number = word.lower().replace(" ", "_").partition("#")
    index = _read("index.noun")
    start = index.find(f"\n{lemma} n ".encode())
    if start < 0:
        raise LookupError(f"WordNet has no noun {lemma!r}")
    fields = index[start + 1 : index.index(b"\n", start + 1)].split()
    found = [_sense_at(int(offset)) for offset in fields[-int(fields[2]) :]]
    return [found[int(number) - 1]] if number else found


def above(sense, along):
    """The sense, and everything that these kinds of link lead to from it."""
    reached, waiting = set(), [sense]
    while waiting:
        if (current := waiting.pop()) not in reached:
            reached.add(current)
            waiting += [_sense_at(target) for symbol, target in current.links if symbol in along]
    return reached


def under(*headings, along=KIND_OF, **meant):
    """A judge: does any sense of the answer stand under one of the headings?

    `meant` pins an answer to one sense, or to WordNet's name for it.
    """

    def judge(answer):
        wanted = {sense for heading in headings for sense in senses(heading)}
        word = meant.get(answer.replace(" ", "_"), answer)
        return any(wanted & above(sense, along) for sense in senses(word))

    return judge


def lived(test, **meant):
    """A judge of a person's years of birth and death, which are negative before Christ."""

    def judge(answer):
        people = senses(meant.get(answer.replace(" ", "_"), answer))
        lives = [life for sense in people if (life := _life(sense.gloss))]
        if len(lives) != 1:
            raise LookupError(f"WordNet has {len(lives)} lives for {answer}")
        return test(*lives[0])

    return judge


def _life(gloss):
    if found := re.search(r"\((?:circa )?(\d+)\??-(\d+)( BC)?\)", gloss):
        sign = -1 if found[3] else 1
        return sign * int(found[1]), sign * int(found[2])
    return None
