"""The manual's links lead somewhere, and it shows every picture that it keeps."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "hardware.md", *sorted((ROOT / "docs").glob("*.md"))]


def links(page):
    """Each local link, as its file and its anchor."""
    found = re.findall(r'(?:\]\(|src=")([^)"]+)', page.read_text(encoding="utf-8"))
    local = (link.partition("#") for link in found if "://" not in link)
    return [((page.parent / (file or page.name)).resolve(), anchor) for file, _, anchor in local]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in links(page):
        assert file.exists(), file
        assert not anchor or anchor in anchors(file), (file, anchor)


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links(page)}
    kept = {file.resolve() for file in (ROOT / "docs").rglob("*") if file.is_file()}
    assert kept and kept - linked == set()
