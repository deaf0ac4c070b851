"""Bringing, installing and using decks on the deck page."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.decks.files import as_text
from tests.pages.deck_editing import has_draft
from tests.pages.deck_model import Deck
from tests.pages.user import settle
from tests.pages.walker import move
from tests.support.school import eventually


def is_open(self):
    return not self.is_locked


def has_decks(self):
    return is_open(self) and self.installed


class DraftMoves:
    def _give_a_name(self, title=None):
        self.change(title=title or self.new_word())
        self.type("#title", self.draft.title)

    @move(is_open)
    def paste_a_long_list_and_discard_it(self):
        self.paste(self.new_rows(200))
        yield
        self.press("#more")
        expect(self.page.locator("#cards li")).to_have_count(24)
        self.press("#discard")
        self.answer("Cancel")
        yield
        self.press("#discard")
        self.answer("Discard")
        self.draft = None
        yield

    @move(is_open)
    def paste_a_list(self):
        self.paste(self.new_rows(10))
        yield
        self._give_a_name()
        self.type("#ask", "Which match?")
        self.choose("#language", "de")
        self.press("#match-case")
        self.fields = {"#ask": ["Which match?"], "#language": ["de"], "#match-case": [True]}
        yield
        self.choose("#language", "en")
        self.fields = {}
        yield

    @move(is_open)
    def bring_a_file(self):
        rows, name, choosers = self.new_rows(), self.new_word(), []
        self.page.on("filechooser", note := lambda chooser: choosers.append(chooser))
        self.press("#choose")
        eventually(lambda: choosers, lambda: settle(self.page))
        choosers[0].set_files({"name": f"{name}.csv", "mimeType": "", "buffer": as_text(rows)})
        self.user.pressed.add("decks #file")  # it is hidden, and "Choose a file" presses it
        self.switch_to(Deck(name, rows))
        yield
        self.page.remove_listener("filechooser", note)
        assert len(choosers) == 1

    @move(is_open)
    def write_cards_from_nothing(self):
        self.press("#write")
        self.switch_to(Deck("My deck"))
        yield from self.write_a_card()
        self._give_a_name()
        yield

    @move(lambda self: is_open(self) and self.set_aside)
    def go_on_with_a_draft(self):
        other = self.set_aside.pop(0)
        self.press_named(f"Continue {other.title}")
        self.switch_to(other)
        yield

    @move(lambda self: is_open(self) and self.set_aside)
    def discard_a_draft(self):
        self.press_named(f"Discard {self.set_aside.pop().title}")
        self.answer("Discard")
        yield

    @move(has_draft)
    def try_and_export_the_draft(self):
        self.press("#try")
        self.requests += 1
        yield
        for selector, kind in (("#export-xlsx", ".xlsx"), ("#export-toml", ".toml")):
            self.press(selector)
            self.downloads.append(kind)
            yield

    @move(has_draft)
    def print_the_draft(self):
        self.press("#print")
        self.choose("#paper", "letter")
        self.type("#print-cards", "1")
        self.press("#parts")
        self.fields = {"#paper": ["letter"], "#print-cards": ["1"], "#parts": [False]}
        self.fields["#printer-close"] = ["Close"]
        yield
        self.press("#make-pdf")
        self.requests += 1
        self.downloads.append(".pdf")
        yield
        self.press("#parts")
        self.press("#printer-close")
        self.fields = {}
        yield


class InstalledMoves:
    @move(lambda self: has_draft(self) and not self.draft.origin)
    def install_and_rename(self):
        self.press("#install")
        self.mark_installed()
        yield
        for answer in ("Rename", "Keep both"):
            before = self.draft.title
            self._give_a_name()
            self.press("#install")
            self.answer(answer)
            if answer == "Rename":
                del self.installed[before]
            self.mark_installed()
            yield

    def _some_deck(self):
        """One that no draft stems from, which would have to catch up with it."""
        in_use = {draft.title for draft in (self.draft, *self.set_aside) if draft}
        return next((name for name in self.installed if name not in in_use), None)

    @move(lambda self: is_open(self) and self._some_deck())
    def replace_a_deck(self):
        name = self._some_deck()
        self.paste(self.new_rows(10))
        self._give_a_name(name)
        self.press("#install")
        self.answer("Replace")
        self.mark_installed()
        yield

    @move(lambda self: is_open(self) and self._some_deck())
    def open_a_deck(self):
        deck = self.installed[self._some_deck()]
        self.press_named(f"Open {deck.title}")
        self.switch_to(replace(deck, pasted="", origin=deck))
        yield

    @move(lambda self: is_open(self) and self._some_deck())
    def remove_a_deck_and_put_it_back(self):
        deck = self.installed.pop(self._some_deck())
        self.press_named(f"Remove {deck.title}")
        self.answer("Remove")
        yield
        self.press("#put-back")
        self.installed[deck.title] = deck
        yield

    @move(has_decks)
    def export_and_print_without_a_draft(self):
        for selector in ("#installed [aria-label^=Export]", "#empty"):
            self.press(selector)
            self.downloads.append(".xlsx")
            yield
        for selector in ("#installed [aria-label^=Print]", "#print-builtin"):
            self.press(selector)
            self.press("#printer-close")
            yield
