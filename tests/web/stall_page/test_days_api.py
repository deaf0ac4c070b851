"""The routes for a stall's days, exports and sign."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
import zxingcpp
from openpyxl import load_workbook
from PIL import Image

from firmware.base.words import say
from firmware.stall.setup import StallSetup
from tests.printing.paper import pages_of
from tests.support.sample_days import A_DAY, keep, long_day, offer
from tests.web.stall_page.site import stall_site


@pytest.fixture
def site(tmp_path):
    with stall_site(tmp_path) as site:
        keep(site, A_DAY)
        offer(site, 20, 20, 5)
        site.log_in()
        yield site


def days(site, query=""):
    return site.ask("GET", f"days{query}")[1]


def download(site, path):
    return site.browser.fetch("GET", path)


def test_of_phones_that_settle_a_ticket_at_once_one_succeeds(site):
    paths = [f"days/2/tickets/8/{deed}" for deed in ("claim", "cancel") * 3]
    with ThreadPoolExecutor(len(paths)) as phones:
        answers = list(phones.map(lambda path: site.ask("POST", path), paths))
    assert sorted(status for status, _ in answers) == [200] + [409] * 5
    state = days(site)["shown"]["tickets"][1]["state"]
    assert all(f"already {state}" in answer["error"] for status, answer in answers if status == 409)
    assert site.stall.prizes.offer.left == 5 + (state == "cancelled")


def test_a_day_is_closed_once(site):
    site.play()
    assert [site.ask("POST", "days/3/close")[0] for _ in range(2)] == [200, 409]
    answer = days(site)
    assert (answer["today"]["number"], answer["shown"]["number"]) == (4, 3)
    assert [(day["number"], day["open"]) for day in answer["closed"]] == [(3, 1), (2, 1)]


@pytest.mark.parametrize(
    ("method", "path", "status", "cause"),
    [
        ("DELETE", "days/3", 409, "Day 3 is still open"),
        ("DELETE", "days/1", 404, "no day 1"),
        ("POST", "days/9/close", 409, "nothing was closed"),
        ("POST", "days/3/tickets/8/claim", 404, "Day 3 has no ticket 8"),
        ("POST", "days/9/tickets/8/cancel", 404, "no day 9"),
        ("GET", "days/9/report.xlsx", 404, "no day 9"),
        ("GET", "sign.pdf?paper=a3", 422, "Choose a4 or letter"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(site, method, path, status, cause):
    before = days(site)
    given, answer = site.ask(method, path)
    assert given == status and cause in answer["error"]
    assert days(site) == before


def test_300_days_are_light_to_look_at_and_export_within_the_child_s_memory(site):
    keep(site, *(long_day(number, signed=30, tickets=10) for number in range(1, 301)))
    assert len(download(site, "days?show=150")) < 30_000
    assert days(site, "?show=150")["shown"]["number"] == 150
    workbook = load_workbook(BytesIO(download(site, "days/all/report.xlsx")), read_only=True)
    assert [sheet.max_row - 1 for sheet in workbook] == [301, 9000, 3000, 6000]
    assert [row[0] for row in workbook["Figures"].values][1:] == list(range(1, 302))


def sign(site, query=""):
    (page,) = pages_of(download(site, f"sign.pdf{query}"))
    return page


def test_the_sign_has_what_is_saved(site):
    png = BytesIO()
    Image.new("RGB", (40, 20), "#ff00ff").save(png, "PNG")
    setup = StallSetup("Stars", "https://example.org/stars")
    site.do(lambda player: player.handheld.stall.set_up(setup))
    site.stall.logo.keep(png.getvalue())
    page = sign(site, "?paper=letter")
    picture = page.picture(3)
    assert round(page.width) == 216 and {"Stars", "20 points win a prize!"} <= set(page.words)
    assert picture.getpixel((picture.width // 2, 75)) == (255, 0, 255)
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == ["https://example.org/stars"]


@pytest.mark.parametrize(("each_day", "promises"), [(0, False), (5, True)])
def test_a_sign_promises_prizes_that_have_run_out_only_if_tomorrow_has_more(
    site, each_day, promises
):
    offer(site, 36, 40, 0, each_day)
    assert ("18 points win a prize!" in sign(site).words) == promises


def test_without_the_print_extra_the_sign_is_refused_in_words(site, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['reportlab'] = None")
    monkeypatch.syspath_prepend(tmp_path)
    status, answer = site.ask("GET", "sign.pdf")
    assert status == 422 and answer["error"] == say("en", "deck_api.cannot_print")
