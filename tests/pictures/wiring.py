"""Draws docs/pictures/wiring.svg from the default config: python -m tests.pictures.wiring"""

from pathlib import Path

from firmware.config import Config
from firmware.config.wiring import HEADER, display_wires, header_pin, power_pin, track_wires

TARGET = Path(__file__).parents[2] / "docs" / "pictures" / "wiring.svg"
INK, FAINT, SUPPLY = "#222", "#999", "#c62828"
OLED, TRACK, BUTTON, EXTRA = "#1565c0", "#2e7d32", "#b45309", "#7b1fa2"
PI_LEFT, PI_RIGHT, PART_LEFT, PART_RIGHT, GROUND_RAIL = 270, 440, 690, 860, 800
TOP, PITCH = 70, 24
OLED_SUPPLY, OLED_GROUND, TRACK_SUPPLY, TRACK_GROUND, BUTTON_GROUND = 17, 20, 2, 6, 39
SHIFTER_LEGS = {"DI": ("1A (2)", "1Y (3)"), "CI": ("2A (5)", "2Y (6)")}


class Drawing:
    def __init__(self):
        self.shapes = []
        self.used = {}
        self.y = TOP

    def text(self, x, y, words, anchor="start", colour=INK, weight="normal"):
        self.shapes.append(
            f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}" fill="{colour}" '
            f'font-weight="{weight}">{words}</text>'
        )

    def path(self, steps, colour=INK, fill="none"):
        self.shapes.append(f'<path d="{steps}" stroke="{colour}" stroke-width="2" fill="{fill}"/>')

    def box(self, left, right, top, bottom, title, colour=INK):
        self.path(f"M{left} {top}H{right}V{bottom}H{left}Z", colour)
        self.text((left + right) // 2, top + 13, title, "middle", colour, "bold")

    def dot(self, x, y, radius, fill):
        self.shapes.append(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>')

    def wire(self, place, colour, to):
        """From a header pin to the right, on the next free row."""
        self.y += PITCH
        self.used[place] = colour
        self.text(PI_RIGHT - 8, self.y, f"{_signal(place)} · pin {place}", "end")
        self.path(f"M{PI_RIGHT} {self.y}H{to}", colour)
        return self.y


def _signal(place):
    return f"GPIO {HEADER[place]}" if HEADER[place].isdigit() else HEADER[place]


def _display(drawing, config):
    top = drawing.y - 10
    signals = [(name, header_pin(pin), OLED) for name, pin in display_wires(config).items()]
    for name, place, colour in [("VCC", OLED_SUPPLY, SUPPLY), ("GND", OLED_GROUND, INK), *signals]:
        drawing.text(PART_LEFT + 8, drawing.wire(place, colour, PART_LEFT), name)
    title = f"OLED, {config.display.chip.upper()}"
    drawing.box(PART_LEFT, PART_RIGHT, top, drawing.y + 14, title, OLED)


def _track(drawing, config):
    left, right = 490, 650
    drawing.y += 40
    top = drawing.y - 10
    supply = drawing.wire(TRACK_SUPPLY, SUPPLY, PART_LEFT)
    drawing.text(PART_LEFT + 8, supply, "5V")
    drawing.path(f"M570 {supply}v16", SUPPLY)
    drawing.dot(570, supply, 4, SUPPLY)
    drawing.text(570, supply + 28, "VCC (14)", "middle")
    drawing.y += 52
    for name, pin in track_wires(config).items():
        y = drawing.wire(header_pin(pin), TRACK, left)
        drawing.path(f"M{right} {y}H{PART_LEFT}", TRACK)
        drawing.text(left + 8, y, SHIFTER_LEGS[name][0])
        drawing.text(right - 8, y, SHIFTER_LEGS[name][1], "end")
        drawing.text(PART_LEFT + 8, y, name)
    drawing.y += 26
    drawing.text(570, drawing.y - 2, "GND (7), OE (1, 4)", "middle")
    drawing.box(left, right, supply + 16, drawing.y + 10, "")
    drawing.text(570, supply + 50, "74AHCT125", "middle", INK, "bold")
    ground = drawing.wire(TRACK_GROUND, INK, PART_LEFT)
    drawing.path(f"M570 {ground}v-14")
    drawing.dot(570, ground, 4, INK)
    drawing.text(PART_LEFT + 8, ground, "GND")
    title = f"Track, 41 × {config.track.chip.upper()}"
    drawing.box(PART_LEFT, PART_RIGHT, top, ground + 14, title, TRACK)


def _to_ground(drawing, config):
    drawing.y += 24
    top = drawing.y + PITCH
    switches = [(f"Button {n}", pin, BUTTON) for n, pin in enumerate(config.buttons.pins, 1)]
    switches.append(("Ninth button (optional)", config.buttons.ninth_pin, EXTRA))
    switches.append(("Power button (optional)", power_pin(config), EXTRA))
    for name, pin, colour in switches:
        y = drawing.wire(header_pin(pin), colour, PART_LEFT)
        drawing.text(PART_LEFT - 10, y - 10, name, "end", colour)
        drawing.path(f"M{PART_LEFT} {y}l28 -10m2 10H{GROUND_RAIL}")
        drawing.dot(GROUND_RAIL, y, 4, INK)
    y = drawing.wire(header_pin(config.buzzer.pin), EXTRA, PART_LEFT)
    drawing.text(PART_LEFT - 10, y - 10, "220 Ω and piezo buzzer (optional)", "end", EXTRA)
    drawing.path(f"M{PART_LEFT} {y}v-5h30v10h-30v-5m30 0h20m0 -9v18m16 0v-18m0 9H{GROUND_RAIL}")
    drawing.path(f"M{PART_LEFT + 55} {y - 7}h6v14h-6Z")
    drawing.dot(GROUND_RAIL, y, 4, INK)
    drawing.path(f"M{GROUND_RAIL} {drawing.wire(BUTTON_GROUND, INK, GROUND_RAIL)}V{top}")


def _header(drawing):
    drawing.text(125, 43, "The header, from above", "middle", INK, "bold")
    drawing.text(125, 62, "SD card at this end", "middle", FAINT)
    for place in HEADER:
        row, right = divmod(place - 1, 2)
        x, y = 110 + 30 * right, 94 + 30 * row
        drawing.dot(x, y, 12, drawing.used.get(place, "#ccc"))
        drawing.text(x, y, place, "middle", "#fff" if place in drawing.used else "#666")
        colour = drawing.used.get(place, FAINT)
        drawing.text(x + (18 if right else -18), y, _signal(place), ("end", "start")[right], colour)


def diagram(config):
    drawing = Drawing()
    for part in (_display, _track, _to_ground):
        part(drawing, config)
    drawing.box(PI_LEFT, PI_RIGHT, 30, drawing.y + 16, "Raspberry Pi")
    _header(drawing)
    size = f'width="880" height="{drawing.y + 40}"'
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    )
    return "\n".join([head, f'<rect {size} fill="#fff"/>', *drawing.shapes, "</svg>\n"])


if __name__ == "__main__":
    TARGET.write_text(diagram(Config()), encoding="utf-8")
