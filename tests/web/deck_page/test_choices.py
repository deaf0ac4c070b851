"""The teacher overrules how a file is read, beside its first rows."""

import pytest
from playwright.sync_api import expect

from tests.decks.files import GROUPS, WORDS, as_text, as_xlsx
from tests.web.deck_page.teacher import (
    NUMBERS,
    install,
    installed,
    paste,
    press,
    rows_are,
    summary_is,
    upload,
)

WIDE = [["German", "English", "Note"], *([*row, f"see {n}"] for n, row in enumerate(WORDS))]
COLUMNS = [
    ["Mammals", "Birds", "Fish"],
    ["Whale", "Owl", "Cod"],
    ["Fox", "Wren", "Eel"],
    ["Mole", "Swan", "Pike"],
    ["Hare", "Crow", "Carp"],
]


def menu(page, name):
    return page.locator("#choices").get_by_role("combobox", name=name, exact=True)


def shows(page, name, text):
    expect(menu(page, name).locator(":checked")).to_have_text(text)


def test_guesses_are_named_and_the_table_marks_them_in_words(page, site):
    upload(page, "Kitchen.csv", as_text(WIDE, ";"))
    shows(page, "Separator", "Automatic (Semicolon)")
    shows(page, "Header", "Automatic (Row 1)")
    shows(page, "Partner", "Automatic (2: English)")
    expect(page.locator("#first-rows thead small")).to_have_text(
        ["✓ Word", "✓ Partner", "not used"]
    )
    expect(page.locator("#first-rows tbody th").first).to_have_text("1Header")
    expect(menu(page, "Sheet")).to_be_hidden()


def test_choices_outlast_a_reload_and_go_back_to_automatic(page, site):
    upload(page, "Kitchen.csv", as_text(WIDE))
    menu(page, "Word").select_option("2")  # the partner's column, so the two change places
    menu(page, "Header").select_option("none")
    swapped = [[english, german] for german, english, _ in WIDE]
    rows_are(page, swapped)
    page.reload()
    shows(page, "Header", "None")
    shows(page, "Partner", "1: German")
    menu(page, "Header").select_option("")
    rows_are(page, swapped[1:])
    press(page, "Back to automatic")
    rows_are(page, WORDS)
    expect(page.locator("#automatic")).to_be_hidden()


def test_a_separator_of_one_s_own_drops_the_old_columns(page, site):
    paste(page, [[f"{n}a", f"b{n}§§c{n}", f"{n}d"] for n in "stuvwxyz"])
    menu(page, "Read as").select_option("pairs")
    page.locator("#first").select_option("3")
    menu(page, "Separator").select_option(label="Another…")
    page.get_by_label("What stands between").fill("§§")
    rows_are(page, [[f"{n}a b{n}", f"c{n} {n}d"] for n in "stuvwxyz"])
    page.reload()
    expect(page.get_by_label("What stands between")).to_have_value("§§")
    expect(page.locator("#first")).to_have_value("")


def test_a_refusal_keeps_the_choices_and_gives_no_advice_for_a_terminal(page, site):
    upload(page, "Kitchen.csv", as_text(WORDS, ";"))
    menu(page, "Separator").select_option("|")
    for _ in range(2):
        expect(page.locator("#read-problem")).to_contain_text("as it was last read")
        expect(page.locator("#first-rows td").first).to_have_text("Löffel;spoon")
        expect(page.locator("#main")).not_to_contain_text("--")
        page.reload()
    menu(page, "Separator").select_option("")
    expect(page.locator("#read-problem")).to_be_empty()


def test_an_encoding_can_be_chosen_after_one_that_fails(page, site):
    czech = [[f"{word} ř", partner] for word, partner in NUMBERS]
    upload(page, "Czech.csv", as_text(czech).decode().encode("cp1250"))
    menu(page, "Alphabet of the file").select_option("utf-8")
    expect(page.locator("#read-problem")).to_contain_text("Czech.csv")
    menu(page, "Alphabet of the file").select_option("cp1250")
    rows_are(page, czech)


def test_one_sheet_or_several(page, site):
    more = [["German", "English"], *NUMBERS]
    sheets = {"Wide": WIDE, "2": more, "1": [more[0], *WORDS]}
    upload(page, "Units.xlsx", as_xlsx(**sheets))
    menu(page, "Sheet").select_option(label="Wide")
    menu(page, "Partner").select_option("3")
    expect(page.locator("#rows")).to_contain_text("see 0")
    menu(page, "Sheet").select_option(label="2")
    rows_are(page, NUMBERS)
    expect(menu(page, "Separator")).to_be_hidden()
    menu(page, "Sheet").select_option(label="Several…")
    page.locator("#sheets").get_by_label("1").check()
    rows_are(page, NUMBERS + WORDS)


def test_groups_in_columns_can_leave_one_out(page, site):
    paste(page, COLUMNS)
    menu(page, "Read as").select_option("columns")
    page.get_by_role("checkbox", name="2: Birds").uncheck()
    expect(page.locator("#first-rows thead small")).to_have_text(["✓ Group", "not used", "✓ Group"])
    install(page, "Pasted list")
    members = site.library.load("Pasted list").material.members
    assert {row.second for row in members} == {"Mammals", "Fish"}


def test_a_large_file_keeps_its_choices_until_it_is_dropped_again(page, site, tmp_path):
    file = tmp_path / "Kitchen.csv"
    file.write_bytes(as_text(WORDS) + (b" " * 1000 + b"\n") * 600)
    expect(page.locator("#main")).to_be_visible()
    page.locator("#file").set_input_files(file)
    rows_are(page, WORDS)
    page.reload()
    menu(page, "Word").select_option("2")
    expect(page.locator("#read-problem")).to_contain_text("Drop it here again")
    page.locator("#file").set_input_files(file)
    rows_are(page, [row[::-1] for row in WORDS])


@pytest.mark.parametrize("is_installed", [False, True])
def test_capital_letters_can_matter(page, site, is_installed):
    paste(page, [*GROUPS, ["Tuba", "Brass"], ["horn", "brass"]])
    if is_installed:
        install(page, "Pasted list")
        press(page, "Open Pasted list")
        expect(page.get_by_label("Paste cells")).to_have_value("")
    page.get_by_label("Letter case matters").check()
    page.reload()
    expect(page.get_by_label("Letter case matters")).to_be_checked()
    install(page, "Pasted list")
    assert site.library.load("Pasted list").material.match_case


def test_a_markdown_file_is_read_and_its_cells_stay_text(page, site):
    rows = [*WORDS, ["1 < 2 &amp; 3", "x"]]
    lines = ["| Word | Partner |", "|---|---|", *(f"| {a} | {b} |" for a, b in rows)]
    upload(page, "Notes.md", "\n".join(lines).encode())
    summary_is(page, "cards")
    install(page, "Notes")
    assert installed(site, "Notes")[1][:-1] == WORDS
    paste(page, [["<b id=injected>", "<i>"], *WORDS])
    expect(page.locator("#first-rows td").first).to_have_text("<b id=injected>")


def correct_delete_and_add(page):
    """Returns the rows. The deleted one stands just before the corrected one."""
    page.locator("#list-title").click()
    press(page, "Edit Gabel · fork")
    page.locator("#row-second").fill("a fork")
    press(page, "Save")
    press(page, "Edit Löffel · spoon")
    press(page, "Delete")
    press(page, "Add a row")
    page.locator("#row-first").fill("Krug")
    page.locator("#row-second").fill("jug")
    press(page, "Save")
    rows_are(page, rows := [["Gabel", "a fork"], *WORDS[2:], ["Krug", "jug"]])
    return rows


def test_corrections_follow_when_the_columns_change_places(page, site):
    upload(page, "Kitchen.csv", as_text(WIDE))
    rows = correct_delete_and_add(page)
    menu(page, "Word").select_option("2")
    rows_are(page, [row[::-1] for row in rows])
    expect(page.locator("#read-problem")).to_be_empty()
    press(page, "Undo")
    press(page, "Back to automatic")
    rows_are(page, [WORDS[0], *rows])


@pytest.mark.parametrize(
    ("name", "value", "other_rows"),
    [("Partner", "3", [row[::2] for row in WIDE[1:]]), ("Sheet", "2", NUMBERS)],
)
def test_corrections_stay_out_of_another_table_and_come_back(page, site, name, value, other_rows):
    upload(page, "Kitchen.xlsx", as_xlsx(Words=WIDE, Numbers=[["Zahl", "Number"], *NUMBERS]))
    rows = correct_delete_and_add(page)
    menu(page, name).select_option(value)
    for _ in range(2):
        expect(page.locator("#read-problem")).to_contain_text("2 rows that you changed")
        rows_are(page, [*other_rows, ["Krug", "jug"]])
        page.reload()
    press(page, "Back to automatic")
    rows_are(page, rows)
    expect(page.locator("#read-problem")).to_be_empty()


def test_a_slow_reading_is_shown_as_under_way(page, site):
    held = []
    page.route("**/api/read?*", lambda route: held.append(route))
    upload(page, "Kitchen.csv", as_text(WORDS))
    expect(page.get_by_text("Working…")).to_be_visible()
    held[0].continue_()
    rows_are(page, WORDS)
    expect(page.get_by_text("Working…")).to_be_hidden()
