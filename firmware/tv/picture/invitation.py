"""A kiosk's invitation. With a stall's own name, link or prize, the words move closer."""

from engine.cards import SLOTS
from firmware.base.words import say
from firmware.tv.picture import art, colours
from firmware.tv.picture.box import Box
from firmware.tv.picture.branding import draw_heading, draw_link
from firmware.tv.picture.colours import GOOD, INK, PAPER, QUIET, TILE, YELLOW
from firmware.tv.picture.kiosk import above_the_tie_rule, draw_table
from firmware.tv.picture.menu import draw_bottom_choices
from firmware.tv.picture.motion import INVITATION_SECONDS, Motion, share
from firmware.tv.picture.rating import draw_medal
from firmware.tv.picture.stage import LEFT, RIGHT, Stage
from firmware.tv.picture.track import draw_track
from firmware.tv.show import InvitationShow

_THROWN_OUT = (2, 3, 5, 8)
_JUMPS = 10


def draw_invitation(stage: Stage, show: InvitationShow, motion: Motion) -> None:
    accent, gone = colours.SIDES[show.side], share(motion.entrance, INVITATION_SECONDS)
    track, rest = stage.safe.cut_bottom(94, 4)
    beside, words = rest.cut_right(400, 44)
    choices, beside = beside.cut_bottom(52, 12)
    if show.table and show.table.rows:
        draw_table(stage, above_the_tie_rule(stage, beside, show.language), show.table)
    else:
        draw_medal(stage, beside.middle(400, 400), accent, gone * _JUMPS % 1)
    draw_bottom_choices(stage, choices, show.labels, accent)
    _draw_inviting_words(stage, words, show, gone)
    draw_track(stage, track, show.tiers, show.language, gone * (len(show.tiers) - 1))


def _draw_inviting_words(stage: Stage, box: Box, show: InvitationShow, gone: float) -> None:
    stall = show.stall
    question, _, call = say(show.language, "kiosk.invite").partition("\n")
    if stall.name or stall.logo or stall.link or show.prize:
        heading, box = box.cut_top(104 if stall.name or stall.logo else 76, 8)
        below, asked = box.cut_bottom(240 if stall.link or show.prize else 190, 14)
        if stall.link:
            draw_link(stage, below, stall.link, RIGHT)
            below = below.cut_top(206)[0].cut_right(206, 28)[1]
        signs, below = below.cut_top(min(76, below.width / 10))
        button, promise = below.cut_bottom(76 if show.prize else 92)
        if show.prize:
            _draw_promise(stage, promise.middle(promise.width, 52), show.prize)
    else:
        heading, box = box.middle(box.width, 530).cut_top(76, 4)
        asked, box = box.cut_top(220, 16)
        signs, box = box.cut_top(76, 34)
        button = box.cut_top(92)[0]
    draw_heading(stage, heading, stall, colours.SIDES[show.side])
    stage.write(asked, stall.invitation or question, 88, INK, LEFT)
    _draw_signs(stage, signs, gone)
    stage.pill(button, YELLOW)
    stage.write(button.inset(30, 4), call, button.height * 0.587, PAPER)


def _draw_promise(stage: Stage, box: Box, text: str) -> None:
    needed = stage.width_of(text, 40) + box.height + 16
    gift, words = box.middle(min(box.width, needed), box.height).cut_left(box.height, 12)
    stage.sprite(gift, art.gift, YELLOW, PAPER)
    stage.write(words, text, 40, YELLOW)


def _draw_signs(stage: Stage, box: Box, gone: float) -> None:
    """Eight answers, which are judged one by one."""
    side = box.height * 68 / 76
    for slot, sign in zip(SLOTS, box.grid(len(SLOTS), 1, 14), strict=True):
        if gone * (len(SLOTS) + 2) < slot:
            stage.pill(sign.middle(side, side), TILE)
            stage.write(sign, "?", side * 44 / 68, QUIET)
        elif slot in _THROWN_OUT:
            stage.sprite(sign, art.marker)
        else:
            stage.pill(sign.middle(side, side), GOOD)
            stage.sprite(sign.middle(side, side), art.tick, PAPER)
