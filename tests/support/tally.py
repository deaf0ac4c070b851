"""What a room should hold, by the rules in the docs. It uses none of the room's code."""

from dataclasses import dataclass, field


@dataclass
class Team:
    seat: int
    kind: str
    phone: str
    class_name: str
    name: str = ""
    """Empty until the teacher gives it one."""
    markers: dict[int, set[int]] = field(default_factory=dict)
    """By card, in the running lesson."""


class Lesson:
    def __init__(self, dealt, class_name):
        self.number, self.cards, self.paced = dealt.number, dealt.cards, dealt.paced
        self.class_name, self.is_running = class_name, True
        self.opened, self.closed = 1 if self.paced else len(self.cards), 0
        self.outs = {}
        """By seat and card: the places thrown out, () if time ran out, or None if missed."""

    def points(self, seat):
        outs = (self.outs[seat].get(card + 1) or () for card in range(len(self.cards)))
        return [sum(place >= 4 for place in out) for out in outs]


class Tally:
    def __init__(self):
        self.teams, self.lessons, self.connected = [], [], set()
        self.class_name, self.handheld_names = "", {"": {}}
        self.on_show = None
        """The last lesson, until another class or a restart puts it away."""

    @property
    def present(self):
        return [team for team in self.teams if team.class_name in ("", self.class_name)]

    @property
    def running(self):
        return next((lesson for lesson in self.lessons if lesson.is_running), None)

    def team_of(self, phone):
        return next((team for team in self.present if team.phone == phone), None)

    def join(self, seat, kind, phone=""):
        if not (phone and self.team_of(phone)):
            self.teams.append(Team(seat, kind, phone, self.class_name if kind == "paper" else ""))
            self._enrol()

    def connect(self, phone, is_connected):
        (self.connected.add if is_connected else self.connected.discard)(phone)
        self._enrol()

    def hand_over(self, team, phone):
        if (former := self.team_of(phone)) and former is not team:
            self.remove(former)
        team.phone = phone
        self._enrol()

    def remove(self, team):
        self.teams.remove(team)
        if lesson := self.running:
            if all(out is None for out in lesson.outs.get(team.seat, {}).values()):
                lesson.outs.pop(team.seat, None)
            self._close_if_all_checked()

    def restart(self):
        self.connected, self.on_show = set(), self.running

    def start(self, dealt):
        self.on_show = Lesson(dealt, self.class_name)
        self.lessons.append(self.on_show)
        for team in self.teams:
            team.markers = {}
        self._enrol()

    def move(self, team, kind, card, place):
        markers = team.markers.setdefault(card, set())
        if kind == "lay" and len(markers) < 4:
            markers.add(place)
        elif kind == "lift":
            markers.discard(place)
        elif kind == "check" and len(markers) == 4:
            self.hand_in(team, card, tuple(markers))

    def hand_in(self, team, card, out):
        outs = self.running.outs[team.seat]
        if team.kind == "paper":
            outs.pop(card, None)
        if out:
            outs.setdefault(card, out)
        if team.kind == "browser":
            team.class_name = self.class_name
        self._close_if_all_checked()

    def advance(self):
        if not (lesson := self.running):
            return
        if lesson.closed < lesson.opened:
            self._close(lesson)
        elif lesson.opened < len(lesson.cards):
            lesson.opened += 1
        else:
            self.finish()
        self._close_if_all_checked()

    def finish(self):
        if lesson := self.running:
            lesson.is_running = False
            if lesson.closed < lesson.opened:
                self._close(lesson)

    def enter_class(self, name):
        if name == self.class_name:
            return
        handhelds = [team for team in self.teams if team.kind == "handheld"]
        so_far = {team.seat: team.name for team in handhelds}
        is_inherited = not self.class_name and name not in self.handheld_names
        self.handheld_names[self.class_name] = {} if is_inherited else so_far
        names = ({} if self.class_name else so_far) | self.handheld_names.setdefault(name, {})
        for team in handhelds:
            team.name = names.get(team.seat, "")
        self.class_name, self.on_show = name, None
        known = {team.phone for team in self.present if team.class_name and team.phone}
        self.teams = [team for team in self.teams if team.class_name or team.phone not in known]

    def delete_class(self, name):
        """Returns the names of its teams on phones and paper that no other class has known."""
        if name == self.class_name:
            self.enter_class("")
        reported = {seat for each in self.lessons if each.class_name == name for seat in each.outs}
        idle = reported - set(self.on_show.outs if self.on_show else ())
        gone = [
            team
            for team in self.teams
            if team.class_name == name or (team.phone and not team.class_name and team.seat in idle)
        ]
        self.teams = [team for team in self.teams if team not in gone]
        self.lessons = [lesson for lesson in self.lessons if lesson.class_name != name]
        del self.handheld_names[name]
        elsewhere = {seat for lesson in self.lessons for seat in lesson.outs}
        return [team.name for team in gone if team.name and team.seat not in elsewhere]

    def _playing(self, lesson):
        return [team for team in self.present if lesson and team.seat in lesson.outs]

    def _enrol(self):
        if not (lesson := self.running):
            return
        for team in self.present:
            can_play = {"browser": team.phone in self.connected, "paper": lesson.paced}
            if team.seat not in lesson.outs and can_play.get(team.kind, True):
                lesson.outs[team.seat] = dict.fromkeys(range(1, lesson.closed + 1))
                if team.kind == "paper":
                    team.class_name = self.class_name

    def _close(self, lesson):
        """Four markers count as they lie. Finishing early is no time-out."""
        lesson.closed += 1
        for team in self._playing(lesson):
            if lesson.paced and team.kind == "browser":
                markers = team.markers.pop(lesson.closed, ())
                out = tuple(markers) if len(markers) == 4 else ()
                if out or lesson.is_running:
                    lesson.outs[team.seat].setdefault(lesson.closed, out)
                    team.class_name = self.class_name

    def _close_if_all_checked(self):
        lesson, teams = self.running, self._playing(self.running)
        while teams and lesson.closed < lesson.opened:
            if not all(lesson.closed + 1 in lesson.outs[team.seat] for team in teams):
                return
            self._close(lesson)
