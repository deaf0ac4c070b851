"""The room as the pages get it. They are never sent what is right before the class may see it."""

from collections.abc import Set
from typing import Any

from engine.cards import RIGHT_ANSWERS
from engine.lesson import RIGHT_PLACES
from engine.rating import FIRST_SPACE
from engine.scores import ranked
from firmware.base.records import to_plain
from firmware.base.words import ENGLISH, worded
from firmware.decks.tables import table_title
from firmware.host.room.changes import Change, Section
from firmware.host.room.identity import join_key_of, pin_of
from firmware.host.room.labels import labels_of
from firmware.host.room.lesson_record import LessonPlan, LessonRecord, results_folder
from firmware.host.room.room import Room
from firmware.host.room.stored_lessons import newest_plans
from firmware.link.code import host_of, in_groups, room_code
from firmware.link.messages import Role
from firmware.wifi.hotspot import MOST_DEVICES

View = dict[str, Any]


def patch(room: Room, changes: Set[Change], language: str = ENGLISH) -> View:
    """Each key replaces what the page has, except `team`, which changes single teams."""
    view: View = {section: show(room) for section, show in _VIEWS.items() if section in changes}
    if Section.ROOM in changes:
        view[Section.ROOM] = _room(room, language)
    if Section.BOARD in changes:
        view[Section.BOARD] = _board(room, language)
    if Section.TEAMS not in changes:
        seats = [each for each in changes if isinstance(each, int) and each in room.roster.seats]
        view["team"] = [_team(room, seat) for seat in seats]
    return view


def _room(room: Room, language: str) -> View:
    identity, place = room.roster.identity, room.place
    coded, troubles = host_of(identity.code), (room.link_trouble, room.archive.trouble)
    address, key = f"{place.address}:{place.port}", join_key_of(identity)
    view: View = {
        "code": in_groups(shown_code(room)),
        "local": bool(coded and coded[0] == "127.0.0.1"),
        "troubles": [worded(language, each) for each in troubles if each],
        "pin": pin_of(identity),
        "address": address,
        "join_url": key and f"http://{address}/play#{key}",
        "network": {"open": place.is_open, "fixed": place.is_fixed},
        "handhelds_need": worded(language, place.handhelds_need or ""),
        "class": room.classes.current.name,
        "classes": [{"id": each.id, "name": each.name} for each in room.classes.all()],
        "language": room.language,
    }
    if place.is_on_board:
        view["network"]["on_board"] = True
        view["on_board"] = {"deck_page_port": place.deck_page_port, "most_devices": MOST_DEVICES}
    if wifi := place.hotspot:
        view["wifi"] = {"name": wifi.name, "password": wifi.password, "qr": wifi.qr_text}
    return view


def shown_code(room: Room) -> str:
    """What a handheld must press. On a hotspot it opens the Wi-Fi too."""
    code, hotspot = room.roster.identity.code, room.place.hotspot
    return room_code(hotspot.secret, code) if hotspot else code


def _teams(room: Room) -> list[View]:
    return [_team(room, seat) for seat in room.roster.seats]


def _team(room: Room, number: int) -> View:
    seat, record = room.roster.seats[number], room.teaching.current
    view: View = {"seat": number, "name": seat.name, "role": seat.role, "kind": seat.kind}
    view["online"] = room.is_online(number)
    if seat.role is Role.TEAM and room.teaching.handhelds.is_too_old(number):
        view["update"] = "needed" if room.teaching.sits_out(number) else "advised"
    if record and (results := record.results.get(number)) and not room.teaching.sits_out(number):
        plan, cards = record.plan, len(record.lesson.cards)
        # Points for a card that is still open would give its answers away.
        shown = plan.closed if plan.lesson.paced and not plan.ended else cards
        score = results.score(shown)
        ready = results.check(plan.opened) is not None
        view |= {"playing": True, "done": len(results.checks), "ready": ready, "score": score}
        if (ready or plan.ended) and (tier := results.tier(shown)):
            view["tier"] = tier
    return view


def _stage(room: Room) -> View | None:
    teaching = room.teaching
    if not (record := teaching.current):
        return None
    plan = record.plan
    return {
        **_heading(room, plan),
        "step": plan.step,
        "paced": plan.lesson.paced,
        "cards": len(plan.lesson.cards),
        "opened": plan.opened,
        "closed": plan.closed,
        "timer": plan.seconds,
        "left": teaching.timer.seconds_left,
        **track(record),
        "card": _shown_card(room, record),
        **({"ranking": ranking(record)} if plan.ended else {}),
    }


def track(record: LessonRecord) -> View:
    """After an early finish, it is only as long as the cards that were played."""
    played = record.plan.ended and max((t.last_card for t in record.results.values()), default=0)
    cards = played or len(record.lesson.cards)
    return {
        "spaces": cards * RIGHT_ANSWERS,
        "zones": {tier: -(-first * cards // 10) for tier, first in FIRST_SPACE.items()},
    }


def ranking(record: LessonRecord) -> list[View]:
    """From the lesson alone, so that what becomes of the seats afterwards changes nothing."""
    cards = len(record.lesson.cards)
    teams = (team for team in record.results.values() if not team.removed)
    return [
        {
            "seat": team.seat,
            "name": team.name,
            "score": team.score(cards),
            "tier": team.tier(cards),
            "late": team.late_cards,
        }
        for team in ranked(teams, lambda team: team.score(cards))
    ]


def _shown_card(room: Room, record: LessonRecord) -> View | None:
    plan, teaching = record.plan, room.teaching
    if plan.ended:
        return card_view(record, teaching.discussed, True) if teaching.discussed else None
    number = plan.opened if plan.lesson.paced else max(1, plan.closed)
    glimpse = teaching.glimpse if teaching.followed else None
    if glimpse is None or (plan.lesson.paced and glimpse.card != number):
        return card_view(record, number, number <= plan.closed)
    if glimpse.over:
        return None
    revealed = number <= plan.closed if plan.lesson.paced else glimpse.revealed
    view = card_view(record, glimpse.card, revealed, glimpse.slots)
    for answer, place in zip(view["answers"], glimpse.slots, strict=True):
        answer["out"] = place in glimpse.out
    return view | {"followed": True}


def card_view(
    record: LessonRecord, number: int, revealed: bool, order: tuple[int, ...] = ()
) -> View:
    card = record.lesson.cards[number - 1]
    by_text = sorted(card.answers, key=lambda text: (text.casefold(), text))
    places = order or tuple(map(card.answers.index, by_text))
    answers: list[View] = [{"text": card.answers[place]} for place in places]
    view = {"number": number, "text": card.text, "topic": card.topic, "answers": answers}
    if not order:
        view["labels"] = labels_of(card, number, places)
    if not revealed:
        return view
    times_kept = record.times_kept(number)
    for answer, place in zip(answers, places, strict=True):
        answer |= {"right": place in RIGHT_PLACES, "kept": times_kept[place]}
    return view | {
        "revealed": True,
        "fact": card.fact,
        "answered": sum(times_kept) // RIGHT_ANSWERS,
    }


def _board(room: Room, language: str) -> list[View]:
    return [
        {
            "deck": table_title(table.category.deck, language),
            "side": table.category.side,
            "cards": table.cards,
            "entries": [
                {
                    "key": entry.key,
                    "initials": entry.score.initials,
                    "points": entry.score.points,
                    "newest": entry.arrival == room.board.newest,
                }
                for entry in table.entries
            ],
        }
        for table in room.board.tables()
    ]


def _days(room: Room) -> View:
    days = room.kiosks.days
    return {"today": days.today, "played": [to_plain(day) for day in days.played()]}


def lessons(room: Room) -> list[View]:
    return [
        _heading(room, plan)
        | {"teams": len(room.archive.names(results_folder(plan.lesson.number)))}
        | {"topic": plan.topic}
        for plan in newest_plans(room.archive)
    ]


def _heading(room: Room, plan: LessonPlan) -> View:
    return {
        "number": plan.lesson.number,
        "title": plan.lesson.title,
        "side": plan.lesson.side,
        "started": plan.started,
        "ended": plan.ended,
        "class": room.classes.name_of(plan.class_id),
        "language": plan.language,
    }


_VIEWS = {Section.TEAMS: _teams, Section.STAGE: _stage, Section.DAYS: _days}
