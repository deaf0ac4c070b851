"""The deck page's two locks, and its links: to the pages beside it, and to the handheld."""

from playwright.sync_api import expect

from tests.pages.deck_moves import has_decks, is_open
from tests.pages.walker import move
from tests.web.deck_page.teacher import as_cells
from tests.web.wifi_page.site import wifi_site


class LockMoves:
    @move(lambda self: self.is_locked)
    def enter_the_code(self):
        self.type("#code", "".join(map(str, self.kiosk.handheld.config.kiosk.code)))
        self.press("#lock button")
        self.requests += 1
        self.is_locked = False
        yield

    def _go_to_the_handheld(self, link):
        tab = self.user.follow(self.page.locator(link))
        expect(tab.locator(".handheld")).to_be_visible()
        tab.close()
        self.page.reload()  # a kiosk on show locks the decks
        self.is_locked = True
        yield

    @move(is_open)
    def go_to_the_handheld(self):
        return self._go_to_the_handheld("#to-handheld")

    @move(has_decks)
    def try_a_deck_on_the_handheld(self):
        self.press("#installed [aria-label^=Try]")
        self.requests += 1
        return self._go_to_the_handheld("#notice a")

    @move(is_open)
    def go_to_the_wifi_page(self):
        """Only a handheld's own server has one. Another name keeps its cookie from the kiosk's."""
        tab = self.user.window.new_page()
        with wifi_site(self.folder_for_wifi) as site:
            tab.goto(f"http://localhost:{site.port}/decks/#{site.code}")
            expect(tab.locator("#paste")).to_be_visible()
            self.user.twice(tab.locator("#to-wifi"))
            expect(tab.locator("#country")).to_be_visible()
            tab.close()
        self.user.page = self.page
        yield

    @move(is_open)
    def go_to_the_stall(self):
        tab = self.user.window.new_page()
        tab.goto(self.page.url)
        self.user.twice(tab.get_by_role("link", name="Your stall"))
        expect(tab.locator("h1")).to_have_text("four-of-eight · Stall")
        tab.close()
        self.user.page = self.page
        yield

    @move(is_open)
    def log_in_again_on_a_host(self):
        """Only there can a login run out."""
        host, user = self.school.host, self.user
        requests, tab = user.window.request, user.window.new_page()
        requests.post(f"{host.url}api/login", data={"password": self.school.password})
        tab.goto(f"{host.url}decks/")
        user.type(tab.locator("#paste"), "")
        requests.delete(f"{host.url}api/login")
        user.type(tab.locator("#paste"), typed := as_cells(self.new_rows()))
        user.follow(tab.locator("#logged-out a")).close()
        requests.post(f"{host.url}api/login", data={"password": self.school.password})
        user.twice(tab.locator("#logged-in"))
        expect(tab.locator("#rows li")).to_have_count(10)
        tab.reload()
        expect(tab.locator("#paste")).to_have_value(typed)
        tab.close()
        user.page = self.page
        yield
