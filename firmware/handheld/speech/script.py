"""The words for a screen, from its description. A line is a sentence, and a pause follows it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import SLOTS
from engine.game import MARKERS
from firmware.base.words import say
from firmware.handheld.runtime.screen import ONWARD
from firmware.handheld.speech.signs import in_words, menu_in_words
from firmware.tv.show import (
    Branding,
    CardShow,
    ClosingShow,
    InitialsShow,
    InvitationShow,
    Labels,
    MatchShow,
    MenuShow,
    PrivateShow,
    RatingShow,
    RevealShow,
    ScoresShow,
    Show,
    TicketShow,
)


class Sight(NamedTuple):
    """All that speech knows of a screen."""

    language: str
    show: Show
    labels: Labels
    drawn: Sequence[str] = ()
    """The display's texts, for a kind of show that has no words here."""

    @property
    def card(self) -> CardShow | None:
        show = self.show.card if isinstance(self.show, RevealShow) else self.show
        return show if isinstance(show, CardShow) else None

    @property
    def is_shut(self) -> bool:
        return isinstance(self.show, RevealShow) and self.show.is_shut

    def has_the_card_of(self, other: "Sight") -> bool:
        own, others = self.card, other.card
        return bool(own and others and (own.number, own.answers) == (others.number, others.answers))


def everything(sight: Sight) -> list[str]:
    return [*_content(sight), *prompt(sight)]


def news(before: Sight, now: Sight) -> list[str]:
    """What has changed on one menu, or on one card."""
    markers = []
    if isinstance(before.show, CardShow) and isinstance(now.show, CardShow):
        markers = _markers(before.show.out, now)
        same = before.show._replace(out=now.show.out, seconds_left=now.show.seconds_left)
        before = before._replace(show=same)
    known = everything(before)
    return markers + [line for line in everything(now) if line not in known]


def prompt(sight: Sight) -> list[str]:
    """What can be pressed: the choices, or else the hint."""
    language, show = sight.language, sight.show
    if sight.is_shut:
        return []
    buttons: dict[str, int] = {}
    for button, label in sight.labels:
        if label != str(button) and (label not in buttons or button == ONWARD):  # not a keypad's
            buttons[label] = button
    choices = {button: menu_in_words(label, language) for label, button in buttons.items()}
    lines = [say(language, "speech.button", button=b, text=text) for b, text in choices.items()]
    if isinstance(show, MenuShow) and show.card and choices.get(ONWARD) == _play_on(language):
        return [say(language, "speech.play_on"), *lines[:-1]]
    if lines or not sight.card:
        return lines
    is_looking_back = isinstance(show, RevealShow) and show.at_rest and not show.card.hint
    return menu_lines(
        [say(language, "speech.turn") if is_looking_back else sight.card.hint], language
    )


def menu_lines(texts: Iterable[str], language: str) -> list[str]:
    """A line that begins with a small letter was only broken to fit the display."""
    lines = (line for text in texts for line in re.sub(r"\n(?=[a-zäöü])", " ", text).splitlines())
    return list(filter(None, (menu_in_words(line, language) for line in lines)))


def is_worded(show: Show) -> bool:
    kinds = PrivateShow, MenuShow, CardShow, RevealShow, RatingShow, ClosingShow, TicketShow
    return isinstance(show, (*kinds, InvitationShow, ScoresShow, InitialsShow, MatchShow))


def _content(sight: Sight) -> list[str]:
    language = sight.language
    match show := sight.show:
        case PrivateShow():
            return [say(language, "speech.private")]
        case CardShow():
            return _question(show, language) + _answers(show, sight)
        case RevealShow():
            return _question(show.card, language) + _outcome(show, language)
        case MenuShow():
            texts = [show.heading]
        case RatingShow():
            whose = show.bird.name if show.bird else ""
            points = say(language, "speech.rating", score=show.score, of=len(show.tiers) - 1)
            verdict = say(language, f"result.{show.tier}")
            texts = [whose, points, verdict, show.place, show.stall.name]
        case MatchShow():
            scores = (say(language, "match.points", name=b.name, count=b.score) for b in show.birds)
            texts = [show.heading, show.turn.note if show.turn else "", *scores]
        case InvitationShow():
            question, _, press = say(language, "kiosk.invite").partition("\n")
            texts = [show.stall.name, show.stall.invitation or question, show.prize, press]
        case ClosingShow():
            texts = [show.stall.name, show.stall.closing, _link(show.stall, language)]
        case TicketShow():
            ticket = say(language, "kiosk.spoken_ticket", number=show.number)
            advice = show.note or say(language, "kiosk.ticket_open")
            texts = [say(language, "kiosk.won"), ticket, advice]
        case InitialsShow():
            initials = " ".join(show.initials.strip())
            texts = [say(language, "kiosk.initials", place=show.place, initials=initials)]
        case ScoresShow():
            texts = [*_best_scores(show), show.hint]
        case _:
            texts = [text for text in sight.drawn if text not in dict(sight.labels).values()]
    return menu_lines(texts, language)


def _question(card: CardShow, language: str) -> list[str]:
    lines = [say(language, "speech.card", number=card.number, of=card.cards)] if card.number else []
    if card.seconds_left:
        lines.append(say(language, "speech.seconds", count=round(card.seconds_left)))
    return lines + card_lines(card.text, language)


def _answers(card: CardShow, sight: Sight) -> list[str]:
    """Only those that the buttons can cover now: all, the one on a walk's page, or none."""
    language = sight.language

    def line(key: str, slot: int) -> str:
        said = say(language, key, button=slot, text=_answer(card, slot, language))
        return f"{said}, {say(language, 'play.spoken_covered')}" if slot in card.out else said

    if sight.labels:
        return [line("speech.answer", card.pointed)] if card.pointed else []
    if card.hint == say(language, "play.press"):
        return []
    lines = [line("speech.button", slot) for slot in SLOTS]
    is_first = card.number == 1 and not card.out
    return [*lines, say(language, "speech.again")] if is_first else lines


def _markers(before: frozenset[int], now: Sight) -> list[str]:
    card, language = now.card, now.language
    if not card or card.out == before:
        return []
    lines = [
        say(language, key, button=slot, text=_answer(card, slot, language))
        for key, slots in (("speech.lifted", before - card.out), ("speech.laid", card.out - before))
        for slot in sorted(slots)
    ]
    if len(card.out) == MARKERS:
        kept = ", ".join(str(slot) for slot in SLOTS if slot not in card.out)
        lines.append(say(language, "speech.kept", slots=kept))
    return lines


def _outcome(reveal: RevealShow, language: str) -> list[str]:
    if reveal.is_shut:
        return []
    card = reveal.card
    lines = [say(language, "speech.gain", count=reveal.gain), say(language, "speech.right_ones")]
    for slot in sorted(reveal.right):
        answer = _answer(card, slot, language)
        lines.append(say(language, "speech.missed", text=answer) if slot in card.out else answer)
    total = [say(language, "speech.total", count=card.score)] if card.number else []
    return lines + card_lines(reveal.fact, language) + total


def _best_scores(show: ScoresShow) -> Iterable[str]:
    for table in show.tables[:1]:
        yield table.title
        for place, row in enumerate(table.rows, start=1):
            name = ", ".join(row.initials.strip())
            yield say(show.language, "speech.place", place=place, name=name, count=row.points)
        if len({row.points for row in table.rows}) < len(table.rows):
            yield say(show.language, "kiosk.ties")


def _link(stall: Branding, language: str) -> str:
    """An address is no use to the ear."""
    return say(language, "kiosk.spoken_link") if stall.link else ""


def _answer(card: CardShow, slot: int, language: str) -> str:
    answer = card.answers[slot - 1]
    return ", ".join(card_lines(answer, language)) or answer.strip("[]")


def card_lines(text: str, language: str) -> list[str]:
    return list(filter(None, (in_words(line, language) for line in text.splitlines())))


def _play_on(language: str) -> str:
    return say(language, "play.play_on")
