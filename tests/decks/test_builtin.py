import tomllib

import pytest

import assets
from firmware.decks.builtin import parse

FILES = sorted((assets.ROOT / "cards").glob("*/*.toml"))


def test_the_fast_path_reads_every_built_in_file_as_tomllib_does(monkeypatch):
    texts = [path.read_text(encoding="utf-8") for path in FILES]
    expected = list(map(tomllib.loads, texts))
    monkeypatch.delattr(tomllib, "loads")
    assert expected
    assert list(map(parse, texts)) == expected


@pytest.mark.parametrize(
    "line",
    [
        'text = "a = \\"b\\" \\u00e4"',
        "text = 'single quotes'",
        'text="a = b"',
        '  text   = "indented"',
        '"text" = "quoted key"',
        'text = "a"  # why',
        '# a comment = 1\n  # another\ntext = "a"',
        'right = [\n  "a",\n  "b",\n]',
        'right = ["a", "b",]',
        'text = """\n[[question]]\n"""',
        'text = "a"\n[[question]]  # next\ntext = "b"',
    ],
)
def test_any_other_way_to_write_a_card_reads_the_same(line):
    text = f'topic = "t"\n\n[[question]]\nid = "x"\n{line}\n'
    assert parse(text) == tomllib.loads(text)
