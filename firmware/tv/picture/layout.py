"""Which function lays out which show."""

from typing import assert_never

from firmware.tv import show as shows
from firmware.tv.picture import branding, card, invitation, kiosk, match, menu, prizes, rating, room
from firmware.tv.picture.colours import BLACK
from firmware.tv.picture.motion import Motion
from firmware.tv.picture.stage import Stage


def lay_out(stage: Stage, show: shows.Show, motion: Motion) -> None:
    match show:
        case shows.Blank():
            stage.plate(stage.whole, BLACK, 0)
        case shows.NoticeShow():
            lay_out(stage, show.beneath, motion)
            menu.draw_notice(stage, show.text)
        case shows.PrivateShow():
            menu.draw_private(stage, show)
        case shows.MenuShow():
            menu.draw_menu(stage, show)
        case shows.CardShow():
            card.draw_card(stage, show, motion)
        case shows.RevealShow():
            card.draw_reveal(stage, show, motion)
        case shows.RatingShow():
            rating.draw_rating(stage, show, motion)
        case shows.InvitationShow():
            invitation.draw_invitation(stage, show, motion)
        case shows.ScoresShow():
            kiosk.draw_scores(stage, show, motion)
        case shows.InitialsShow():
            kiosk.draw_initials(stage, show)
        case shows.ClosingShow():
            branding.draw_closing(stage, show)
        case shows.TicketShow():
            prizes.draw_ticket(stage, show, motion)
        case shows.DrawShow():
            prizes.draw_the_draw(stage, show, motion)
        case shows.LobbyShow():
            room.draw_lobby(stage, show)
        case shows.LessonShow():
            room.draw_lesson(stage, show, motion)
        case shows.RankingShow():
            room.draw_ranking(stage, show, motion)
        case shows.MatchShow():
            match.draw_match(stage, show, motion)
        case _:
            assert_never(show)
