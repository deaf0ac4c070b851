"""A team's way through a lesson: each arrow of the diagram, then any order of events."""

from dataclasses import replace
from math import inf
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import SLOTS, Side
from engine.lesson import Phase, Progress, deal_lesson
from engine.lesson_events import (
    Check,
    GoOn,
    Heard,
    Interrupt,
    Leave,
    LinkLost,
    PlayAlone,
    Save,
    SendGlimpse,
    SendResult,
    Toggle,
)
from engine.lesson_moves import step
from tests.support.cards import question

CARDS = 3
PERFECT = (4, 5, 6, 7)
PACED = [Progress(n + 1, n // 2 + 1, (n + 1) // 2) for n in range(2 * CARDS)]
"""Card 1 opens, card 1 closes, card 2 opens, and so on."""
SUITS = {
    Toggle: (Phase.ANSWERING, Phase.LATE),
    Check: (Phase.ANSWERING, Phase.LATE),
    PlayAlone: (Phase.WAITING, Phase.CHECKED),
    Leave: (Phase.OVER,),
}


class Team:
    def __init__(self, paced=True, seed=1):
        questions = [question(number) for number in range(CARDS)]
        self.lesson, self.effects = deal_lesson(questions, Side.GREEN, paced, Random(seed)), []
        self.do(GoOn())

    def do(self, *events):
        """Returns the phase after the last event, whose effects are kept."""
        for event in events:
            self.lesson, self.effects = step(self.lesson, event)
        return self.lesson.phase

    def hear(self, *steps):
        return self.do(*(Heard(PACED[number]) for number in steps))

    def cover(self, places=PERFECT):
        return self.do(*map(Toggle, self.lesson.slots_of(self.lesson.done, places)))


def test_a_paced_card_is_answered_checked_and_revealed_only_when_it_closes():
    team = Team()
    assert team.lesson.phase is Phase.WAITING
    assert (team.hear(0), team.effects) == (Phase.ANSWERING, [Save(), Interrupt()])
    assert (team.cover((0, 5, 6, 7)), team.effects) == (Phase.ANSWERING, [Save(urgent=False)])
    assert team.do(Check()) is Phase.CHECKED
    assert team.effects == [SendResult(1, (0, 5, 6, 7)), Save()]
    assert (team.do(GoOn()), team.lesson.shown_score) == (Phase.CHECKED, 0)
    assert (team.hear(1), team.lesson.shown_score) == (Phase.REVEALED, 3)
    assert team.do(GoOn()) is Phase.WAITING


def test_the_next_card_interrupts_the_reveal():
    team = Team()
    team.hear(0, 1)
    assert (team.hear(2), team.effects) == (Phase.ANSWERING, [Save(), Interrupt()])


@pytest.mark.parametrize(
    ("covered", "phase", "sent", "score"),
    [(PERFECT, Phase.REVEALED, PERFECT, 4), (PERFECT[:3], Phase.TIMED_OUT, (), 0)],
)
def test_when_a_card_closes_four_markers_count_and_fewer_win_nothing(covered, phase, sent, score):
    team = Team()
    team.hear(0)
    team.cover(covered)
    assert (team.hear(1), team.lesson.game.score) == (phase, score)
    assert team.effects == [SendResult(1, sent), Save(), Interrupt()]


def test_a_team_that_was_away_plays_its_card_late_and_undisturbed():
    team = Team()
    team.hear(0)
    team.do(LinkLost())
    assert (team.hear(2), team.effects) == (Phase.LATE, [Save()])
    team.cover()
    assert team.do(Check()) is Phase.REVEALED
    assert team.do(GoOn()) is Phase.ANSWERING


def test_cards_that_closed_unseen_are_passed_over_and_left_out_of_the_rating():
    team = Team()
    assert (team.hear(4), team.effects) == (Phase.ANSWERING, [Save(), Interrupt()])
    assert (team.lesson.done, team.lesson.missed) == (2, (0, 1))
    team.cover()
    team.hear(5)
    team.do(GoOn())
    assert (team.lesson.has_rating, team.lesson.rated_game.gains) == (True, (4,))


@pytest.mark.parametrize(("covered", "sent"), [(PERFECT, [SendResult(1, PERFECT)]), ((4,), [])])
def test_finishing_early_counts_four_markers_and_times_nobody_out(covered, sent):
    team = Team()
    team.hear(0)
    team.cover(covered)
    team.do(Heard(Progress(9, 1, 1, ended=True)))
    assert team.effects == [*sent, Save(), Interrupt()]


def test_only_a_team_without_a_link_may_stop_waiting():
    team = Team()
    team.hear(0)
    team.cover()
    assert team.do(Check(), PlayAlone()) is Phase.CHECKED
    assert team.do(LinkLost(), PlayAlone()) is Phase.REVEALED
    assert team.do(GoOn()) is Phase.ANSWERING


def test_a_result_that_only_the_host_has_is_taken_over_and_not_sent_again():
    team = Team(paced=False)
    team.do(Heard(Progress(1, CARDS)), Toggle(1))
    assert team.do(Heard(Progress(1, CARDS), (PERFECT,))) is Phase.REVEALED
    assert (team.lesson.game.gains, team.effects) == ((4,), [Save(), Interrupt()])
    assert not team.lesson.game.out
    team.do(Heard(Progress(1, CARDS), (PERFECT,) * (CARDS + 1)))
    assert team.lesson.game.gains == (4,) * CARDS


def test_the_end_of_the_lesson_reveals_a_checked_card():
    team = Team()
    team.hear(0)
    team.cover()
    assert team.do(Check(), Heard(Progress(9, ended=True))) is Phase.REVEALED


def test_a_whole_lesson_ends_in_a_rating_and_a_shortened_one_without():
    team, cut_short = Team(paced=False), Team(paced=False)
    for _ in range(CARDS):
        team.cover()
        team.do(Check(), GoOn())
    cut_short.do(Heard(Progress(9, ended=True)))
    assert (team.lesson.phase, team.lesson.has_rating) == (Phase.OVER, True)
    assert (cut_short.lesson.phase, cut_short.lesson.has_rating) == (Phase.OVER, False)
    team.do(Leave())
    assert (team.lesson.has_rating, team.effects) == (False, [Save()])


def test_a_followed_team_shows_the_projector_every_marker():
    team = Team()
    team.do(Heard(replace(PACED[0], followed=True)), Toggle(1))
    assert team.effects == [Save(urgent=False), SendGlimpse()]


def test_a_delayed_repeat_does_not_set_the_countdown_back():
    team = Team()
    team.do(Heard(PACED[0], time_up_at=30), Heard(PACED[0], time_up_at=39))
    assert team.lesson.time_up_at == 30
    team.hear(1)
    assert team.lesson.time_up_at == inf


class Network:
    """The host's messages, each of which may be delivered at any later time, and any number of
    times. The host takes the team's first result for a card, as the real one does."""

    def __init__(self, paced):
        free = [Progress(n + 1, CARDS, n) for n in range(CARDS + 1)]
        self.paced, self.script = paced, iter(PACED if paced else free)
        self.progress, self.said, self.results = Progress(), [], []
        self.advance()

    def advance(self, finish=False):
        last = self.progress
        if not last.ended:
            ending = Progress(last.step + 1, last.opened, last.opened, ended=True)
            self.progress = ending if finish else next(self.script, ending)
        self.repeat()

    def repeat(self):
        self.said.append(Heard(self.progress, tuple(self.results)))


def events(rng, team, host):
    """What a team, its teacher and a bad network may do next."""
    kind = rng.choices(["press", "cover", "teacher", "old", "new", "link"], [6, 4, 2, 4, 5, 1])[0]
    if kind == "press":
        return [rng.choice([Toggle(rng.randint(0, 9)), Check(), GoOn(), PlayAlone(), Leave()])]
    if kind == "cover":
        return [*map(Toggle, team.lesson.game.out ^ set(rng.sample(SLOTS, 4))), Check()]
    if kind == "teacher":
        host.advance(finish=rng.random() < 0.05)
        return []
    if kind == "link":
        return [LinkLost()]
    host.repeat()
    return [rng.choice(host.said) if kind == "old" else host.said[-1]] * rng.randint(1, 2)


def play_at_random(seed, paced):
    """Yields each state, the event, and what came of it.

    The power may go between sending a result and saving it. The host's next message then comes
    before the team can press anything.
    """
    rng, team, host = Random(seed), Team(paced, seed), Network(paced)
    saved = team.lesson
    for _ in range(80):
        for event in events(rng, team, host):
            before = team.lesson
            team.do(event)
            for effect in team.effects:
                if isinstance(effect, SendResult):
                    assert effect.card > len(host.results), "each card once, and in order"
                    passed_over = effect.card - 1 - len(host.results)
                    host.results += [*[()] * passed_over, effect.out]
            yield before, event, team.lesson, team.effects, host
            if team.effects and rng.random() < 0.05:
                forgotten = {"phase": Phase.WAITING, "is_live": False, "plays_alone": False}
                team.lesson = replace(saved, **forgotten)
                host.repeat()
                team.do(GoOn(), host.said[-1])
                saved = team.lesson
            elif Save() in team.effects:
                saved = team.lesson


@settings(max_examples=150)
@given(seed=st.integers(0, 2**32), paced=st.booleans())
def test_repeated_late_and_reordered_messages_lose_nothing_and_show_nothing_early(seed, paced):
    for before, event, after, effects, host in play_at_random(seed, paced):
        assert after.game.checked[: before.done] == before.game.checked
        assert after.progress.step >= before.progress.step
        assert before.revealed <= after.revealed <= after.done
        results = host.results + [()] * (after.done - len(host.results))
        assert after.game.gains == tuple(sum(a >= 4 for a in out) for out in results)
        assert all(index < host.progress.closed for index in after.missed)
        empty = tuple(index for index, out in enumerate(results) if not out)
        assert paced or empty == after.missed, "only the teacher's pace times a team out"
        if after.is_answering and after.done != before.done:
            assert after.done >= after.progress.closed, "no card is dealt after its reveal"
        if (after.game.checked, after.revealed) != (before.game.checked, before.revealed):
            assert Save() in effects
        if paced and not after.plays_alone:
            if after.revealed > before.revealed:
                assert after.revealed <= host.progress.closed or host.progress.ended
            if after.is_answering and not before.is_answering:
                assert after.done < host.progress.opened
        if before.phase is Phase.OVER:
            assert after.phase is Phase.OVER
        if before.phase not in SUITS.get(type(event), Phase):
            assert (after, effects) == (before, [])
        if isinstance(event, Heard) and event.progress.step < before.progress.step:
            assert (after, effects) == (before, [])
        elif isinstance(event, Heard):
            assert_has_caught_up(before, event, after, effects)


def assert_has_caught_up(before, heard, after, effects):
    progress = heard.progress
    assert step(after, heard) == (after, []), "a repeat changes nothing"
    assert not after.plays_alone
    assert not (after.phase is Phase.WAITING and after.done < progress.opened)
    assert not (after.phase is Phase.CHECKED and after.done <= progress.closed)
    if after.phase is not before.phase and not (before.is_answering and after.is_answering):
        assert Interrupt() in effects
    if progress.ended and not before.progress.ended:
        assert step(after, GoOn())[0].phase is Phase.OVER


def test_the_random_lessons_reach_every_phase():
    runs = (play_at_random(seed, paced=True) for seed in range(20))
    assert {after.phase for run in runs for _, _, after, _, _ in run} == set(Phase)
