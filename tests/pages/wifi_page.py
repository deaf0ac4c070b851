"""The Wi-Fi page: what the handheld should have been asked, and what the forms should hold."""

from playwright.sync_api import expect

from firmware.wifi.wishes import Credentials
from tests.pages.beside_the_decks import BesideTheDecks, is_open
from tests.pages.walker import Model, move
from tests.web.wifi_page.site import wifi_site


class WifiPage(BesideTheDecks, Model):
    headings = (("de", "WLAN"), ("en", "Wi-Fi"))

    """A reload forgets the password, so each move that needs one types it."""

    folder, errors, fewest_moves = "wifi", "[role=alert].problem, #country-note.problem", 15

    def __init__(self, user, servers, folder, monkeypatch):
        super().__init__(user)
        self.site = servers.enter_context(wifi_site(folder))
        self.is_locked, self.country, self.asked = True, "GB", []
        self.picked, self.typed_name, self.heading = [], [], []
        self.page = user.page = user.window.new_page()
        self.page.goto(self.site.address)

    def on_server(self):
        return self.site.wifi.asked, self.asked

    def on_show(self):
        shown = {"#code": [""] * self.is_locked, "#outcome h2": self.heading}
        attempt = self.site.wifi.attempt
        if self.is_locked or (attempt and not attempt.is_over):
            return {self.page: shown | {"#country": []}}
        forms = {"#country": [self.country], "input:checked": self.picked, "#name": self.typed_name}
        return {self.page: shown | forms}

    def press(self, selector):
        self.user.twice(self.page.locator(selector))

    def type(self, selector, text):
        self.user.type(self.page.locator(selector), text)

    def pick(self, name):
        self.press(f"[name=network][value='{name}']")
        self.picked, self.typed_name = [name], []

    def join(self, network, outcome):
        self.press("#join")
        self.asked.append((self.country, network))
        self.heading = [f"Trying “{network.name}”…"]
        yield
        self.site.wifi.finish()
        self.heading = [f"The handheld {outcome} “{network.name}”"]
        yield

    @move(lambda self: self.is_locked)
    def enter_the_code(self):
        self.type("#code", self.site.code)
        self.press("#lock button")
        self.is_locked = False
        yield

    @move(is_open)
    def save_a_country(self):
        self.country = self.rng.choice(["AT", "DE", "IE"])
        self.user.choose(self.page.locator("#country"), self.country)
        yield
        self.press("#save-country")
        self.asked.append((self.country, None))
        yield

    @move(is_open)
    def join_with_a_wrong_password(self):
        self.pick("Home")
        yield
        self.type("#password", "it’s wrong")
        self.press("#reveal")
        expect(self.page.locator("#password")).to_have_attribute("type", "text")
        self.press("#straighten")
        yield from self.join(Credentials("Home", "it's wrong"), "could not join")

    @move(is_open)
    def join_by_name(self):
        self.pick("")
        self.type("#name", "Library")
        self.typed_name = ["Library"]
        yield
        yield from self.join(Credentials("Library"), "has joined")
