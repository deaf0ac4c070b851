"""Deck files for the benchmarks, up to the worst that the limits allow."""

import io
import json

from openpyxl import Workbook

from firmware.decks import limits
from tests.decks.files import QUESTIONS, as_ods, as_text, as_xlsx, unzipped, zipped

ROWS = limits.ROWS


def word(number):
    return "".join("bdfgklmnprstaeiou"[number * 7919 // 17**place % 17] for place in range(5))


def text(number, words):
    return " ".join(word(number + place * 200_003) for place in range(words))


def pairs(count, words=1):
    return [[text(n, words).capitalize(), text(n + 500_000, words)] for n in range(count)]


def groups(count):
    return [[word(n).title(), word(n // 10 + 500_000)] for n in range(count)]


def questions(count, words=1):
    rows = (
        [f"Which are {text(n, words)}?", *(text(8 * n + k, words) for k in range(8))]
        for n in range(count)
    )
    return [QUESTIONS[0][:9], *rows]


def as_toml(rows):
    """Questions in deck format 1, which every release reads."""
    tables = (
        f"[[question]]\ntext = {json.dumps(row[0])}\n"
        f"right = {json.dumps(row[1:5])}\nwrong = {json.dumps(row[5:])}\n"
        for row in rows[1:]
    )
    return "\n".join(["format = 1", *tables]).encode()


def pairs_as_toml(rows):
    return f"format = 1\npairs = {json.dumps(rows, indent=0)}\n".encode()


def items_as_columns():
    items = ([word(10 * n + k) for k in range(10)] for n in range(limits.MEMBERS // 10))
    return as_text([[word(k + 500_000).title() for k in range(10)], *items])


def widest_table():
    rest = [word(k)[:2] for k in range(limits.COLUMNS - 2)]
    return as_text([*row, *rest] for row in pairs(ROWS))


def workbook_of_styles():
    book, saved = Workbook(), io.BytesIO()
    for row in pairs(12):
        book.active.append(row)
    book.save(saved)
    parts = unzipped(saved.getvalue())
    styles = b'<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>' * 400_000
    parts["xl/styles.xml"] = parts["xl/styles.xml"].replace(b"</cellXfs>", styles + b"</cellXfs>")
    return zipped(parts)


# By file name: what makes the file, and the shape to read it in.
LARGE_FILES = {
    "12 pairs.csv": (lambda: as_text(pairs(12)), ""),
    "20,000 pairs.csv": (lambda: as_text(pairs(ROWS, 3)), ""),
    "20,000 pairs.xlsx": (lambda: as_xlsx(pairs(ROWS, 3)), ""),
    "20,000 pairs.toml": (lambda: pairs_as_toml(pairs(ROWS, 3)), ""),
    "20,000 questions.csv": (lambda: as_text(questions(ROWS, 2)), ""),
    "20,000 questions.xlsx": (lambda: as_xlsx(questions(ROWS, 2)), ""),
    "20,000 questions.ods": (lambda: as_ods(questions(ROWS, 2)), ""),
    "20,000 questions.toml": (lambda: as_toml(questions(ROWS, 2)), ""),
    "20,000 long pairs.csv": (lambda: as_text(pairs(ROWS, 50)), ""),
    "20,000 long questions.csv": (lambda: as_text(questions(ROWS, 18)), ""),
    "20 MB of questions.toml": (lambda: as_toml(questions(ROWS, 18)), ""),
    "200,000 items as columns.csv": (items_as_columns, "columns"),
    "20,000 rows of 256 columns.csv": (widest_table, ""),
    "400,000 styles.xlsx": (workbook_of_styles, ""),
}
