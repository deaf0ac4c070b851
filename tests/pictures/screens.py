"""The gallery and the guides' strips, made from the reference pictures."""

from pathlib import Path

from PIL import Image, ImageDraw

from firmware.base.words import CARD_LANGUAGES
from tests.support.pictures import FOLDER

OUT = Path(__file__).parents[2] / "docs" / "pictures"
SCALE, GAP = 2, 10
STRIPS = {
    "playing-card": ("card", "card-holding", "reveal-hop"),
    "playing-practice": ("lesson-2", "lesson-3", "lesson-4"),
    "playing-roomy": ("read", "roomy-covered", "roomy-reveal-holes"),
    "playing-walk": ("answer", "answer-covered", "overview-covered"),
    "playing-walk-check": ("read-again", "overview-reveal", "overview-reveal-right"),
    "playing-menus": ("menu", "pause", "settings-with-wifi"),
    "playing-topics": ("decks-built-in", "topics-ticked", "menu-one-topic"),
    "family-players": ("naming-written", "who-plays-four", "menu-of-a-player"),
    "family-match": ("line-up-ticked", "turn", "ranking-tie"),
    "family-practice": ("known-with-topics", "known-topics", "resume-practice"),
    "reading-card": ("easy-question", "easy-answer-covered", "easy-check"),
    "room-open": ("settings-with-wifi", "own-room", "own-room-network"),
    "room-codes": ("own-room-wifi", "own-room-teacher", "own-room-handhelds"),
    "room-join": ("rooms-nearby", "room-code"),
    "room-team": ("own-room-open", "own-room-team"),
    "room-wifi": ("wifi", "wifi-page", "wifi-wrong-password"),
    "stall-open": ("settings-with-wifi", "mode", "mode-kiosk"),
    "stall-menu": ("kiosk-pause", "code", "stall"),
    "stall-way-in": ("stall-scores", "stall-page-off", "stall-page-on"),
    "stall-visit": ("own-short-invite", "own-short-link", "own-short-result"),
    "stall-signing": ("own-short-closing", "initials", "scores"),
    "stall-ticket": ("ticket", "ticket-on-show", "ticket-claimed"),
    "stall-figures": ("day", "day-games", "day-belief"),
}


def sheet(paths, columns, captioned):
    width, height = 128 * SCALE + 2 * GAP, 64 * SCALE + 2 * GAP + 14 * captioned
    picture = Image.new("L", (columns * width, -(-len(paths) // columns) * height), 90)
    pen = ImageDraw.Draw(picture)
    for number, path in enumerate(paths):
        x, y = number % columns * width + GAP, number // columns * height + GAP
        with Image.open(path) as screen:
            pen.rectangle((x - 5, y - 5, x + 128 * SCALE + 4, y + 64 * SCALE + 4), 0)
            picture.paste(screen.resize((128 * SCALE, 64 * SCALE)), (x, y))
        if captioned:
            pen.text((x, y + 64 * SCALE + 6), path.stem, 255)
    return picture


def main():
    for language in CARD_LANGUAGES:
        gallery = sheet(sorted((FOLDER / language).glob("*.png")), 4, captioned=True)
        gallery.save(OUT / f"screens-{language}.png", optimize=True)
    for name, screens in STRIPS.items():
        paths = [FOLDER / "en" / f"{screen}.png" for screen in screens]
        sheet(paths, len(paths), captioned=False).save(OUT / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
