"""`four-of-eight sim` in a process of its own, and its page as a person uses it."""

import re
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from firmware.decks.builtin import builtin_deck
from firmware.handheld.runtime.presses import DOUBLE_TAP_SECONDS

PATIENCE = 30_000  # milliseconds; only a failing test waits that long
expect.set_options(timeout=PATIENCE)


@contextmanager
def simulator(state_dir, *flags):
    """Yields the page's address."""
    command = [sys.executable, "-m", "firmware", "sim", "--no-browser", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "--state-dir", state_dir, *flags], text=True, **pipes) as sim:
        try:
            address = re.search(r"http://\S+", sim.stdout.readline())
            assert address, sim.stderr.read()
            yield address[0]
        finally:
            sim.terminate()
        assert "Traceback" not in sim.communicate()[1]
        assert sim.returncode == 0


class OnThePage:
    def __init__(self, page, number=0):
        self.page, self.element = page, page.locator(".handheld").nth(number)
        self.spoken = self.element.get_by_role("status")

    def key(self, button):
        return self.element.locator(f"[data-button='{button}']")

    def shows(self, screen):
        expect(self.element).to_have_attribute("data-screen", screen)
        self._pause()

    def says(self, text):
        expect(self.spoken).to_contain_text(text)
        self._pause()

    def _pause(self):
        """Or the next press could be taken for the second half of a double tap."""
        self.page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)

    def start_a_game(self):
        self.element.get_by_role("button", name="Play green").click()
        for step, button in enumerate((2, 9, 8, 9), start=1):
            self.says(f"{step}/4")
            self.key(button).click(delay=50)  # any shorter, and the next could pass for chatter
        self.shows("card")

    def wrong_slots(self):
        """From what a screen reader is told."""
        answers = [self.key(slot).get_attribute("aria-label")[10:] for slot in range(1, 9)]
        spoken = self.spoken.text_content()
        (question,) = (
            question
            for question in builtin_deck("en").questions
            if question.text in spoken and set(answers) == {*question.right, *question.wrong}
        )
        return [slot for slot, answer in enumerate(answers, start=1) if answer in question.wrong]

    def is_covered(self, slot):
        expect(self.key(slot)).to_have_attribute("aria-label", re.compile(", covered$"))
