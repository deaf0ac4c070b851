"""The README's animation: real play on the fake clock, drawn as the handheld looks."""

from pathlib import Path

from PIL import Image, ImageDraw

from firmware.display.views.page import ROW_TOPS
from tests.support.player import Player

OUT = Path(__file__).parents[2] / "docs" / "pictures" / "play.gif"
SCALE, FRAME_SECONDS = 4, 0.05
SIZE, SCREEN = (672, 352), (80, 72)
CASE, KEY, KEY_DOWN, PIXEL = "#1f7a45", "#f2c230", "#ffffff", "#d6f0ff"


def photograph(player):
    picture = Image.new("RGB", SIZE, CASE)
    pen, (left, top) = ImageDraw.Draw(picture), SCREEN
    pen.rounded_rectangle((16, 16, SIZE[0] - 17, 44), 14, "#0b120e")
    for space, colour in enumerate(player.track.colours):
        seen = tuple(max(28, round(255 * (share / 255) ** (1 / 2.2))) for share in colour)
        pen.circle((36 + 15 * space, 30), 7 if max(colour) > 127 else 4, seen)
    oled = player.display.picture.resize((128 * SCALE, 64 * SCALE))
    pen.rounded_rectangle((left - 8, top - 8, left + oled.width + 7, top + oled.height + 7), 6, 0)
    pen.bitmap(SCREEN, oled, PIXEL)
    for button in range(1, 9):
        x, y = 14 if button <= 4 else SIZE[0] - 63, top + SCALE * ROW_TOPS[(button - 1) % 4]
        fill = KEY_DOWN if player.buttons.is_down(button) else KEY
        pen.rounded_rectangle((x, y, x + 48, y + 30), 8, fill)
    return picture


class Film:
    def __init__(self, player):
        self.player, self.frames = player, []

    def watch(self, seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.frames.append(photograph(self.player))
            self.player.wait(FRAME_SECONDS)

    def press(self, button, seconds=0.15):
        self.player.edge(button, True)
        self.watch(seconds)
        self.player.edge(button, False)

    def play_card(self, points):
        right = self.player.right_slots()
        out = [slot for slot in range(1, 9) if slot not in right][:points] + right[points:]
        self.watch(2.5)
        for slot in out:
            self.press(slot)
            self.watch(0.5)
        self.watch(0.5)
        self.press(next(slot for slot in range(1, 9) if slot not in out), 0.7)
        self.watch(5)
        self.press(8)


def main():
    film = Film(player := Player(side="green", seed=4))
    film.play_card(4)
    for _ in range(8):
        player.play_card(4)
    film.play_card(4)
    film.watch(4)
    strip = Image.new("RGB", (SIZE[0], 3 * SIZE[1]))
    for row, frame in enumerate((film.frames[52], film.frames[-2], film.frames[-20])):
        strip.paste(frame, (0, row * SIZE[1]))
    palette = strip.quantize(32)
    first, *rest = (frame.quantize(palette=palette, dither=0) for frame in film.frames)
    first.save(OUT, save_all=True, append_images=rest, duration=1000 * FRAME_SECONDS, loop=0)


if __name__ == "__main__":
    main()
