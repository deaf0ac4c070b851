"""The host's pages in a browser, and a class that needs no handhelds."""

from playwright.sync_api import expect

from firmware.link.messages import Hello, Result, Role
from tests.support.direct_room import LIMITS
from tests.support.school import DECK, PATIENCE

expect.set_options(timeout=PATIENCE * 1000)
RIGHT, ONE_MISTAKE = (4, 5, 6, 7), (0, 5, 6, 7)
SPILLS = """() => [...document.querySelectorAll("body, #stage, .answers, .answers li, .ranking li")]
    .filter((e) => e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2)
    .map((e) => e.outerHTML.slice(0, 60))"""


def opened(window, url):
    """It says yes to every confirmation, and lists them in `asked`."""
    page = window.new_page()
    page.asked = []
    page.on("dialog", lambda dialog: (page.asked.append(dialog.message), dialog.accept()))
    page.goto(url)
    return page


def logged_in(window, host):
    page = opened(window, f"{host.url}#{host.logins.login_key}")
    # While only some style sheets have come, Playwright takes the hidden page for visible.
    expect(page.locator("main:not([hidden]) #joining")).to_be_visible()
    return page


def projector_of(window, host):
    logged_in(window, host).close()
    return opened(window, f"{host.url}projector")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def changes_sent(page):
    """A list that grows by every request that would change something.

    The lesson's language is left out, as the teacher's page also sends that unasked.
    """
    sent = []

    def note(request):
        if request.method != "GET" and not request.url.endswith("/api/language"):
            sent.append(f"{request.method} /{request.url.split('/', 3)[3].partition('?')[0]}")

    page.on("request", note)
    return sent


def allow_opening(monkeypatch):
    """Makes another loopback address stand for the computer's own on the network."""
    monkeypatch.setattr("firmware.host.http.network.computers_address", lambda: "127.0.0.2")


def stop_time(page):
    """From now on the page's time passes only by `page.clock.run_for`. It still draws."""
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.evaluate("window.requestAnimationFrame = (draw) => queueMicrotask(draw); null")


def paper_entries(school, lesson):
    """Each paper team's letters, card by card."""
    return [
        team["out"] for team in school.teacher.ask("GET", f"api/lessons/{lesson}/paper")["teams"]
    ]


class Class:
    """Teams that speak to the room directly."""

    def __init__(self, school, count):
        self.school, self.room = school, school.host.room
        self.seats = school.host.call(lambda: [self.room.roster.add().number for _ in range(count)])
        for seat in self.seats:
            self.say(seat, Hello(Role.TEAM, 0, *LIMITS))

    @property
    def plan(self):
        return self.school.host.call(lambda: self.room.teaching.current.plan)

    @property
    def progress(self):
        """The cards that are opened, and those that are closed."""
        return self.plan.opened, self.plan.closed

    def say(self, seat, message):
        self.school.host.call(lambda: self.room.hear(seat, message, lambda answer: None))

    def check(self, seat, out=RIGHT):
        plan = self.plan
        lesson, card = plan.lesson.number, plan.opened
        self.say(seat, Result(f"{lesson}.{card}", lesson, card, out))

    def all_check(self):
        """The first team is right, and the others make one mistake."""
        for seat in self.seats:
            self.check(seat, RIGHT if seat == self.seats[0] else ONE_MISTAKE)

    def play_lesson(self, cards=1, **options):
        """Returns the report's number."""
        usual = {"deck": DECK.title, "side": "green", "paced": True}
        self.school.teacher.ask("POST", "api/lesson", **usual | options)
        for card in range(cards):
            if card:
                self.school.advance()
            self.all_check()
        self.school.teacher.ask("POST", "api/lesson/finish")
        return self.plan.lesson.number
