import json
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from firmware.decks import limits, native
from firmware.web.deck_page.access import GUESSES, AccessCode
from firmware.web.server import LOOPBACK
from tests.decks.files import GROUPS, QUESTIONS, WORDS, as_text, read
from tests.decks.translations import added_words

DOCUMENT = native.to_document(read(WORDS, "Kitchen.csv"))


def call(site, method, path, message=None, **headers):
    body = message if isinstance(message, bytes | None) else json.dumps(message)
    connection = HTTPConnection(LOOPBACK, site.port)
    connection.request(method, f"/decks/api/{path}", body, headers)
    response = connection.getresponse()
    content = response.read()
    connection.close()
    fields = (
        json.loads(content) if response.headers.get_content_type() == "application/json" else {}
    )
    return SimpleNamespace(
        status=response.status, headers=response.headers, content=content, **fields
    )


def enter(site, guess):
    return call(site, "POST", "session", {"code": guess})


def test_every_route_needs_the_code(serve):
    site = serve(AccessCode())
    routes = [(route.method, route.resource.canonical) for route in site.app.router.routes()]
    guarded = [
        (m, path.partition("api/")[2]) for m, path in routes if "api/" in path and m != "HEAD"
    ]
    guarded = [(m, path.replace("{job}", "1")) for m, path in guarded if path != "session"]
    assert len(guarded) > 12
    for method, path in guarded:
        assert call(site, method, path, Cookie="four-of-eight-decks=").status == 401, path


def test_guesses_are_limited_and_whoever_is_in_stays_in(serve):
    code = AccessCode()
    site = serve(code)
    cookie = enter(site, f" {code.digits[:3]} {code.digits[3:]}").headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert code.digits not in cookie
    statuses = [enter(site, guess).status for guess in ["", "x", "٤٤", "1", "2"]]
    assert statuses == [403] * (GUESSES - 1) + [429]
    assert code.locked
    assert enter(site, code.digits).status == 429
    ticket = cookie.partition(";")[0]
    assert call(site, "GET", "decks", Cookie=ticket).names == []
    assert call(serve(AccessCode()), "GET", "decks", Cookie=ticket).status == 401


def test_installing_over_another_deck_must_be_confirmed(serve):
    site = serve()
    site.library.add(read(GROUPS, "Kitchen.csv"))
    refused = call(site, "POST", "deck", {"document": DOCUMENT})
    assert (refused.status, refused.taken, site.changes) == (409, "Kitchen", [])
    assert site.library.load("Kitchen").questions == read(GROUPS).questions
    assert call(site, "POST", "deck", {"document": DOCUMENT, "replace": "Kitchen"}).status == 200
    assert (site.library.load("Kitchen").questions, site.changes) == (read(WORDS).questions, [1])


def test_a_card_points_to_its_own_draft_past_those_left_out(serve):
    rows = [QUESTIONS[0], ["Lakes?", "Garda"], *QUESTIONS[1:]]
    review = call(serve(), "POST", "read?name=q.csv", as_text(rows)).review
    assert [card["entry"] for card in review["cards"]] == [["question", n] for n in (1, 2, 3)]
    assert review["skipped"][0]["entry"] == ["question", 0]


def test_a_file_above_a_megabyte_is_read_and_one_past_the_limit_is_not_waited_for(serve):
    site = serve()
    padded = as_text(WORDS) + (b" " * 1000 + b"\n") * 2000
    assert call(site, "POST", "read?name=a.csv", padded).review["count"] == 2
    refused = call(site, "POST", "read", **{"Content-Length": str(limits.FILE_BYTES + 1)})
    assert (refused.status, "20 MB" in refused.error) == (413, True)


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("review", b"{"),
        ("review", b"[" * 100_000),
        ("review", {"document": []}),
        ("review", {"document": DOCUMENT, "lang": "fr"}),
        ("review", {"document": DOCUMENT, "start": "1"}),
        ("review", {"document": {"format": 1, "pairs": 7}}),
        ("deck", {"document": {"format": 1, "question": [None, {"right": {}}], "pairs": [1.5]}}),
        ("try", {"name": "../decks"}),
        ("preview", {"ask": 1}),
        ("print", {"builtin": True, "cards": 3}),
        ("read?as=rows", b"a,b"),
        ("read?name=a.csv&column=1&column=7", as_text(WORDS)),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_a_message(serve, path, message):
    site = serve()
    answer = call(site, "POST", path, message)
    assert answer.status in (400, 422)
    assert answer.error
    assert site.library.names() == site.tried == []


@pytest.mark.parametrize(
    ("kind", "entry", "problem"),
    [
        ("question", None, "not a"),
        (
            "question",
            {"text": "🙂", "right": ["(wrong 1)", "x" * 99], "wrong": ["(wrong 1)"]},
            "both",
        ),
        ("question", {"text": "\ud800?", "right": list("abcd"), "wrong": list("efgh")}, ""),
        ("pairs", ["Hund", ""], "no partner"),
        ("members", ["Tuba", "brass"], ""),
    ],
)
def test_anything_half_written_has_a_preview(serve, kind, entry, problem):
    answer = call(serve(), "POST", "preview", {"list": kind, "entry": entry, "ask": "Are {}?"})
    assert answer.pictures
    assert problem in answer.problem
    assert bool(problem) == bool(answer.problem)


def test_answers_are_in_the_page_s_language_and_cards_in_their_own(serve, tmp_path):
    site, german = serve(), {"Accept-Language": "de-AT,de;q=0.9"}
    files = {
        "de/shapes": 'empty = "ist leer."',
        "de/place": 'row = "Zeile {number}"',
        "de/left_out": 'no_partner = "{word} hat keinen Partner"',
    }
    words = as_text([*WORDS, ["Sieb", ""]])
    with added_words(tmp_path, files):
        empty = call(site, "POST", "read?name=a.csv", b"", **german)
        page = call(site, "POST", "read?name=a.csv", words, **german)
        cards = call(site, "POST", "read?name=a.csv&lang=de", words)
        preview = call(site, "POST", "preview", {"list": "pairs", "entry": ["Ei", ""]}, **german)
    assert (empty.error, preview.problem) == ("“a.csv”: ist leer.", "“Ei” hat keinen Partner")
    assert [
        (each.document["ask"], each.review["skipped"][0]["where"]) for each in (page, cards)
    ] == [
        ("Which pairs are right?", "Zeile 11"),
        ("Welche Paare stimmen?", "row 11"),
    ]


def test_a_title_cannot_break_out_of_the_file_name(serve):
    document = DOCUMENT | {"title": '../Übung"\r\nX-Evil: 1'}
    answer = call(serve(), "POST", "export", {"document": document})
    assert answer.headers["Content-Disposition"].endswith("''%C3%9Cbung%20X-Evil%201.toml")


def test_without_a_handheld_nothing_can_be_tried(serve):
    site = serve(can_try=False)
    assert not call(site, "GET", "session").can_try
    assert call(site, "POST", "try", {"document": DOCUMENT}).status == 404


def test_an_unclear_table_names_its_columns_as_in_release_1(serve):
    answer = call(serve(), "POST", "read?name=a.csv&as=pairs&column=9&column=1", as_text(WORDS))
    assert (answer.status, answer.unclear, answer.labels) == (422, True, WORDS[0])
