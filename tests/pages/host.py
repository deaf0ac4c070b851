"""The host's pages: what the room should hold, and what teacher, projector and scores show."""

from functools import partial

from firmware.base.words import say
from firmware.link.messages import Score
from tests.host.http.pages import Class, allow_opening, changes_sent, logged_in, opened
from tests.host.on_board import SchoolOnBoard
from tests.pages.host_classroom_moves import ClassMoves, JoiningMoves, TeamMoves
from tests.pages.host_moves import LessonMoves, ReportMoves, RoomMoves
from tests.pages.user import run, settle, until
from tests.pages.walker import Model
from tests.support.school import School

CARDS = 10


class Host(LessonMoves, RoomMoves, ReportMoves, ClassMoves, JoiningMoves, TeamMoves, Model):
    folder, errors = "host", ".alarm"

    def __init__(self, user, servers, folder, monkeypatch):
        super().__init__(user)
        monkeypatch.setattr("firmware.host.room.handheld_sessions.SILENCE_SECONDS", 3600)
        allow_opening(monkeypatch)
        self.school = servers.enter_context(School(folder)).open()
        self.school_on_board = partial(SchoolOnBoard, folder / "on board", monkeypatch)
        self.host, self.teams = self.school.host, Class(self.school, 2)
        self.reports = [self.teams.play_lesson() for _ in range(2)][::-1]
        self.picked, self.unfolded = self.reports[0], set()
        self.names, self.typed_names = {1: "Team 1", 2: "Team 2"}, {}
        self.code, self.is_code_projected = self.host.code, False
        self.language, self.is_logged_in = "en", True
        self.options = {"deck": None, "side": "green", "pace": "paced", "seconds": "0"}
        self.notes_on_topics = []
        self.picked_language, self.class_name, self.typed_class = None, "", None
        self.is_network_open = False
        self.others = []
        """The kinds of the teams that have no handheld."""
        self.letters = {}
        """For a paper sheet on show, the keys that are down."""
        self.lesson = None
        """The cards that are opened and closed, while one runs."""
        self.projected = 0
        """A finished lesson's card, 0 for its result, or None."""
        self.scores, self.scores_made = [], 0
        self.days_reported, self.games = 0, []
        """The games that the kiosks' figures show, while they are on show."""
        self.add_scores()

        self.page = user.page = logged_in(user.window, self.host)
        self.projector = opened(user.window, f"{self.host.url}projector")
        self.board = opened(user.window, f"{self.host.url}scores")
        self.sent = changes_sent(user.window)
        self.requests = self.questions = 0

    def add_scores(self):
        for initials in ("ANN", "BOB", "CAT"):
            self.scores_made += 1
            points = 30 - len(self.scores)
            score = Score(
                str(self.scores_made), self.days_reported, initials, points, "", "green", CARDS
            )
            self.teams.say(1, score)
            self.scores.append(initials)

    def lesson_language(self):
        return self.picked_language or self.language

    def send(self, selector, by=None):
        """Presses a control that should send one request."""
        self.user.twice(self.page.locator(selector).first, by)
        self.requests += 1

    def send_if_sure(self, selector):
        """The browser's own box takes one press, so the second falls on the page behind it."""
        self.send(selector)
        assert len(self.page.asked) == self.questions, "the second press could have answered it"
        self.questions += 1
        run(self.page, "holdAnswers")
        until(self.page, lambda: len(self.page.asked) >= self.questions)
        self.page.keyboard.press("Enter")
        run(self.page, "releaseAnswers")

    def leave_by(self, selector):
        """Follows a link in the same tab."""
        link = self.page.locator(selector)
        self.user.reach(link)
        with self.page.expect_event("load"):
            link.dblclick()
        settle(self.page)

    def on_server(self):
        room = self.host.room

        def read():
            plan = room.teaching.running and room.teaching.running.plan
            return {
                "names": {seat.number: seat.name for seat in room.roster.handhelds},
                "others": [s.kind for s in room.roster.seats.values() if s.kind != "handheld"],
                "class_name": room.classes.current.name,
                "is_network_open": room.place.is_open,
                "lesson": plan and (plan.opened, plan.closed),
                "code": self.host.code,
                "scores": [e.score.initials for t in room.board.tables() for e in t.entries],
            }

        lessons = self.school.teacher.ask("GET", "api/lessons")
        real = self.host.call(read) | {
            "reports": [lesson["number"] for lesson in lessons if lesson["ended"]],
            "requests": len(self.sent),
            "questions": len(self.page.asked),
        }
        return real, {name: getattr(self, name) for name in real}

    def on_show(self):
        if not self.is_logged_in:
            return {page: {"#password": [""]} for page in (self.page, self.projector, self.board)}
        return {
            self.page: self._on_teachers_page(),
            self.projector: self._on_projector(),
            self.board: {"h1 [data-say]": [self._say("best_scores")], "li span": self.scores},
        }

    def _say(self, key, **values):
        return say(self.language, f"host.{key}", **values)

    def _on_teachers_page(self):
        options = self.options | {"deck": self.options["deck"] or f"builtin/{self.language}"}
        is_finished, is_typing = self.projected is not None, self.typed_class is not None
        shown_class = self._say("new_class") if is_typing else self.class_name

        def in_form(*values):
            return [] if self.lesson else list(values)

        return {
            "#language": [self.language],
            "#setup select[name], #setup :checked[name]": in_form(*options.values()),
            "#few-cards": in_form(*self.notes_on_topics),
            "#class :checked": in_form(shown_class or self._say("no_class")),
            "#new-class": [self.typed_class] * is_typing,
            "#lesson-language": in_form(self.lesson_language()),
            **{f"{sheet} [aria-pressed=true]": list(keys) for sheet, keys in self.letters.items()},
            "#finish": [self._say("finish")] * bool(self.lesson),
            "#put-away": [self._say("show_code")] * is_finished,
            "#code kbd": list(self.code),
            "[data-kind=handheld] input": list((self.names | self.typed_names).values()),
            "#tables td:first-child": self.scores,
            "#day dl > :first-child dd": self.games,
            "#lessons": [str(self.picked)],
            "#downloads a.primary": [self._say("workbook")],
            "details[open] th:first-child": [self._say("question")]
            * (self.picked in self.unfolded),
        }

    def _language_on_projector(self):
        if self.lesson:
            return self.teams.plan.language
        return self.school.teacher.ask("GET", f"api/lessons/{self.picked}")["language"]

    def _on_projector(self):
        is_lobby = not self.lesson and self.projected is None
        card = self.lesson[0] if self.lesson else self.projected
        language = (card and self._language_on_projector()) or self.language
        return {
            "#progress": [say(language, "host.card_of", n=card, of=CARDS) if card else ""],
            "#join .code kbd": list(self.code) * self.is_code_projected,
            "#stage .code kbd": list(self.code) * is_lobby,
        }
