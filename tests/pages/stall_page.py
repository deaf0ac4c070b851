"""The stall's page: what the handheld should have saved, and what the form should hold."""

from firmware.web.stall_page.form import NO_DECK
from tests.host.http.pages import changes_sent
from tests.pages.beside_the_decks import BesideTheDecks, is_open
from tests.pages.stall_days import DayMoves
from tests.pages.walker import Model, move
from tests.web.stall_page.site import a_logo, stall_site

TEXTS = ("name", "invitation.en", "closing.en", "invitation.de", "closing.de")
SAVES = ("POST /stall/api/setup", "POST /stall/api/logo")


def selector_of(name):
    return f"#{name.replace('.', '-')}"


class StallPage(DayMoves, BesideTheDecks, Model):
    headings = (("de", "Stand"), ("en", "Stall"))

    folder = "stall"
    errors = "#notice.failed, [role=alert].problem"

    def __init__(self, user, servers, folder, monkeypatch):
        super().__init__(user)
        self.site = servers.enter_context(stall_site(folder))
        self.site.log_in()
        self.begin_days()
        self.saved = dict.fromkeys((*TEXTS, "link", "points", "each_day", "deck.en", "deck.de"), "")
        self.saved["left"], self.typed = "0", {}
        self.is_locked, self.has_logo, self.saves, self.words_made = True, False, 0, 0
        self.page = user.page = user.window.new_page()
        self.sent = changes_sent(self.page)
        self.page.goto(self.site.address)

    def on_server(self):
        state, saves = self.site.state, sum(request in SAVES for request in self.sent)
        real = state["fields"], bool(state["logo"]["version"]), saves, self.days_on_server()
        return real, (self.saved, self.has_logo, self.saves, self.days)

    def on_show(self):
        if self.is_locked:
            return {self.page: {"#code": [""], "#name": []}}
        shown = {selector_of(name): [text] for name, text in (self.saved | self.typed).items()}
        shown["#save-status"] = ["Not saved yet" if self.typed else "All is saved."]
        shown["#logo-shown img"] = [""] * self.has_logo
        return {self.page: shown | self.days_on_show() | {"#confirm-question": []}}

    def press(self, selector):
        self.user.twice(self.page.locator(selector))

    def answer(self, name):
        self.user.twice(self.page.locator("#confirm").get_by_role("button", name=name))

    def type(self, name, text):
        self.user.type(self.page.locator(selector_of(name)), text)
        self.typed[name] = text

    def new_word(self):
        self.words_made += 1
        return f"w{self.words_made}"

    def save(self):
        self.press("#save")
        self.saved, self.typed, self.saves = self.saved | self.typed, {}, self.saves + 1

    @move(lambda self: self.is_locked)
    def enter_the_code(self):
        self.user.type(self.page.locator("#code"), self.site.code)
        self.press("#lock button")
        self.is_locked = False
        yield

    @move(is_open)
    def write_the_texts(self):
        for name in TEXTS:
            self.type(name, self.new_word())
        self.type("link", f"https://example.org/{self.new_word()}")
        yield
        self.save()
        yield

    @move(is_open)
    def offer_prizes(self):
        for name in ("points", "left", "each_day"):
            self.type(name, self.rng.choice(sorted({"7", "12", "20"} - {self.saved[name]})))
        yield
        self.save()
        yield

    @move(lambda self: is_open(self) and self.saved["closing.de"])
    def switch_german_off_and_on(self):
        for deck in (NO_DECK, ""):
            self.user.choose(self.page.locator("#deck-de"), deck)
            self.typed["deck.de"] = deck
            yield
            self.save()
            yield

    @move(is_open)
    def pick_another_deck_and_go_back(self):
        for deck in ("builtin/junior", ""):
            self.user.choose(self.page.locator("#deck-en"), deck)
            self.typed["deck.en"] = deck
            yield
            self.save()
            self.saved["deck.de"] = deck
            yield

    @move(is_open)
    def discard_a_draft(self):
        self.type("name", self.new_word())
        self.press("#discard")
        self.answer("Cancel")
        yield
        self.press("#discard")
        self.answer("Discard")
        self.typed = {}
        yield

    @move(is_open)
    def choose_a_logo(self):
        with self.page.expect_file_chooser() as chooser:
            self.press("#choose-logo")
        self.user.reach(self.page.locator("#logo-file"))
        chooser.value.set_files({"name": "logo.png", "mimeType": "image/png", "buffer": a_logo()})
        self.has_logo, self.saves = True, self.saves + 1
        yield

    @move(lambda self: self.has_logo)
    def remove_the_logo(self):
        self.press("#remove-logo")
        self.answer("Remove")
        self.has_logo = False
        yield

    @move(is_open)
    def jump_to_each_part(self):
        for link in self.page.locator("#jumps a").all():
            self.user.twice(link)
            assert self.page.url.endswith(link.get_attribute("href"))
        yield
