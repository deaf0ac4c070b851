"""The moves of a page that shares the deck page's login and header."""

from playwright.sync_api import expect

from tests.pages.user import settle
from tests.pages.walker import move


def is_open(model):
    return not model.is_locked


class BesideTheDecks:
    """The page gives its `headings`, each after its language."""

    @move(is_open)
    def change_the_language(self):
        for language, heading in self.headings:
            self.user.reach(menu := self.page.locator("#page-language"))
            menu.select_option(language)
            expect(self.page.locator("h1")).to_contain_text(heading)
        yield

    @move(is_open)
    def go_to_the_decks(self):
        self.press("#to-decks")
        self.page.wait_for_url("**/decks/")
        settle(self.page)
        self.page.go_back()
        yield
