"""Drawing on a PDF page: millimetres, with y upwards. No other module draws with reportlab."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import product

from PIL.Image import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, Canvas

from firmware.display.font import text_font
from firmware.printing import fonts
from firmware.printing.measures import Point
from firmware.printing.palette import INK
from firmware.printing.typeset import Block

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
HAIR = 0.15


class Pen:
    def __init__(self, paper: tuple[float, float], title: str, language: str) -> None:
        self._paper = paper
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            pagesize=[side / fonts.POINT for side in paper],
            invariant=True,
            initialFontName=fonts.first_font(),
            lang=language,
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator("four-of-eight")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        self._canvas.setViewerPreference("PrintScaling", "None")

    @contextmanager
    def page(self) -> Iterator[None]:
        """The origin is the page's centre, so whatever is centred meets its own back."""
        self._canvas.scale(1 / fonts.POINT, 1 / fonts.POINT)
        self._canvas.translate(self._paper[0] / 2, self._paper[1] / 2)
        yield
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def moved(self, x: float, y: float, clockwise: float = 0, scale: float = 1) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(-clockwise)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    def cut_out(self, centres: Sequence[Point], radius: float) -> None:
        """Keep these circles free of all that is drawn until the current `moved` ends."""
        across, down = self._paper
        path = self._canvas.beginPath()
        path.rect(-across, -down, 2 * across, 2 * down)
        for centre in centres:
            path.circle(*centre, radius)
        self._canvas.clipPath(path, stroke=False, fill=False, fillMode=FILL_EVEN_ODD)

    def stamp(self, name: str, draw: Callable[[], None]) -> None:
        """A drawing that the file holds once, however often it is used."""
        if not self._canvas.hasForm(name):
            across, down = self._paper
            self._canvas.beginForm(name, -across, -down, across, down)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(name)

    def box(
        self,
        corner: Point,
        size: tuple[float, float],
        fill: str = "",
        edge: str = "",
        weight: float = HAIR,
        rounded: float = 0,
    ) -> None:
        paint = self._paint(fill, edge, weight)
        if rounded:
            self._canvas.roundRect(*corner, *size, rounded, **paint)
        else:
            self._canvas.rect(*corner, *size, **paint)

    def circle(
        self, centre: Point, radius: float, fill: str = "", edge: str = "", weight: float = HAIR
    ) -> None:
        self._canvas.circle(*centre, radius, **self._paint(fill, edge, weight))

    def shape(
        self,
        steps: Sequence[Sequence[float]],
        fill: str = "",
        edge: str = "",
        weight: float = HAIR,
    ) -> None:
        """A closed outline. A step is a point, or the three points of a Bézier curve."""
        path = self._canvas.beginPath()
        path.moveTo(*steps[0])
        for step in steps[1:]:
            (path.lineTo if len(step) == 2 else path.curveTo)(*step)
        path.close()
        self._canvas.drawPath(path, **self._paint(fill, edge, weight))

    def squares(self, corners: Sequence[Point], fill: str) -> None:
        """Of side 1. They are one path, so that no seam shows between neighbours."""
        path = self._canvas.beginPath()
        for corner in corners:
            path.rect(*corner, 1, 1)
        self._canvas.drawPath(path, **self._paint(fill, "", HAIR))

    def picture(self, image: Image, size: tuple[float, float]) -> None:
        """About the origin."""
        self._canvas.drawImage(ImageReader(image), -size[0] / 2, -size[1] / 2, *size)

    def line(
        self, points: Sequence[Point], colour: str, weight: float = HAIR, dashed: bool = False
    ) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        self._canvas.setDash([1.2, 1.2] if dashed else [])
        self._canvas.drawPath(path, **self._paint("", colour, weight))
        self._canvas.setDash([])

    def text(
        self,
        place: Point,
        text: str,
        size: float,
        colour: str = INK,
        bold: bool = False,
        align: float = CENTRE,
    ) -> None:
        """One line, with the middle of its capitals at the given height."""
        em = size * fonts.POINT
        x = place[0] - align * fonts.width(text, size, bold)
        baseline = place[1] - fonts.CAPITAL * em / 2
        for font, lift, piece in fonts.runs(text, bold):
            if font:
                self._canvas.setFillColor(colour)
                self._canvas.setFont(font, em)
                self._canvas.drawString(x, baseline + lift * em, piece)
            else:
                for index, character in enumerate(piece):
                    left = x + fonts.width(piece[:index], size, bold)
                    with self.moved(left, baseline, scale=em * fonts.PIXEL):
                        self._trace(character, colour, bold)
            x += fonts.width(piece, size, bold)

    def block(self, place: Point, block: Block, colour: str = INK, align: float = CENTRE) -> None:
        """Lines of text, with their middle at the given height."""
        first = place[1] + (block.height - block.pitch) / 2
        for row, line in enumerate(block.lines):
            y = first - row * block.pitch
            self.text((place[0], y), line, block.size, colour, block.bold, align)

    def _trace(self, character: str, colour: str, bold: bool) -> None:
        """Join the lit pixels of the handheld's glyph with strokes, so that it looks like type."""
        (rows,) = text_font().glyphs(character)
        lit = [(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"]
        for (x, y), (to_x, to_y) in product(lit, lit):
            near = (x, y) <= (to_x, to_y) and max(to_x - x, abs(to_y - y)) <= 1
            cuts_a_corner = x != to_x and y != to_y and ((x, to_y) in lit or (to_x, y) in lit)
            if near and not cuts_a_corner:
                ends = [(x + 1.5, 6.5 - y), (to_x + 1.5, 6.5 - to_y)]
                self.line(ends, colour, 1.05 if bold else 0.75)

    def _paint(self, fill: str, edge: str, weight: float) -> dict[str, bool]:
        if fill:
            self._canvas.setFillColor(fill)
        if edge:
            self._canvas.setStrokeColor(edge)
            self._canvas.setLineWidth(weight)
            self._canvas.setLineCap(1)
            self._canvas.setLineJoin(1)
        return {"fill": bool(fill), "stroke": bool(edge)}
