"""A stall's screens: the best scores and a visitor's initials."""

from math import ceil

from engine.scores import TABLE_LENGTH
from firmware.base.words import say
from firmware.tv.picture import art, colours
from firmware.tv.picture.box import Box
from firmware.tv.picture.branding import draw_heading, draw_link
from firmware.tv.picture.colours import GOOD, INK, PAPER, QUIET, TILE, YELLOW, mixed
from firmware.tv.picture.menu import draw_choices, draw_message, draw_name
from firmware.tv.picture.motion import TABLES_SIDE_BY_SIDE, Motion, turns
from firmware.tv.picture.stage import LEFT, RIGHT, Stage
from firmware.tv.show import InitialsShow, ScoresShow, ScoreTable


def draw_scores(stage: Stage, show: ScoresShow, motion: Motion) -> None:
    stall = show.stall
    if stall.name or stall.logo:
        top, rest = stage.safe.cut_top(76, 8)
        hint, name = top.cut_right(300, 20)
        draw_heading(
            stage, name, stall, colours.SIDES[show.tables[0].side] if show.tables else GOOD
        )
    else:
        top, rest = stage.safe.cut_top(42, 8)
        name, hint = top.cut_left(400)
        draw_name(stage, name)
    stage.write(hint, show.hint, 28, YELLOW, RIGHT)
    if stall.link:  # a phone may still be aiming at the invitation's code
        link, rest = rest.cut_right(260, 36)
        draw_link(stage, link.middle(260, 300), stall.link)
    if not any(table.rows for table in show.tables):
        draw_message(stage, rest, say(show.language, "projector.no_scores"))
        return
    pages = ceil(len(show.tables) / TABLES_SIDE_BY_SIDE)
    tables = show.tables[turns(motion.seconds) % pages * TABLES_SIDE_BY_SIDE :]
    tables = tables[:TABLES_SIDE_BY_SIDE]
    room = rest.middle(min(rest.width, 640 * len(tables)), rest.height)
    room = above_the_tie_rule(stage, room, show.language)
    for box, table in zip(room.grid(len(tables), 1, 36), tables, strict=True):
        draw_table(stage, box, table)


def above_the_tie_rule(stage: Stage, box: Box, language: str) -> Box:
    """Writes the rule at the foot of the box, and returns the rest."""
    rule, rest = box.cut_bottom(box.height * 0.055, 4)
    stage.write(rule, say(language, "kiosk.ties"), 24, QUIET, bold=False)
    return rest


def draw_table(stage: Stage, box: Box, table: ScoreTable) -> None:
    accent = colours.SIDES[table.side]
    title, rest = box.cut_top(box.height * 0.1)
    caption, rest = rest.cut_top(box.height * 0.06, 8)
    stage.write(title, table.title, 46, accent)
    stage.write(caption, table.caption, 24, QUIET, bold=False)
    places = rest.grid(1, max(TABLE_LENGTH, len(table.rows)), down=6)
    for empty in places[len(table.rows) :]:
        stage.plate(empty, mixed(PAPER, TILE, 0.5), 10)
    for number, (place, row) in enumerate(zip(places, table.rows, strict=False), start=1):
        side = min(place.height, place.width / 6.5)
        ink = PAPER if row.is_newest else INK
        stage.plate(place, accent if row.is_newest else TILE, 10)
        rank, rest = place.inset(12, 0).cut_left(side, 14)
        points, rest = rest.cut_right(70, 4)
        bird, initials = rest.cut_right(side, 4)
        if number == 1:
            stage.sprite(rank.inset(0, 3), art.star, PAPER if row.is_newest else YELLOW)
        else:
            stage.write(rank, str(number), side * 0.5, ink if row.is_newest else QUIET)
        stage.write(initials, " ".join(row.initials), side * 0.7, ink, LEFT)
        if row.is_newest:
            stage.sprite(bird.inset(0, 3), art.bird)
        stage.write(points, str(row.points), side * 0.7, ink, RIGHT)


def draw_initials(stage: Stage, show: InitialsShow) -> None:
    accent, language = colours.SIDES[show.side], show.language
    choices, top = stage.safe.cut_bottom(stage.safe.height * 0.55, 24)
    words, letters = top.middle(top.width, 240).grid(2, 1, 16)
    place, words = words.cut_top(116)
    points, question = words.cut_top(48)
    stage.write(place, say(language, "tv.place", place=show.place), 96, accent, LEFT)
    stage.write(points, f"{say(language, 'tv.points')}: {show.points}", 34, QUIET, LEFT)
    stage.write(question, say(language, "tv.your_initials"), 52, INK, LEFT)
    boxes = letters.inset(0, 14).grid(len(show.initials), 1, 16)
    for index, (box, letter) in enumerate(zip(boxes, show.initials, strict=True)):
        stage.plate(box, TILE, 20)
        stage.write(box, letter.strip(), 150)
        if index == len(show.initials.rstrip()):
            stage.pill(box.inset(30, 24).cut_bottom(12)[0], accent)
    draw_choices(stage, choices, show.labels, accent)
