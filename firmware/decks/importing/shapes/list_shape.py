"""Pairs, groups or columns: which of them a list is, and in which columns."""

from collections.abc import Sequence
from typing import NamedTuple

from firmware.base.words import Phrase
from firmware.decks.importing.options import NO_HEADER, Options, Unclear
from firmware.decks.importing.shapes import kinds, own
from firmware.decks.importing.shapes.cells import repeats_a_few
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shapes.likeliest import likeliest_two, lists_side_by_side
from firmware.decks.importing.shapes.list_header import are_headings
from firmware.decks.material import Shape
from firmware.errors import Fault


class ListShape(NamedTuple):
    shape: Shape
    columns: list[int]
    """For groups, the items' comes first."""
    beside: tuple[list[int], ...] = ()
    """The same columns of further lists, where several stand side by side."""


def find_shape(layout: TableLayout, options: Options, gaps: Sequence[int]) -> ListShape:
    """`gaps` are the columns that had an empty one before them."""
    if options.columns:
        return _in_named_columns(layout, options)
    if options.shape is Shape.COLUMNS:
        columns = sorted(layout.filled)
        plain = [column for column in columns if not layout.counts_rows(column)]
        return ListShape(Shape.COLUMNS, plain if len(columns) > 2 else columns)
    if own.declared_shape(layout.labels()[:2]) and layout.header:
        return _in_two_columns(layout, [0, 1], options)
    if len(layout.filled) < 2:
        raise Fault(Phrase("shapes.one_column"))
    if not options.shape and kinds.names_kinds(layout):
        return ListShape(Shape.COLUMNS, layout.plain_columns)
    first, *further = lists_side_by_side(layout, gaps)
    candidates = [n for n in first if layout.filled[n]] if further else layout.main_columns
    if len(candidates) < 2:
        candidates, further = layout.main_columns, []
    found = _in_two_columns(layout, likeliest_two(layout, candidates, options.shape), options)
    if found.shape is Shape.PAIRS and not options.shape and not further:
        _refuse_lists_of_members(layout, found.columns, options)
    beside = tuple([block.start + column for column in found.columns] for block in further)
    return found._replace(beside=beside)


def _in_named_columns(layout: TableLayout, options: Options) -> ListShape:
    columns = [layout.column(name) for name in options.columns]
    names_kinds = not options.shape and kinds.names_kinds(layout)
    shape = Shape.COLUMNS if names_kinds else options.shape
    count_fits = len(columns) == 2 or (len(columns) > 2 and shape is Shape.COLUMNS)
    if not count_fits or len(set(columns)) < len(columns):
        cause = Phrase("shapes.needs_two_columns", columns=layout.listing())
        raise Unclear(cause, Phrase("shapes.choose_two_columns"))
    if shape is Shape.COLUMNS:
        return ListShape(shape, columns)
    found = _in_two_columns(layout, columns, options)
    if found.shape is Shape.PAIRS and not shape and kinds.end_apart(layout, columns):
        _refuse_lists_of_members(layout, columns, options)
    return found


def _in_two_columns(layout: TableLayout, columns: list[int], options: Options) -> ListShape:
    if options.shape is Shape.PAIRS:
        return ListShape(Shape.PAIRS, columns)
    first_repeats, second_repeats = (repeats_a_few(layout.values(column)) for column in columns)
    declared = own.declared_shape(layout.headings(columns))
    order_is_given = declared or (options.columns and options.shape)
    if first_repeats and not second_repeats and not order_is_given:
        return ListShape(Shape.GROUPS, columns[::-1])
    guessed = Shape.GROUPS if second_repeats else Shape.PAIRS
    return ListShape(options.shape or declared or guessed, columns)


def _refuse_lists_of_members(layout: TableLayout, columns: list[int], options: Options) -> None:
    """Without a header, no column has a name to be a group by."""
    if options.header == NO_HEADER:
        return
    if kinds.are_uneven(layout, columns) and not are_headings(layout.labels()):
        why = "shapes.uneven_columns"
    elif kinds.may_name_kinds(layout):
        why = "shapes.pairs_or_groups"
    else:
        return
    raise Unclear(Phrase(why, columns=layout.listing()), Phrase("shapes.choose_a_shape"))
