"""The form's draft, as the browser keeps it from one release to the next."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.stall_page.test_in_chromium import open_page

FORMAT_1 = json.loads((Path(__file__).with_name("fixtures") / "draft-1.json").read_text())
KEY = "four-of-eight.stall./stall/"


def test_a_draft_is_written_in_format_1(page, site):
    site.save({"points": "18", "left": "3"})
    open_page(page, site).fill("#name", "Tide Pool")
    page.fill("#left", "12")
    assert json.loads(page.evaluate("key => localStorage.getItem(key)", KEY)) == FORMAT_1


@pytest.mark.parametrize(("version", "name"), [(1, "Tide Pool"), (2, "")])
def test_format_1_is_read_and_a_later_one_is_passed_over(page, site, version, name):
    stored = json.dumps(FORMAT_1 | {"format": version})
    page.add_init_script(f"localStorage.setItem({json.dumps(KEY)}, {json.dumps(stored)})")
    expect(open_page(page, site).locator("#name")).to_have_value(name)
