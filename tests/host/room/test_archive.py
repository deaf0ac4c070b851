import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from queue import SimpleQueue
from random import Random

import pytest

from engine.rating import Tier
from firmware.base.records import from_plain, to_json, to_plain
from firmware.errors import Fault
from firmware.host.http import views
from firmware.host.http.play_view import phone_view
from firmware.host.room import archive_file, backup
from firmware.host.room.archive import Archive
from firmware.host.room.changes import Section
from firmware.host.room.identity import Identity
from firmware.host.room.lesson_record import LessonPlan, TeamResults
from firmware.host.room.readable import readable
from firmware.host.room.report import report_of
from firmware.host.room.room import Room
from firmware.host.room.room_days import KioskDay, Reporter, RoomDay
from firmware.host.room.scoreboard import KioskRecord, SharedScore
from firmware.host.room.seat import Seat
from firmware.link.messages import Pace

FORMAT_1 = Path(__file__).parent / "fixtures" / "room-1.sql"
WITH_CLASSES = FORMAT_1.with_name("room-1-classes.sql")
WITH_DAYS = FORMAT_1.with_name("room-1-days.sql")
VIEWS_1 = FORMAT_1.with_name("views-1.json")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "room.db"


def opened(path, post=lambda action: None):
    return closing(Archive(path, post))


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_a_room_stored_in_format_1_opens_whole(path):
    run_sql(path, FORMAT_1.read_text())
    with opened(path) as archive:
        room = Room(archive)
        shown = views.patch(room, set(Section))
        report = report_of(room.teaching.running)
        assert room.roster.password(1) == "847926d893201d5dcf22773ac16c0d39"
    assert [(team["name"], team["role"]) for team in shown["teams"]] == [
        ("Otters", "team"),
        ("Kiosk 1", "kiosk"),
    ]
    assert (shown["stage"]["opened"], shown["stage"]["closed"], shown["stage"]["timer"]) == (
        2,
        1,
        30,
    )
    assert [entry["initials"] for entry in shown["board"][0]["entries"]] == ["ANN"]
    assert (report.teams[0].points, len(report.teams[0].cards[0].thrown_out)) == (3, 1)


def test_a_room_with_classes_phones_and_paper_opens_whole(path):
    run_sql(path, WITH_CLASSES.read_text())
    with opened(path) as archive:
        room = Room(archive)
        view, report = phone_view(room, "f" * 64), report_of(room.teaching.running)
        room.teaching.finish()
        room.enter_class("7b")
        assert [seat.name for seat in room.roster.seats.values()] == ["Otters", "Pencils"]
    assert (view["language"], view["team"]["name"], view["lesson"]["score"]) == ("de", "Owls", 3)
    answers = view["card"]["answers"]
    assert {each["text"] for each in answers if each["out"]} == {"21", "17"}
    # Teams on paper have written these letters down, so an update must not change them.
    assert [each["text"] for each in answers] == ["18", "24", "19", "22", "17", "21", "23", "16"]
    assert {team.name: team.points for team in report.teams} == {"Foxes": 4, "Owls": 3, "Team 1": 0}


@pytest.mark.parametrize(
    "damage", ['"answering","done":2', '"checked","done":0', '"over","done":9', '"lost","done":1']
)
def test_a_phone_whose_position_is_damaged_goes_on_from_its_results(path, damage):
    run_sql(path, WITH_CLASSES.read_text().replace('"answering","done":1', damage))
    with opened(path) as archive:
        view = phone_view(Room(archive), "f" * 64)
    assert (view["phase"], view["card"]["number"], view["lesson"]["score"]) == ("revealed", 1, 3)


def test_every_record_is_written_with_the_keys_of_format_1(path):
    """The keys come from the classes' fields, so renaming a field would change the format."""
    kinds = {"room": Identity, "seats": Seat, "lessons": LessonPlan, "sheets": TeamResults}
    kinds |= {"scores": SharedScore, "kiosks": KioskRecord}
    run_sql(path, FORMAT_1.read_text())
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute("SELECT folder, json FROM records").fetchall()
    assert {folder.split("/")[0] for folder, _ in rows} == set(kinds)
    for folder, text in rows:
        written = to_plain(from_plain(kinds[folder.split("/")[0]], json.loads(text)))
        if folder == "lessons":
            assert written["lesson"].pop("language") == ""
        if folder == "scores":
            assert written["score"].pop("played") == 0
        assert to_json({key: written[key] for key in json.loads(text)}) == text


def test_a_room_s_days_open_whole_also_from_a_backup_and_keep_their_keys(path):
    run_sql(path, FORMAT_1.read_text() + WITH_DAYS.read_text())
    kinds = {"days": RoomDay, "days/1": KioskDay, "reporters": Reporter}
    rows = {key: text for key, text in archive_file.read(path).items() if key[0] in kinds}
    assert {folder for folder, _ in rows} == set(kinds)
    for (folder, _), text in rows.items():
        assert to_json(to_plain(from_plain(kinds[folder], json.loads(text)))) == text
    backup.write_backup(path, file := path.with_name("backup.db"))
    backup.restore(restored := path.parent / "other" / "room.db", file)
    with opened(restored) as archive:
        kiosks = Room(archive).kiosks
        (kiosk,) = kiosks.days.kiosks_on(1)
        assert (kiosks.days.today, kiosks.days.played()) == (2, [RoomDay(1, "2026-12-31")])
        assert (kiosk.report.summary.games.started, kiosks.days.held(1)[0].day) == (5, 3)
        assert kiosks.board.with_strikes(1, Pace("Kiosk 1")).last_cleared == 7


def what_the_pages_get(path):
    run_sql(path, FORMAT_1.read_text())
    with opened(path) as archive:
        room = Room(archive, clock=lambda: 0.0)
        sent = {
            "live": views.patch(room, set(Section)),
            "one team": views.patch(room, {1}),
            "lessons": views.lessons(room),
            "report": asdict(report_of(room.teaching.running)),
        }
        room.teaching.finish()
        room.teaching.discuss(1)
        return json.loads(json.dumps(sent | {"discussed": views.patch(room, set(Section))}))


def without(keys, plain):
    if isinstance(plain, dict):
        return {key: without(keys, value) for key, value in plain.items() if key not in keys}
    return [without(keys, each) for each in plain] if isinstance(plain, list) else plain


def test_the_pages_get_the_json_of_release_1(path):
    """With keys added, and a lesson that was finished early rated on the card played."""
    added = {"kind", "class", "classes", "language", "labels", "pin", "address", "join_url"}
    added |= {"network", "handhelds_need", "class_name", "days"}
    got, expected = what_the_pages_get(path), json.loads(VIEWS_1.read_text())
    expected["report"]["teams"][0]["late"] = []
    for lesson in expected["lessons"]:
        lesson["topic"] = ""
    expected["discussed"]["teams"][0]["tier"] = "success"
    expected["discussed"]["stage"] |= {
        "ranking": [{"seat": 1, "name": "Otters", "score": 3, "tier": "success", "late": []}],
        "spaces": 4,
        "zones": dict(zip(Tier, (0, 2, 2, 3, 4, 4), strict=True)),
    }
    assert without(added, got) == expected


def test_nothing_is_acknowledged_while_the_disk_is_full_and_nothing_is_lost(path, monkeypatch):
    write, pages = archive_file.write, [2]

    def limited(connection, rows):
        connection.execute(f"PRAGMA max_page_count = {pages[-1]}")
        write(connection, rows)

    monkeypatch.setattr(archive_file, "write", limited)
    inbox, acknowledged = SimpleQueue(), []
    seats = [Seat(number, "x" * 5000) for number in range(1, 6)]
    with opened(path, inbox.put) as archive:
        for seat in seats:
            archive.put("seats", seat.number, seat)
            archive.after_saving(lambda seat=seat: acknowledged.append(seat))
        while not archive.trouble:
            inbox.get(timeout=60)()
        assert "disk is full" in str(archive.trouble)
        assert acknowledged == []

        pages.append(1000)
        archive.save()
        while archive.trouble:
            inbox.get(timeout=60)()
        assert acknowledged == seats
    with opened(path) as archive:
        assert list(readable(archive, Seat, "seats")) == seats


def test_a_host_of_release_1_keeps_this_one_out(path):
    run_sql(path, FORMAT_1.read_text() + "PRAGMA journal_mode = WAL;")
    with closing(sqlite3.connect(path)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
        with pytest.raises(Fault, match="another host is using it"):
            opened(path)


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "cannot be read.*backup"),
        (lambda path: run_sql(path, "PRAGMA user_version = 2"), "format 2.*Upgrade"),
        (
            lambda path: run_sql(path, FORMAT_1.read_text().replace('"secret"', '"secrex"')),
            "room/identity: secret",
        ),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_its_content_left_alone(path, harm, why):
    harm(path)
    before = path.read_bytes()[100:]  # after SQLite's header, which counts the opens
    with pytest.raises(Fault, match=why), opened(path) as archive:
        Room(archive)
    assert path.read_bytes()[100:] == before


def test_deleting_a_class_leaves_no_copy_of_a_row_that_sqlite_had_moved(tmp_path):
    rng, path = Random(1), tmp_path / "room.db"
    rows = {("seats", str(n)): rng.choice(["secret", "public"]) for n in range(300)}
    with closing(archive_file.connect(path)) as connection:
        for _ in range(5):
            keys = rng.sample(list(rows), len(rows))
            archive_file.write(connection, {key: rows[key] * rng.randint(1, 60) for key in keys})
        gone = [("classes", "1"), *(key for key in rows if rows[key] == "secret")]
        archive_file.write(connection, dict.fromkeys(gone))
    assert b"secret" not in path.read_bytes()
    assert len(archive_file.read(path)) == list(rows.values()).count("public")
