"""The classes that are taught in the room, one at a time."""

from collections.abc import Container
from dataclasses import dataclass, replace
from itertools import starmap

from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.lesson_record import results_folder
from firmware.host.room.names import looks_like_any, tidied_class_name
from firmware.host.room.readable import readable
from firmware.host.room.roster import Roster
from firmware.host.room.seat import SeatKind
from firmware.host.room.stored_lessons import delete_lesson, newest_plans
from firmware.link.messages import Role

MOST_CLASSES = 200
_FOLDER = "classes"


@dataclass(frozen=True)
class HandheldName:
    seat: int
    name: str


@dataclass(frozen=True)
class SchoolClass:
    id: int = 0
    """0 stands for the lessons and teams that have no class."""
    name: str = ""
    handhelds: tuple[HandheldName, ...] = ()
    """What it called the room's handhelds when it last left."""


class Classes:
    def __init__(self, archive: Archive, roster: Roster) -> None:
        self._archive, self._roster = archive, roster
        stored = readable(archive, SchoolClass, _FOLDER)
        self._by_id = {0: SchoolClass()} | {each.id: each for each in stored}
        if roster.identity.class_id not in self._by_id:  # its record is damaged
            roster.seat_class(0, {})

    @property
    def current(self) -> SchoolClass:
        return self._by_id[self._roster.identity.class_id]

    def all(self) -> list[SchoolClass]:
        named = (each for each in self._by_id.values() if each.id)
        return sorted(named, key=lambda each: each.name.casefold())

    def name_of(self, class_id: int) -> str:
        return self._by_id.get(class_id, SchoolClass()).name

    def find(self, typed: str) -> SchoolClass | None:
        """ "7B" is the class "7b", and an empty name is no class."""
        name = tidied_class_name(typed).casefold() if typed.strip() else ""
        classes = self._by_id.values()
        return next(
            (each for each in classes if looks_like_any(name, [each.name.casefold()])), None
        )

    def enter(self, typed: str) -> None:
        """A name that is not known makes a class."""
        leaving, known = self.current, self.find(typed)
        if known is leaving:
            return
        coming = known or self._add(tidied_class_name(typed))
        so_far = {s.number: s.name for s in self._roster.handhelds if s.role is Role.TEAM}
        # Names given before there was a class were meant for the one that is made now.
        kept = so_far if leaving.id or known else {}
        self._keep(replace(leaving, handhelds=tuple(starmap(HandheldName, kept.items()))))
        names = dict.fromkeys(so_far, "") if leaving.id else {}
        names |= {each.seat: each.name for each in coming.handhelds if each.seat in so_far}
        self._roster.seat_class(coming.id, names)

    def rename(self, class_id: int, typed: str) -> None:
        name, known = tidied_class_name(typed), self._known(class_id)
        if self.find(name) not in (None, known):
            raise Fault(Phrase("room.class_taken", name=name))
        self._keep(replace(known, name=name))

    def delete(self, class_id: int, playing: Container[int]) -> None:
        """With its lessons, its teams and their names.

        A phone that is in its reports but belongs to no class yet goes too, unless it is `playing`.
        """
        if self._known(class_id) is self.current:
            self.enter("")
        reported: set[str] = set()
        for plan in list(newest_plans(self._archive, class_id)):
            reported.update(self._archive.names(results_folder(plan.lesson.number)))
            delete_lesson(self._archive, plan.lesson.number)
        for seat in self._roster.of_kind(SeatKind.BROWSER):
            if str(seat.number) in reported and not seat.class_id and seat.number not in playing:
                self._roster.remove(seat.number)
        self._roster.forget_class(class_id)
        del self._by_id[class_id]
        self._archive.drop(_FOLDER, class_id)

    def _add(self, name: str) -> SchoolClass:
        if len(self.all()) >= MOST_CLASSES:
            raise Fault(Phrase("room.too_many_classes", most=MOST_CLASSES))
        self._roster.change(classes_made=self._roster.identity.classes_made + 1)
        return self._keep(SchoolClass(self._roster.identity.classes_made, name))

    def _known(self, class_id: int) -> SchoolClass:
        if not class_id or class_id not in self._by_id:
            raise Fault(Phrase("room.no_such_class"))
        return self._by_id[class_id]

    def _keep(self, school_class: SchoolClass) -> SchoolClass:
        self._by_id[school_class.id] = school_class
        self._archive.put(_FOLDER, school_class.id, school_class)
        return school_class
