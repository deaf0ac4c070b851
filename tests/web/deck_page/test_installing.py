"""Installing from a page that says which installed deck its own began as."""

import pytest

from firmware.decks import native
from tests.decks.files import GROUPS, WORDS, read
from tests.web.deck_page.test_api import DOCUMENT, call

MORE = DOCUMENT | {"pairs": [*WORDS, ["Krug", "jug"]]}


def install(site, document, origin=None, **choices):
    origin = {"name": origin.name, "revision": origin.revision} if origin else {}
    return call(site, "POST", "deck", {"document": document, "origin": origin, **choices})


def on_disk(site):
    return {name: native.to_document(site.library.load(name)) for name in site.library.names()}


def test_the_same_request_twice_installs_once_and_asks_nothing(serve):
    site = serve()
    first = install(site, DOCUMENT)
    assert install(site, DOCUMENT).revision == first.revision
    assert [install(site, MORE, first).status for _ in range(2)] == [200, 200]
    assert on_disk(site) == {"Kitchen": MORE}


def test_a_deck_that_changed_meanwhile_is_sent_back_and_not_overwritten(serve):
    site = serve()
    first = install(site, DOCUMENT)
    assert call(site, "GET", "deck?name=Kitchen").revision == first.revision
    second = install(site, MORE, first)
    stale = install(site, DOCUMENT | {"ask": "Which?"}, first, replace="Kitchen")
    assert (stale.status, stale.conflict) == (409, "changed")
    assert stale.installed == {"name": "Kitchen", "revision": second.revision, "document": MORE}
    assert on_disk(site) == {"Kitchen": MORE}


@pytest.mark.parametrize(
    ("title", "old", "names"),
    [
        ("Food", "remove", ["Food"]),
        ("Food", "keep", ["Food", "Kitchen"]),
        ("Kitchen?", "remove", ["Kitchen"]),
    ],
)
def test_a_new_title_renames_or_copies_as_chosen(serve, title, old, names):
    site = serve()
    first, renamed = install(site, DOCUMENT), DOCUMENT | {"title": title}
    assert install(site, renamed, first).conflict == "renamed"
    assert on_disk(site) == {"Kitchen": DOCUMENT}
    assert [install(site, renamed, first, old=old).name for _ in range(2)] == [names[0]] * 2
    assert (site.library.names(), on_disk(site)[names[0]]) == (names, renamed)


def test_renaming_onto_another_deck_must_be_confirmed(serve):
    site = serve()
    site.library.add(read(GROUPS, "Band.csv"))
    first, renamed = install(site, DOCUMENT), DOCUMENT | {"title": "Band"}
    assert install(site, renamed, first, old="remove").conflict == "taken"
    assert site.library.names() == ["Band", "Kitchen"]
    install(site, renamed, first, old="remove", replace="Band")
    assert on_disk(site) == {"Band": renamed}


def test_a_numbered_deck_is_not_copied_once_its_plain_name_is_free(serve):
    site = serve()
    install(site, DOCUMENT | {"title": "Kitchen?"})
    numbered = install(site, DOCUMENT)
    site.library.remove("Kitchen")
    install(site, MORE, numbered)
    assert list(on_disk(site).values()) == [MORE]


def test_a_request_without_an_origin_is_answered_as_in_release_1(serve):
    site = serve()
    statuses = [call(site, "POST", "deck", {"document": DOCUMENT}).status for _ in range(2)]
    assert statuses == [200, 409]
    assert [call(site, "DELETE", "deck?name=Kitchen").status for _ in range(2)] == [200, 422]


@pytest.mark.parametrize("slip", [{"origin": 1}, {"origin": {"name": 1}}, {"old": "both"}])
def test_a_malformed_origin_is_refused(serve, slip):
    site = serve()
    assert call(site, "POST", "deck", {"document": DOCUMENT, "origin": {}} | slip).status == 400
    assert site.library.names() == []
