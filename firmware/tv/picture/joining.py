"""How to join a room: its Wi-Fi, its page with the PIN, and the code for handhelds."""

from firmware.base.words import say
from firmware.tv.picture import art
from firmware.tv.picture.answers import draw_key
from firmware.tv.picture.box import Box
from firmware.tv.picture.colours import GREEN, INK, QUIET, TILE, YELLOW
from firmware.tv.picture.stage import LEFT, Stage
from firmware.tv.show import WaysIn

_GROUP_GAP = 0.5
"""In buttons."""


def draw_ways_in(stage: Stage, box: Box, ways: WaysIn, language: str) -> None:
    if not ways.address:
        stage.write(box.inset(60, 10), say(language, "host.no_network"), 44)
        return
    if ways.code:
        code, box = box.cut_bottom(min(96, box.height * 0.26), 8)
        _draw_code(stage, code, ways, language)
    address = (say(language, "projector.scan_or_open"), ways.address)
    pin = (say(language, "projector.type_pin"), f"{ways.pin[:3]} {ways.pin[3:]}")
    steps = [(say(language, "tv.open_page"), ways.url, address, pin)]
    if ways.wifi_name:
        name = (say(language, "host.wifi_name"), ways.wifi_name)
        password = (say(language, "host.wifi_password"), ways.wifi_password)
        steps.insert(0, (say(language, "tv.join_wifi"), ways.wifi_qr, name, password))
    for index, place in enumerate(box.grid(len(steps), 1, 16)):
        title, qr_text, *fields = steps[index]
        stage.plate(place, TILE, 18)
        title = f"{index + 1}. {title}" if len(steps) > 1 else title
        inner = place.middle(min(place.width - 24, 900), place.height - 20)
        # The codes stand far apart, or a camera would catch the wrong one.
        _draw_step(stage, inner, title, qr_text, fields, is_on_the_left=not index)


def _draw_step(
    stage: Stage,
    box: Box,
    title: str,
    qr_text: str,
    fields: list[tuple[str, str]],
    is_on_the_left: bool,
) -> None:
    if qr_text:
        side = min(box.height, box.width * 0.46)
        qr, box = box.cut_left(side, 20) if is_on_the_left else box.cut_right(side, 12)
        stage.sprite(qr, art.qr_code, qr_text)
        box = box.middle(box.width, min(box.height, side * 1.1)).inset(4, 0)
    heading, rest = box.cut_top(box.height * 0.22)
    stage.write(heading, title, 44, GREEN, LEFT)
    for (name, value), place, colour in zip(fields, rest.grid(1, 2), (INK, YELLOW), strict=True):
        caption, text = place.cut_top(place.height * 0.36)
        stage.write(caption, name, 22, QUIET, LEFT, bold=False)
        stage.write_line(text, value, 72, colour, LEFT)


def _draw_code(stage: Stage, box: Box, ways: WaysIn, language: str) -> None:
    groups, key = ways.code, "host.join_how_room" if ways.wifi_name else "host.join_how"
    how, row = box.cut_top(box.height * 0.36, 2)
    stage.write(how, say(language, key, name=ways.wifi_name), 22, QUIET, bold=False)
    length = sum(map(len, groups)) + _GROUP_GAP * (len(groups) - 1)
    pitch = min(row.width / length, row.height)
    x = row.centre[0] - pitch * length / 2
    for group in groups:
        for button in group:
            draw_key(stage, Box(x, row.y, pitch, row.height).inset(pitch * 0.04, 0), button, INK)
            x += pitch
        x += pitch * _GROUP_GAP
