"""The room's kiosks: their shared table and their figures, kept in step."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from firmware.host.room.archive import Archive
from firmware.host.room.changes import Change, Section
from firmware.host.room.room_days import RoomDays
from firmware.host.room.scoreboard import Scoreboard
from firmware.host.room.seat import Seat
from firmware.link.messages import FiguresPart, NewDay, Pace, Role, Score, Strike, TableName
from firmware.stall.day_report import Gathering


class Kiosks:
    def __init__(
        self, archive: Archive, local_time: Callable[[], int], changed: Callable[[Change], None]
    ) -> None:
        """`local_time` is for `Pace`, and gives 0 while the clock is not known to be right."""
        self.board, self.days = Scoreboard(archive), RoomDays(archive)
        self._archive, self._local_time, self._changed = archive, local_time, changed
        self._gathering: dict[int, Gathering] = defaultdict(Gathering)

    def hear(self, seat: int, message: Score | Strike | NewDay) -> str:
        """Gives the name that the kiosk had, if this tells that it is back after being removed."""
        self.board.hear(seat, message)
        name = ""
        former = message.former_seat if isinstance(message, NewDay) else 0
        # Only from a seat that was removed, so that no kiosk can take what is another's.
        if former and str(former) not in self._archive.names("seats"):
            self.board.move(former, seat)
            name = self.days.move(former, seat)
            self._changed(Section.DAYS)
        self._changed(Section.BOARD)
        return name

    def hear_figures(self, seat: Seat, part: FiguresPart) -> None:
        if report := self._gathering[seat.number].add(part):
            day = report.summary.number
            if self.board.reach_day(seat.number, day):
                self._changed(Section.BOARD)
            self.days.hear(seat, report, part, self.board.is_over(seat.number, day))
            self._changed(Section.DAYS)

    def add_to(self, pace: Pace, seat: Seat, table: TableName | None) -> Pace:
        if table:
            pace = replace(pace, best=self.board.best(table))
        if seat.role is Role.KIOSK:
            pace = replace(pace, figures=self.days.held(seat.number), local_time=self._local_time())
        return self.board.with_strikes(seat.number, pace)

    def left_open_in(self, seat: int) -> int:
        """The room's day in which a kiosk's games count until somebody closes its day, or 0."""
        if not (latest := self.days.latest_of(seat)):
            return 0
        number, report = latest
        return 0 if report.is_closed or self.board.is_over(seat, report.summary.number) else number

    def start_new_day(self) -> None:
        """A second click finds no game and no score, and so ends no day."""
        self.board.clear(also=self.days.close())
