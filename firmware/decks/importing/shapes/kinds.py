"""Whether each column lists the members of a group, such as Mammals and Birds.

Reading such columns as pairs would make "Whale = Penguin" right, so a doubt becomes a question.
"""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from firmware.decks.importing.shapes import known
from firmware.decks.importing.shapes.cells import NUMBER, are_distinct
from firmware.decks.importing.shapes.known import Use
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shares import share

_OF_A_WORD_LIST = (*known.SURE_USES, Use.PARTNER, Use.GROUP, Use.FORM, Use.TRANSCRIPTION)
_PLURAL = re.compile(r".{2,}(?P<sure>[^su']s|ae|[ae]ux)|.{3,}(en|ungen|er|e)")
_NEGATION = re.compile(r"(?:non|not|nicht|keine?) ?(.+)")
_PROPERTY = re.compile(r"(can|has|have|is|are|lives?|kann|können|hat|haben|ist|sind|leb(t|en)) .")
_ARTICLE = re.compile(r"^((to|the|der|die|das|l[aeo]s?|el|il|une?) |l['’])", re.IGNORECASE)
_LONGEST_DOUBTED = 40
"""Longer columns of one length are hardly ever lists of members."""
_FEWEST_OPPOSITES = 3
_SHARED_ENDING = 4
_COMPARED_LETTERS = 40
_RELATED = 0.6
# A column has a sign if more than this share of its cells do.
_SIGNS_OF_A_COLUMN: tuple[tuple[Callable[[str], object], float], ...] = (
    (_ARTICLE.match, 0.3),
    (lambda cell: not cell.isascii(), 0.25),
    (lambda cell: cell[0].isupper(), 0.5),
    (lambda cell: len(cell.split()) > 3, 0.5),
    (NUMBER.fullmatch, 0.5),
)


def names_kinds(layout: TableLayout) -> bool:
    """Whether the header plainly names the groups."""
    if not (columns := _lists_under_names(layout)):
        return False
    names = layout.headings(columns)
    kinds = [name for name in names if known.kind_languages(name)]
    are_kinds = len(kinds) > len(names) / 2
    if are_kinds or _one_denies_another(names) or all(map(_is_numbered_group, names)):
        return True
    are_plurals = kinds and all(_PLURAL.fullmatch(known.words(name)) for name in names)
    # "Countries, Exports" may well head pairs.
    has_a_subject = any(known.use_of(name) is Use.SUBJECT for name in names)
    is_likelier = (
        (are_plurals and not has_a_subject) or len(columns) > 2 or end_apart(layout, columns)
    )
    are_titled = all(name[0].isupper() for name in names)
    return bool(is_likelier) and are_titled and _may_be_kinds(layout, columns)


def may_name_kinds(layout: TableLayout) -> bool:
    """Whether the top row could be the names of groups, and not a pair or a word list's header."""
    headed = layout.with_header()
    if not (columns := _lists_under_names(headed)):
        return False
    if layout.header and not any(map(known.heading, layout.labels())):
        return _may_be_members(layout, columns)
    return _may_be_kinds(headed, columns)


def are_uneven(layout: TableLayout, in_use: Sequence[int]) -> bool:
    """Whether the columns end in different rows, as if each were a list of its own."""
    if end_apart(layout, in_use):
        return True
    unbroken = [
        column
        for column in layout.plain_columns
        if layout.filled[column] > 1
        and are_distinct(layout.sample.values(column))
        and all(line.cell(column) for line in layout.body[: layout.filled[column]])
    ]
    lengths = {layout.filled[column] for column in unbroken}
    is_short = len(layout.body) <= _LONGEST_DOUBTED
    return (is_short and len(lengths) > 2) or (
        len(lengths) > 1 and _may_be_members(layout, unbroken)
    )


def end_apart(layout: TableLayout, columns: Sequence[int]) -> bool:
    """Whether a column stops well before another, as lists of members do."""
    ends = [
        next((n for n in range(len(layout.body), 0, -1) if layout.body[n - 1].cell(column)), 0)
        for column in columns
    ]
    return max(ends) - min(ends) >= max(2, len(layout.body) / 5)


def lists_opposites(layout: TableLayout) -> bool:
    return sum(known.are_opposites(line.cells) for line in layout.sample.body) >= _FEWEST_OPPOSITES


def _lists_under_names(layout: TableLayout) -> list[int]:
    """The columns, unless one has no name or repeats its cells, or they plainly hold pairs."""
    columns = layout.plain_columns
    headings = layout.headings(columns)
    names = [known.words(heading) for heading in headings]
    if len(columns) < 2 or not all(names):
        return []
    are_pairs = known.belong_together(headings) or lists_opposites(layout)
    if are_pairs and not end_apart(layout, columns):
        return []
    if len(set(headings)) == len(headings) and all(map(_is_numbered_group, headings)):
        return columns
    if len(set(names)) < len(names):
        return []
    languages = [found for name in names if (found := known.kind_languages(name))]
    if languages and not set.intersection(*languages):  # "Vögel, birds" is a row of vocabulary
        return []
    are_lists = all(are_distinct(layout.sample.values(column)) for column in columns)
    return columns if are_lists and not any(map(_heads_a_word_list, names)) else []


def _is_numbered_group(heading: str) -> bool:
    """Such as "Group A" or "Kategorie 2"."""
    name, _, label = heading.partition(" ")
    return 0 < len(label) <= 2 and known.use_of(name) is Use.GROUP


def _heads_a_word_list(name: str) -> bool:
    """Such as "Translations" and "Capital cities", but not "French cities"."""
    first, last = name.split()[0], name.split()[-1]
    if known.use_of(first) is Use.PARTNER:
        return True
    return known.use_of(last) in _OF_A_WORD_LIST and not known.kind_languages(name)


def _may_be_kinds(layout: TableLayout, columns: Sequence[int]) -> bool:
    names = [known.words(layout.heading(column)) for column in columns]
    is_german = any("de" in known.kind_languages(name) for name in names)
    are_siblings = _share_their_end(*names[:2])
    are_possible = are_siblings or set.intersection(*map(known.possible_kind_languages, names))
    is_titled = layout.top.cell(columns[0])[0].isupper()
    if not ((are_possible and is_titled) or all(_may_be_a_kind(name, is_german) for name in names)):
        return False
    if end_apart(layout, columns):
        return True
    are_cognates = not are_siblings and are_related(*(name.split()[-1] for name in names[:2]))
    return not are_cognates and _may_be_members(layout, columns)


def _share_their_end(name: str, other: str) -> bool:
    """Such as "Laubbaum, Nadelbaum", but not "Adresse, Addresse" or "Old name, New name"."""
    # Names such as Nicaragua and Managua rhyme, but German compounds hardly end like that.
    if known.heading(name) or known.heading(other) or name.endswith(("a", "i", "o")):
        return False
    cut = -_SHARED_ENDING
    return name[cut:] == other[cut:] and not are_related(name[:cut], other[:cut])


def _may_be_a_kind(name: str, is_german: bool) -> bool:
    plural = _PLURAL.fullmatch(name)
    # Too many English words end like a German plural.
    is_plural = plural and (plural["sure"] or is_german) and len(name.split()) <= known.MOST_WORDS
    is_known = known.kind_languages(name) or name.startswith(("things ", "dinge "))
    return bool(is_plural or is_known or _PROPERTY.match(name))


def _one_denies_another(names: Sequence[str]) -> bool:
    """Such as "Floats, Not floats"."""
    plain = set(map(known.words, names))
    return any((denial := _NEGATION.fullmatch(name)) and denial[1] in plain for name in plain)


def _may_be_members(layout: TableLayout, columns: Sequence[int]) -> bool:
    """Unless the first two columns are long, in different languages, or hold different things."""
    if len(layout.body) > _LONGEST_DOUBTED:
        return False
    first, second = (layout.values(column) for column in columns[:2])
    for sign, usual in _SIGNS_OF_A_COLUMN:
        if (share(map(sign, first)) > usual) != (share(map(sign, second)) > usual):
            return False
    return sum(map(are_related, first, second)) <= len(first) / 4


def are_related(word: str, other: str) -> bool:
    """Spelt much alike, as many translations are."""
    word, other = (_ARTICLE.sub("", text[:_COMPARED_LETTERS]) for text in (word, other))
    return SequenceMatcher(None, word, other).ratio() > _RELATED
