"""The check: the template turns, its holes open, the bird hops, and the card's fact follows."""

from math import floor, inf

from firmware.display import fit
from firmware.display.canvas import Canvas
from firmware.display.views import bird, page
from firmware.display.views import card as view
from firmware.display.views.lights import Lights
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.screen import Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.play.flow import Flow

_TURN_SECONDS = 0.55
_HOLE_SECONDS = 0.15
_HOLES_SECONDS = 4 * _HOLE_SECONDS
_HOP_SECONDS = 0.25
_REST_SECONDS = 0.7
_PAGE_SECONDS = 3.5
_PAGE_TURNS = 8
_LONGEST_WAIT_FOR_DISK = 2.0
_DISK_POLL = 0.02


class RevealScreen(Screen):
    """The holes stay shut until the check is on the disk, so that cutting the power is no
    way to play a card again."""

    name = "reveal"

    def __init__(self, ui: Ui, flow: Flow) -> None:
        super().__init__(ui)
        self._flow = flow
        game = flow.game
        self._index = len(game.checked) - 1
        self._card, self._out, self._gain = (
            game.cards[self._index],
            game.checked[-1],
            game.gains[-1],
        )
        self._is_compact = view.layout(self._card).compact
        fits_above = self._is_compact and fit.fits(self._card.fact, fit.HEADER_LINES)
        self._fact_has_a_page = bool(self._card.fact) and not fits_above
        self._hops_from = _HOLES_SECONDS + (0 if self._is_compact else _REST_SECONDS)
        self._length = self._hops_from + self._gain * _HOP_SECONDS + _REST_SECONDS
        self._opened_at = inf
        self._is_cut_short = False

    @property
    def is_running(self) -> bool:
        return not self._is_cut_short and self._seconds < self._length

    def open(self) -> None:
        super().open()
        if self._opened_at == inf:
            self.after(_TURN_SECONDS, self._open_holes)

    def press(self, button: int) -> Next:
        if self.is_running:
            self._is_cut_short = True
            self.ui.play(())
            self._open_holes()
        elif self._opened_at < inf:
            return self._flow.go_on()
        return None

    def draw(self, canvas: Canvas) -> None:
        seconds = self._seconds
        if seconds >= self._length:
            turns = min(_PAGE_TURNS, (seconds - self._length) // _PAGE_SECONDS)
            if self._fact_has_a_page and turns % 2:
                view.text_page(canvas, self._card.fact, *self._status())
            else:
                self._draw_answers(canvas, with_fact=not self._fact_has_a_page)
        elif self._is_compact or 0 <= seconds < self._hops_from:
            self._draw_answers(canvas, with_fact=False)
        else:  # a roomy card leaves no room for the template or the bird
            self._draw_progress(canvas, 18 if seconds < 0 else 28)
            if seconds > 0:
                canvas.text(page.CENTRE, 6, f"+{self._gain}", "centre", scale=2)
            page.status(canvas, *self._status(), view.FOOTER_TOP)

    def lights(self) -> Lights:
        return self._flow.lights(floor(self._space))

    def next_frame(self) -> float:
        end = self._opened_at + self._length
        if self.ui.now < end:
            return self.frames_until(end)
        turns = (self.ui.now - end + 1e-6) // _PAGE_SECONDS + 1
        is_turning = self._fact_has_a_page and turns <= _PAGE_TURNS
        return end + turns * _PAGE_SECONDS if is_turning else inf

    def look(self) -> dict[str, object]:
        return self._flow.look(self._index) | {
            "marking": str(self._card.marking),
            "correct": sorted(self._card.right_slots),
            "gained": self._gain,
        }

    @property
    def _seconds(self) -> float:
        """Since the holes began to open, rounded up so that a deadline has always passed."""
        return self.ui.now - self._opened_at + 1e-6

    @property
    def _space(self) -> float:
        hops = max(0.0, min(self._gain, (self._seconds - self._hops_from) / _HOP_SECONDS))
        return self._flow.game.score - self._gain + hops

    def _open_holes(self) -> None:
        if not self._flow.is_saved and self.age < _LONGEST_WAIT_FOR_DISK:
            self.after(_DISK_POLL, self._open_holes)
            return
        self.timer_at = inf
        self.ui.redraw()
        self._opened_at = self.ui.now - (self._length if self._is_cut_short else 0)
        if not self._is_cut_short:
            self.ui.play(((0, self._hops_from), *sounds.hops(self._gain, _HOP_SECONDS)))

    def _marking(self) -> str:
        marking = self._card.marking
        return f"{self.say(f'menu.{marking.side}')} {marking.number}"

    def _status(self) -> tuple[str, str, int]:
        middle = f"{self._marking()}   +{self._gain}" if self._seconds >= _HOLES_SECONDS else ""
        return self._flow.card_label(self._index), middle, floor(self._space)

    def _draw_answers(self, canvas: Canvas, *, with_fact: bool) -> None:
        fact = self._card.fact if with_fact else ""
        view.answers(canvas, self._card, self._out, header=fact)
        shares = {
            slot: max(0.0, self._seconds / _HOLE_SECONDS - order)
            for order, slot in enumerate(sorted(self._card.right_slots))
        }
        view.holes(canvas, self._card, shares)
        if self._is_compact:
            page.status(canvas, *self._status())
            if not fact:
                self._draw_progress(canvas, 0)

    def _draw_progress(self, canvas: Canvas, top: int) -> None:
        if self._seconds < _HOLES_SECONDS:
            turned = min(1.0, self.age / _TURN_SECONDS)
            bird.template(canvas, top, self._card.marking, self._marking(), turned)
        else:
            cards = len(self._flow.game.cards)
            bird.track(canvas, top + 13, self._space, cards, sad=not self._gain)
