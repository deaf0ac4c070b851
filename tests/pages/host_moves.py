"""What can be done on the host's pages, and what one press of it changes."""

from playwright.sync_api import expect

from engine.cards import Side, pile
from firmware.decks.builtin import builtin_deck, topic_titles
from tests.host.http.pages import Class
from tests.pages.user import settle, until
from tests.pages.walker import move
from tests.support.school import eventually
from tests.support.shared_room import report_to


def no_lesson(self):
    return not self.lesson


def has_cards_left(self):
    return self.lesson and self.lesson[0] < 10


class LessonMoves:
    @move(no_lesson)
    def start_a_lesson(self):
        self.send("#start")
        self.lesson, self.projected = (1, 0), None
        yield
        plan = self.teams.plan
        assert (plan.lesson.side, plan.language) == (self.options["side"], self.lesson_language())
        yield from self._show_and_hide_the_code()

    @move(no_lesson)
    def set_the_options(self):
        """No lesson keeps a timer, which would run on the host's real clock."""
        for options in (
            {"deck": "Sums", "side": "yellow", "seconds": "45", "pace": "free"},
            {"side": self.rng.choice(["green", "yellow"]), "pace": "paced", "seconds": "0"},
        ):
            for name, value in options.items():
                if name in ("deck", "seconds"):
                    self.user.choose(self.page.locator(f"#{name}"), value)
                else:
                    self.user.twice(self.page.locator(f"[name={name}][value={value}]"))
            self.options |= options
            yield

    @move(no_lesson)
    def tick_a_topic_and_take_it_back(self):
        self.options["deck"] = f"builtin/{self.language}"
        self.user.choose(self.page.locator("#deck"), self.options["deck"])
        self.picked_language = None
        music = topic_titles(self.language, "main")["music"]
        cards = pile(builtin_deck(self.language).questions, Side(self.options["side"]))
        few = self._say("few_cards", count=sum(card.topic == music for card in cards))
        for control, self.notes_on_topics in ((f"[value={music}]", [few]), ("#all-topics", [])):
            self.user.twice(self.page.locator("#topics summary"))
            self.user.twice(self.page.locator(control))
            yield
        self.options["deck"] = "Sums"  # has no language that the lesson's would follow
        self.user.choose(self.page.locator("#deck"), "Sums")
        yield

    @move(no_lesson)
    def pick_the_lessons_language(self):
        self.picked_language = "de"
        self.user.choose(self.page.locator("#lesson-language"), "de")
        yield

    def _play_a_card(self, press):
        """The first double press only warns that teams are still answering."""
        opened, closed = self.lesson
        press()
        yield
        press()
        expect(self.user.page.locator("#warning")).not_to_be_empty()
        for self.lesson in ((opened, closed + 1), (opened + 1, closed + 1)):
            press()
            self.requests += 1
            yield

    @move(has_cards_left)
    def play_a_card_by_button(self):
        self.page.bring_to_front()  # behind the projector it is not drawn, and may be a card behind
        expect(self.page.locator("#heading")).to_contain_text(f"Card {self.lesson[0]} of")
        return self._play_a_card(lambda: self.user.twice(self.page.locator("#advance")))

    @move(has_cards_left)
    def play_a_card_by_clicker(self):
        key = self.rng.choice(["Space", "ArrowRight", "PageDown"])
        return self._play_a_card(lambda: self.user.key_twice(self.projector, key))

    def _show_and_hide_the_code(self):
        self.send("#project-code")
        self.is_code_projected = True
        yield
        self.user.key_twice(self.projector, "c")
        self.requests += 1
        self.is_code_projected = False
        yield

    @move(lambda self: self.lesson and self.lesson[0] > 2)
    def finish_early(self):
        self.picked = self.teams.plan.lesson.number
        self.send_if_sure("#finish")
        self.lesson, self.projected, self.reports = None, 0, [self.picked, *self.reports]
        yield
        self.send("#put-away")
        self.projected = None
        yield


class RoomMoves:
    @move()
    def close_and_open_joining(self):
        self.send("#close-joining")
        self.code = ""
        yield
        self.send("#new-code")
        self.code = eventually(lambda: self.host.code)
        yield

    @move()
    def rename_a_team(self):
        seat, field = max(self.names), self.page.locator("#teams input").last
        self.typed_names[seat] = f"Owls {self.requests}"
        self.user.type(field, self.typed_names[seat])
        yield
        self.send("[data-kind=handheld] li:last-child input", by="Enter")
        self.names[seat] = self.typed_names.pop(seat)
        yield

    @move(no_lesson)
    def replace_a_team(self):
        self.send_if_sure("[data-kind=handheld] li:last-child .remove")
        del self.names[max(self.names)]
        yield
        self.names[Class(self.school, 1).seats[0]] = "Team 2"
        self.teams.seats = list(self.names)
        yield

    @move(lambda self: len(self.scores) > 1)
    def strike_a_score(self):
        self.send_if_sure("#tables button")
        del self.scores[0]
        self.board.reload()
        yield

    @move()
    def start_a_new_day(self):
        self.send_if_sure("#new-day")
        self.scores = []
        yield
        self.add_scores()
        yield

    @move()
    def close_and_delete_a_day_of_figures(self):
        self.days_reported += 1
        report_to(self.teams, 1, day=self.days_reported, games=3)
        self.scores, self.games = [], ["3"]
        yield
        for link in self.page.locator("#day-downloads a").all():
            self.user.twice(link)
            self.downloads.append(".xlsx" if ".xlsx" in link.get_attribute("href") else ".csv")
        self.send_if_sure("#new-day")
        yield
        for later, games in ((1, "0"), (0, "3")):
            self.user.choose(self.page.locator("#days"), str(self.days_reported + later))
            self.games = [games]
            yield
        self.send_if_sure("#delete-day")
        self.games = []
        yield
        self.add_scores()
        yield

    @move()
    def change_the_language(self):
        for self.language in ("de", "en"):
            self.user.reach(self.page.locator("#language"))
            with self.page.expect_event("load"):  # which leaves nothing to choose again
                self.page.locator("#language").select_option(self.language)
            yield

    @move()
    def log_out_and_in(self):
        code = self.page.locator("#projector-code").text_content()
        self.send("#log-out")
        until(self.page, self.page.locator("#password").is_visible)
        self.is_logged_in = False
        self._reload_the_others()
        yield
        self.leave_by("#other")
        self.user.type(self.page.locator("#password"), code)
        self.send("form button")
        until(self.page, self.page.locator("#stage").is_visible)
        self.user.window.clear_cookies()
        self.page.goto(self.host.url)
        self.leave_by("#play")
        self.page.goto(self.host.url)
        self.user.type(self.page.locator("#password"), self.school.password)
        self.send("form button")
        until(self.page, self.page.locator("#code").is_visible)
        self.is_logged_in = True
        self._reload_the_others()
        yield

    def _reload_the_others(self):
        for page in (self.projector, self.board):
            page.reload()
            settle(page)

    @move()
    def open_the_other_pages(self):
        for link in self.page.locator("header a").all():
            self.user.follow(link).close()
            yield


class ReportMoves:
    @move()
    def pick_and_unfold_a_report(self):
        self.picked = self.rng.choice(self.reports)
        self.user.choose(self.page.locator("#lessons"), str(self.picked))
        yield
        self.user.twice(self.page.locator("#report summary").first)
        self.unfolded ^= {self.picked}
        yield

    @move()
    def download_everything(self):
        for link in self.page.locator("a[download]").all():
            address = link.get_attribute("href")
            self.user.twice(link)
            self.downloads.append(next((e for e in (".xlsx", ".csv") if e in address), ".db"))
            yield

    @move(no_lesson)
    def project_a_report(self):
        for selector, self.projected in (
            ("#report h3 button", 0),
            ("#report td button", 1),
            ("#show-result", 0),
            ("#put-away", None),
        ):
            self.send(selector)
            yield

    @move(lambda self: self.projected is None and len(self.reports) > 1)
    def delete_a_report(self):
        self.send_if_sure("#downloads button")
        self.reports.remove(self.picked)
        self.picked = self.reports[0]
        yield
