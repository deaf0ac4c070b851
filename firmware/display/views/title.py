"""The game's name. It is the first picture at boot, so this module imports little."""

from firmware.display.canvas import Canvas
from firmware.hardware.interfaces import WIDTH


def title(canvas: Canvas, top: int) -> None:
    width = canvas.text(WIDTH // 2 + 8, top, "4 of 8", "centre", scale=2)
    canvas.sprite((WIDTH - width) // 2 - 8, top + 5, "bird")
