"""A pupil at /play, on a small touch screen whose time passes only when they wait."""

from playwright.sync_api import expect

from firmware.host.room.labels import LABELS
from tests.host.http.pages import stop_time
from tests.support.school import PATIENCE, eventually

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
A_MOMENT_MS = 600
"""After this, a second press is meant."""


def allow_any_rate(monkeypatch):
    """On a clock of its own, a page plays faster than any pupil could."""
    monkeypatch.setattr("firmware.host.http.play_feed.MESSAGES_A_SECOND", 10_000)


def wrong_and_right(page):
    """The labels of each, on a card of the school's deck, where the higher numbers are right."""
    numbers = map(int, page.locator("#answers .text").all_text_contents())
    labels = "".join(label for _, label in sorted(zip(numbers, LABELS, strict=True)))
    return labels[:4], labels[4:]


class Pupil:
    def __init__(self, window, url):
        self.window, self.page = window, window.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        if len(window.pages) == 1:  # a window's tabs share their clock
            stop_time(self.page)
        self.url = url

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def open(self, key=""):
        self.page.goto(f"{self.url}play{key and '#'}{key}")
        return self

    def join(self, pin):
        self.wait()
        self["#pin"].fill(pin)
        self["#join button"].tap()
        return self

    def wait(self):
        self.page.clock.run_for(A_MOMENT_MS)

    def wait_until(self, condition):
        eventually(condition, self.wait)

    def reaches(self, phase, card=None):
        expect(self["body"]).to_have_attribute("data-phase", phase)
        if card:
            expect(self["#progress"]).to_contain_text(f" {card} ")
        self.wait()

    def answer(self, label):
        return self[f"#answers [data-button={label}]"]

    def tap(self, labels):
        for label in labels:
            self.answer(label).tap()

    def sees_out(self, labels):
        expect(self["#answers .under-way"]).to_have_count(0)
        expect(self["#answers [aria-pressed=true] .label"]).to_have_text(sorted(labels))

    def check(self, labels):
        self.tap(labels)
        self.sees_out(labels)
        self.wait()
        self["#check"].tap()

    def go_on(self):
        self.wait()
        self["header"].tap()  # Chromium counts taps in one place by the real clock
        self["#go-on"].tap()

    def middle_of(self, control):
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
