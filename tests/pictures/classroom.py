"""The teacher's guide's pictures, from a real lesson: `python -m tests.pictures.classroom`."""

import io
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect

from engine.scores import Category
from firmware.decks.builtin import builtin_deck
from tests.support.chromium import chromium
from tests.support.school import School, has_delivered

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
TEAMS = {"Otters": 3.4, "Night Owls": 3.0, "Red Pandas": 2.4, "Table 4": 2.7, "Comets": 1.9}
INITIALS = ("OWL", "JAY", "EMU", "CAT", "AUK", "HEN", "KEA", "MOA", "FOX", "BEE", "ELK", "YAK")


def shoot(page, path):
    time.sleep(1.3)  # for the birds to land
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def play_cards(school, numbers, players, rng):
    for number in numbers:
        school.until(lambda: all(p.sees.card == number for p in players))  # noqa: B023
        for player, skill in zip(players, TEAMS.values(), strict=True):
            player.hold(player.cover(max(0, min(4, round(rng.gauss(skill, 0.7))))))
        school.until_on("reveal")
        school.until(lambda: all(map(has_delivered, players)))
        yield number
        school.advance()


def main(folder=FOLDER):
    with TemporaryDirectory() as state, School(Path(state)) as school, chromium() as browser:
        context = browser.new_context(viewport={"width": 1024, "height": 576}, locale="en")
        school.open().deck = builtin_deck("en")
        teacher, projector = context.new_page(), context.new_page()
        teacher.set_viewport_size({"width": 1024, "height": 720})
        teacher.goto(f"{school.host.url}#{school.host.logins.first_key}")
        expect(teacher.locator("#code")).to_be_visible()
        projector.goto(f"{school.host.url}projector")
        players = school.seat(len(TEAMS))
        for seat, name in enumerate(TEAMS, 1):
            school.teacher.ask("PUT", f"api/teams/{seat}", name=name)
        shoot(teacher, folder / "classroom-teacher.png")

        school.teacher.start("builtin/en", seconds=60)
        for number in play_cards(school, range(1, 11), players, Random(3)):
            if number == 7:
                shoot(projector, folder / "classroom-answers.png")
        expect(teacher.locator("#report table").first).to_be_visible()
        teacher.set_viewport_size({"width": 1024, "height": 440})
        teacher.locator("section:has(#report)").evaluate("reports => reports.scrollIntoView()")
        shoot(teacher, folder / "classroom-report.png")

        rng = Random(4)
        for number, initials in enumerate(INITIALS):
            table = Category("", "green", 10) if number % 3 else Category("", "yellow", 5)
            points = rng.randint(2 * table.cards, 4 * table.cards - 1)
            players[number % 2].handheld.scores.add(table, initials, points)
        projector.goto(f"{school.host.url}scores")
        expect(projector.locator("li")).to_have_count(len(INITIALS))
        shoot(projector, folder / "classroom-scores.png")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
