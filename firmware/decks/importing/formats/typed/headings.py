"""Lines that are about a list, and no entries of it, though they may hold a separator."""

import re

_COMMENT = re.compile(
    r"\s*(#+\s+[^\s=:–-]|#{2,}\s*\w"  # "# Food", but not "# - hash"
    r"|#[^\W\d]([^\t=;,|]|, )*$"  # "#food", but not "#food,a hashtag"
    r"|//+\s*\w|<!--)"
)
_FRAMED = re.compile(r"([-=*~_#])\1+(?P<inside>.*?)\1{2,}:?")
_IN_BRACKETS = re.compile(r"\[[^\[\]]+\]")
_RULE = re.compile(r"\s*([-=*~_+]\s*){3,}")
_SECTION = re.compile(
    r"\W*(?:[^\W\d]+ )?(?:unit|lesson|chapter|part|section|week|module|topic|list|page|test|lektion"
    r"|kapitel|teil|abschnitt|woche|einheit|thema|liste|seite|unité|leçon|chapitre|unidad|lección"
    r"|tema|unità|lezione|lectio)\s+(\d+|(?-i:[IVX]+|[A-H])\b)",
    re.IGNORECASE,
)
_LISTS = r"vocab\w*|word ?list|glossary|vokabel\w+|wortschatz|glossar"
_LIST_NAME = re.compile(rf"\b({_LISTS})\b", re.IGNORECASE)
_LABEL = re.compile(
    rf"\W*({_LISTS}|note|nb|hint|tip|topic|title|name|class|date|source|homework|todo|hinweis|tipp"
    r"|achtung|thema|titel|klasse|datum|quelle|hausaufgaben?)\b",
    re.IGNORECASE,
)
_LONGEST = 300


def is_rule(line: str) -> bool:
    """A line across the page, or under a heading."""
    return len(line) < _LONGEST and bool(_RULE.fullmatch(line))


def is_comment(line: str) -> bool:
    """Marked as a heading or a comment: "# Food", "// to do", "--- Food ---", "**Food**"."""
    line = line[:_LONGEST].strip()
    if framed := _FRAMED.fullmatch(line):
        return framed[1] * 2 not in framed["inside"]  # "**Ei** - **egg**" is an entry
    return bool(_COMMENT.match(line) or _IN_BRACKETS.fullmatch(line))


def names_a_section(line: str) -> bool:
    """Such as "Unit 4 - Animals". "Kapitel 4 - chapter 4" is a pair."""
    found = _SECTION.match(line)
    return found is not None and found[1] not in line[found.end() :].split()


def is_labelled(line: str) -> bool:
    """Such as "Note: for Friday". Its first word may as well be one to learn."""
    return bool(_LABEL.match(line))


def names_the_list(line: str) -> bool:
    return len(_LIST_NAME.findall(line)) == 1
