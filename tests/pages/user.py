"""Someone who presses everything twice, in a browser whose time passes only when they say so."""

from pathlib import Path

from playwright.sync_api import Error

from tests.support.school import PATIENCE, eventually

LONGEST_GAP_MS = 150
A_WHILE_MS = 1000
"""After this, a press is meant."""
REACH = """async (control, ms) => await watch.isQuietAfter(ms) && control.isConnected
    && !control.matches(":disabled, [aria-disabled=true]")
    && [watch.nameOf(control), control.localName]"""


def run(page, call, argument=None):
    """Calls into watch.js. None while the page is being replaced by another."""
    try:
        return page.evaluate(f"argument => window.watch?.{call}(argument)", argument)
    except Error as error:
        if "context was destroyed" not in error.message:
            raise
        return None


def settle(page, ms=0):
    """Lets that much time pass, and waits for the server's answers."""
    eventually(lambda: run(page, "isQuietAfter", ms))


def until(page, condition):
    """Lets the page's time pass until the condition holds."""
    return eventually(condition, lambda: run(page, "pass", A_WHILE_MS))


class User:
    def __init__(self, window, rng):
        self.window, self.rng = window, rng
        self.seen, self.pressed, self.downloads, self.script_errors = set(), set(), [], []
        self.page = None
        """The tab that was last used."""
        window.set_default_timeout(PATIENCE * 1000)
        window.add_init_script(path=Path(__file__).with_name("watch.js"))
        window.on("console", self._note_control)
        window.on("weberror", lambda failure: self.script_errors.append(failure.error))
        window.on("page", self._note_downloads)

    def reach(self, control):
        """Waits until it takes a press that is meant, counts it as pressed, and returns its tag."""
        self.page = control.page
        name, tag = eventually(lambda: control.evaluate(REACH, A_WHILE_MS))
        self.pressed.add(name)
        return tag

    def twice(self, control, by=None):
        """The second press lands on whatever is there by then."""
        keys = {"a": ["Enter"], "input": ["Space"]}.get(self.reach(control), ["Enter", "Space"])
        by = by or self.rng.choice(["mouse", *keys])
        if by != "mouse":
            control.focus()
            return self.key_twice(self.page, by)
        mouse = self.page.mouse
        return self._double(
            control.click, lambda: (mouse.down(click_count=2), mouse.up(click_count=2))
        )

    def key_twice(self, page, key):
        self.page = page
        settle(page, A_WHILE_MS)
        self._double(lambda: page.keyboard.press(key), lambda: page.keyboard.press(key))

    def type(self, field, text):
        self.reach(field)
        field.fill(text)

    def choose(self, menu, value):
        for _ in range(2):
            self.reach(menu)
            menu.select_option(value)

    def follow(self, link):
        """Returns the tab that the link opens. A second tab would stay, and fail the walk."""
        with self.window.expect_page() as opened:
            self.twice(link)
        opened.value.wait_for_url(lambda url: url.startswith("http"))
        settle(opened.value)
        return opened.value

    def _double(self, first, second):
        """The server answers either before the second press, or after it."""
        page, is_slow = self.page, self.rng.random() < 0.3
        if is_slow:
            run(page, "holdAnswers")
        first()
        if not is_slow:
            settle(page)
        run(page, "pass", self.rng.randint(0, LONGEST_GAP_MS))
        second()
        run(page, "releaseAnswers")

    def _note_control(self, message):
        if message.text.startswith("control: "):
            self.seen.add(message.text.removeprefix("control: "))

    def _note_downloads(self, page):
        page.on(
            "download", lambda file: self.downloads.append(Path(file.suggested_filename).suffix)
        )
