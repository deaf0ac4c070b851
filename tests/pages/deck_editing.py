"""Writing and correcting cards and rows on the deck page."""

from tests.pages.walker import move
from tests.web.deck_page.teacher import ANSWERS

EDITOR_IS_OPEN = {"#editor-cancel": ["Cancel"]}
ONE_IS_BEGUN = {"#unsaved button": ["Continue"]}


def has_draft(self):
    return not self.is_locked and self.draft


def has_rows(self):
    return has_draft(self) and self.draft.rows


def has_cards(self):
    return has_draft(self) and self.draft.cards


class EditingMoves:
    def _type_in_editor(self, **texts):
        for name, text in texts.items():
            self.type(f"#{name.replace('_', '-')}", text)
            self.fields[f"#{name.replace('_', '-')}"] = [text]
        self.fields |= EDITOR_IS_OPEN | ONE_IS_BEGUN

    def _leave_editor(self, button):
        self.user.twice(self.page.locator("#editor").get_by_role("button", name=button))
        self.fields = {}

    def _type_answers(self):
        for number, text in enumerate(ANSWERS):
            self.user.type(self.page.locator(".answer > textarea").nth(number), text)
        self.fields[".answer > textarea"] = ANSWERS

    def write_a_card(self):
        question = f"{self.new_word()}?"
        self._type_in_editor(text=question)
        self._type_answers()
        yield
        self._leave_editor("Save")
        self.change(cards=(*self.draft.cards, question))
        yield

    @move(has_draft)
    def add_a_card_in_two_goes(self):
        question = f"{self.new_word()}?"
        self.press("#add-card")
        self._type_in_editor(text=question)
        yield
        self._leave_editor("Save")
        self.fields = {"#skipped [aria-label^=Complete]": ["Complete"]}
        yield
        self.press_named(f"Complete {question}")
        self._type_answers()
        self._leave_editor("Save")
        self.change(cards=(*self.draft.cards, question))
        yield

    @move(has_cards)
    def edit_a_card_cancel_and_go_on(self):
        *others, old = self.draft.cards
        new = f"{self.new_word()}?"
        self.press_named(f"Edit {old}")
        self._type_in_editor(text=new, topic=self.new_word(), fact=self.new_word())
        self.choose("#side", "green")
        self.press("#add-answer")
        self.press(".answer:last-child [type=checkbox]")
        marks = [True] * 4 + [False] * 4 + [True]
        typed = self.fields = self.fields | {"#side": ["green"], ".answer [type=checkbox]": marks}
        yield
        self._leave_editor("Cancel")
        yield
        self.press("#undo")
        self.fields = ONE_IS_BEGUN
        yield
        self.press_named(f"Continue {new}")
        self.fields = typed
        yield
        self._leave_editor("Save")
        self.change(cards=(*others, new))
        yield

    @move(has_rows)
    def add_half_a_row_and_fix_it(self):
        rows, (word, partner) = self.draft.rows, *self.new_rows(1)
        self.press("#list-title")
        self.press("#add-row")
        self._type_in_editor(row_first=word)
        self._leave_editor("Save")
        self.change(rows=(*rows, (word, "")))
        yield
        self.press("#left-out-title")
        assert self.page.locator("#skipped").is_hidden()
        self.press("#left-out-title")
        self.press_named(f"Fix {word}")
        self._type_in_editor(row_second=partner)
        yield
        self._leave_editor("Save")
        self.change(rows=(*rows, (word, partner)))
        yield

    @move(has_rows)
    def delete_two_rows_and_undo_it(self):
        """With two steps to undo, a second Undo would show."""
        rows = self.draft.rows
        for gone in (1, 2):
            self.press("#list-title")
            self.type("#find", " · ".join(rows[-gone]))
            self.press("#rows button")
            self._leave_editor("Delete")
            self.type("#find", "")
            self.change(rows=rows[:-gone])
            yield
        for back in (rows[:-1], rows):
            self.press("#undo")
            self.change(rows=back)
            yield

    @move(lambda self: not self.is_locked)
    def correct_a_word_that_stands_in_two_rows(self):
        rows = self.new_rows()
        self.paste((*rows, (rows[-1][0], self.new_word())))
        yield
        for answer, count in (("Change it everywhere", 2), ("Only in this row", 1)):
            rows, new = self.draft.rows, self.new_word()
            self.press("#list-title")
            self.press_named(f"Edit {' · '.join(rows[-1])}")
            self._type_in_editor(row_first=new)
            self._leave_editor("Save")
            self.answer(answer)
            self.change(rows=(*rows[:-count], *((new, partner) for _, partner in rows[-count:])))
            yield
