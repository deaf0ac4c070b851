"""A team's phone in a lesson at its own pace: what the room should hold, and what it shows."""

from tests.host.http.pages import opened
from tests.host.http.phone_page import allow_any_rate, wrong_and_right
from tests.pages.walker import Model, move
from tests.support.phone import room_seen_by
from tests.support.school import School


def is_answering(model):
    return model.has_joined and not model.is_revealed


class PhonePage(Model):
    folder, errors = "play", "#lost, #refusal, .hint"

    def __init__(self, user, servers, folder, monkeypatch):
        super().__init__(user)
        allow_any_rate(monkeypatch)
        self.school = servers.enter_context(School(folder)).open()
        self.pin = room_seen_by(self.school.teacher)["pin"]
        self.has_joined, self.is_revealed = False, False
        self.card, self.out, self.points = 1, set(), []
        self.page = user.page = opened(user.window, f"{self.school.host.url}play")

    def press(self, selector):
        self.user.twice(self.page.locator(selector))

    def toggle(self, labels):
        for label in labels:
            self.press(f"[data-button={label}]")
            self.out ^= {label}

    @move(when=lambda model: not model.has_joined)
    def join(self):
        self.user.type(self.page.locator("#pin"), self.pin)
        self.press("#join button")
        self.page.locator("#team").wait_for()
        self.school.teacher.start(paced=False)
        self.has_joined = True
        yield

    @move(when=is_answering)
    def answer_with_a_change_of_mind(self):
        wrong, right = wrong_and_right(self.page)
        first, second = self.rng.sample([wrong, right], 2)
        self.toggle(first)
        yield
        self.toggle(first + second)
        yield
        self.press("#check")
        self.is_revealed = True
        self.points.append(len(set(right) - self.out))
        yield

    @move(when=is_answering)
    def scroll_down_on_a_low_screen(self):
        size, more = self.page.viewport_size, self.page.locator("#below")
        self.page.set_viewport_size({"width": 320, "height": 330})
        self.page.evaluate("scrollTo(0, 0)")
        more.wait_for()
        self.user.reach(more)
        box = more.bounding_box()  # a locator's click would scroll first, and so put it away
        self.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        more.wait_for(state="hidden")
        self.page.set_viewport_size(size)
        yield

    @move(when=lambda model: model.is_revealed)
    def go_on(self):
        self.press("#go-on")
        self.card, self.out, self.is_revealed = self.card + 1, set(), False
        yield

    @move(when=lambda model: model.has_joined)
    def think_better_of_a_hand_over(self):
        self.press("#take-over")
        self.press("#back")
        yield

    def on_server(self):
        if not self.has_joined:
            return len(self.school.host.room.roster.seats), 0
        return list(self.school.teacher.points().values()), [self.points]

    def on_show(self):
        if not self.has_joined:
            return {self.page: {"#pin": [""]}}
        wanted = {
            "#progress": [f"Card {self.card} of 10"],
            "[aria-pressed=true] .label": sorted(self.out),
            "#go-on": ["Go on"] * self.is_revealed,
            "#score": [str(sum(self.points))],
        }
        return {self.page: wanted}
