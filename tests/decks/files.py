"""Material for tests, and the ways that people save it."""

import csv
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

from openpyxl import Workbook

from firmware.decks.importing.options import Options
from firmware.decks.importing.reading import examine

FIXTURES = Path(__file__).parent / "fixtures"


def table(text):
    return [[cell.strip() for cell in line.split("|")] for line in text.strip("\n").splitlines()]


QUESTIONS = table("""
Question | Right 1 | Right 2 | Right 3 | Right 4 | Wrong 1 | Wrong 2 | Wrong 3 | Wrong 4 | Side
Which are rivers? | Rhône | Elbe | Po | Tiber | Etna | Harz | Eifel | Jura | green
Which are "squares"? | 1 | 4 | 1,024 | 0.25 | 2 | 8 | 1,000 | -4 | yellow
Which lie north; far north? | Tromsø | Umeå | Oulu | Nuuk | Nice | Bari | Faro | Málaga |
""")
WORDS = table("""
Löffel | spoon
Gabel | fork
Messer | knife
Teller | plate
Tasse | cup, mug
Topf | pot
Öl | oil
Salz | salt
Soße | sauce
Herd | stove
""")
GROUPS = table("""
Instrument | Section
Viola | strings
Cello | strings
Harp | strings
Violin | strings
Tuba | brass
Horn | brass
Cornet | brass
Flügelhorn | brass
""")
COLUMNS = table("""
Red | Round | Sweet
Cherry | Cherry | Cherry
Chilli | Pea | Pear
Radish | Radish | Date
Rhubarb | Melon | Melon
 | Lime | Crème
 | Onion |
""")


def as_text(rows, separator=",", encoding="utf-8", newline="\n", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline, quoting=quoting).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows=None, **sheets):
    book = Workbook(write_only=True)
    for name, content in (sheets or {"Sheet": rows}).items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append([None if cell == "" else cell for cell in row])
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def as_ods(rows):
    def cell(text):
        return f"<table:table-cell><text:p>{escape(text)}</text:p></table:table-cell>"

    return ods_of("".join(ods_row("".join(map(cell, row))) for row in rows))


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods_of(rows, doctype=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"{doctype}<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def read(data, name="deck", **options):
    """From bytes, text or rows."""
    if not isinstance(data, bytes):
        data = data.encode() if isinstance(data, str) else as_text(data)
    return examine(data, name, Options(**options)).deck


def fixture(name, **options):
    return read((FIXTURES / name).read_bytes(), name, **options)


def left_out(deck):
    return {str(skipped.where): str(skipped.why) for skipped in deck.skipped}


def pairs_of(deck):
    return [[row.first, row.second] for row in deck.material.pairs]
