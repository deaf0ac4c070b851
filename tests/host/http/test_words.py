import re

from firmware.web.server import PAGES

FOLDER = PAGES / "host"


def blanks(language):
    pairs = re.findall(
        r'^  "(.+?)": "(.+)",$', (FOLDER / f"words-{language}.js").read_text("utf-8"), re.M
    )
    return {key: set(re.findall(r"{\w+}", text)) for key, text in pairs}


def test_the_pages_have_every_word_in_both_languages():
    source = "".join(path.read_text("utf-8") for path in FOLDER.iterdir())
    used = set(re.findall(r'(?:data-say=|\bsay\()"(\w+)"', source))
    assert len(used) > 40
    assert used <= blanks("en").keys()
    assert blanks("de") == blanks("en")
