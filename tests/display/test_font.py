from collections import defaultdict
from itertools import combinations

import pytest

import assets
from firmware.display.font import read_pictures, text_font, tiny_font

BASIC = "abcdefghijklmnopqrstuvwxyz"
LATIN = {
    "Albanian": "çë",
    "Azerbaijani": "çəğıöşü",
    "Catalan": "àçéèíïŀóòúü",
    "Croatian": "čćđšž",
    "Czech": "áčďéěíňóřšťúůýž",
    "Danish and Norwegian": "æøåéèêóòô",
    "Dutch": "áéèëíïĳóöúü",
    "Esperanto": "ĉĝĥĵŝŭ",
    "Estonian": "šžõäöü",
    "French": "àâæçéèêëîïôœùûüÿ",
    "German": "äöüßẞ",
    "Hungarian": "áéíóöőúüű",
    "Icelandic and Faroese": "áðéíóúýþæöø",
    "Italian and Gaelic": "àèéìíòóùúá",
    "Latvian": "āčēģīķļņšūž",
    "Lithuanian": "ąčęėįšųūž",
    "Maltese": "ċġħżàèìòù",
    "Northern Sami": "áčđŋšŧž",
    "Polish": "ąćęłńóśźż",
    "Portuguese": "áàâãçéêíóôõú",
    "Romanian": "ăâîșț",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Sorbian": "čćěłńóŕřšśžź",
    "Spanish": "áéíñóúü",
    "Swedish and Finnish": "åäöéšž",
    "Turkish": "âçğıİîöşûü",
    "Welsh": "âêîôûŵŷẁẃẅỳýÿ",
}
ALPHABETS = {
    **{language: BASIC + letters for language, letters in LATIN.items()},
    "Greek": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",
    "Russian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "Ukrainian": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "Belarusian": "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "Bulgarian": "абвгдежзийѝклмнопрстуфхцчшщъьюя",
    "Serbian": "абвгдђежзијклљмнњопрстћуфхцчџш",
    "Macedonian": "абвгдѓеѐжзѕиѝјклљмнњопрстќуфхцчџш",
}


def in_both_cases(letters):
    return "".join({*letters, *(c.upper() for c in letters if len(c.upper()) == 1)})


@pytest.mark.parametrize("language", ALPHABETS)
def test_every_letter_and_digit_of_an_alphabet_has_a_picture_of_its_own(language):
    characters = in_both_cases(ALPHABETS[language]) + "0123456789"
    assert text_font().missing(characters) == ""
    by_picture = defaultdict(str)
    for character in characters:
        by_picture[text_font().glyph(character)] += character
    assert [twins for twins in by_picture.values() if len(twins) > 1] == []


def test_ascii_and_the_signs_of_school_questions_are_covered():
    ascii_characters = "".join(map(chr, range(0x20, 0x7F)))
    assert text_font().missing(ascii_characters + "°²³₂½×÷±√π€£–’“”„«»¿¡№") == ""


@pytest.mark.parametrize("look_alikes", ["0O", "1lI|", "5S", "8B", "3З", "6б", "όδ", "vν"])
def test_look_alikes_differ_by_more_than_one_pixel(look_alikes):
    def lit(character):
        rows = text_font().glyph(character)
        return {(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"}

    for one, other in combinations(look_alikes, 2):
        assert len(lit(one) ^ lit(other)) > 1, one + other


def test_a_v_narrows_from_its_middle_so_that_it_does_not_read_as_a_u():
    gaps = [row.strip(".").count(".") for row in text_font().glyph("v") if "#" in row]
    assert gaps == [3, 3, 1, 1, 0]


def test_a_character_without_a_glyph_is_reported_once_and_never_drawn():
    assert text_font().missing("a猫b🐦猫ế\t") == "猫🐦ế\t"
    with pytest.raises(ValueError, match="no glyph for '猫'"):
        text_font().glyphs("a猫")


def test_an_accent_replaces_the_dot_of_an_i():
    assert text_font().glyph("ī")[:3] == ("###", "...", ".#.")


def test_width_counts_one_pixel_between_letters():
    assert [text_font().width(text) for text in ("", "i", "ii", "Wi")] == [0, 1, 3, 7]


@pytest.mark.parametrize("path", sorted((assets.ROOT / "font").glob("*.txt")), ids=lambda p: p.name)
def test_every_picture_is_a_rectangle_of_the_fonts_height(path):
    height = (tiny_font() if path.stem == "tiny" else text_font()).height
    for name, picture in read_pictures(path):
        assert len(picture) == height, name
        assert len({len(row) for row in picture}) == 1, name
        assert set("".join(picture)) <= {"#", "."}, name


@pytest.mark.parametrize("vowel", "аеиоуыэюяєАЕИОУЫЭЮЯ")
def test_a_stress_mark_stands_above_its_vowel_and_takes_no_room(vowel):
    (stressed,) = text_font().glyphs(f"{vowel}\u0301")
    assert "#" in stressed[0]
    assert stressed != text_font().glyph(vowel)
    assert text_font().width(f"б{vowel}\u0301") == text_font().width(f"б{vowel}")


@pytest.mark.parametrize("text", ["ё\u0301", "ā\u0301", "\u0301"])
def test_a_mark_that_finds_no_room_above_a_letter_is_drawn_on_its_own(text):
    assert text_font().glyphs(text)[-1][:2] == ("..#", ".#.")


def test_raised_and_lowered_signs_and_those_of_word_lists_are_covered():
    assert text_font().missing("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣᵉʳ₀₁₂₃₄₅₆₇₈₉₊₋ₙ→⇒⇌↑↓≤≥∆∈∩✓ˈːəɪʊʃʒŋθðɔɑʌ") == ""
