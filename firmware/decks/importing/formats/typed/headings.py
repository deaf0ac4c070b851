"""Lines that are about a list, and no entries of it, though they may hold a separator."""

import re

_COMMENT = re.compile(
    r"\s*(#+\s+[^\s=:–-]|#{2,}\s*\w|#[^\W\d][^\t=;,|]*$|//+\s*\w|<!--|>\s+\w.*\.$)"
)
_DECORATED = re.compile(
    r"\s*(([-=*~_#])\2+)(?!\2)((?!\1).)*\w((?!\1).)*\2{2,}:?\s*|\s*\[[^\[\]]+\]\s*"
)
_RULE = re.compile(r"\s*([-=*~_+]\s*){3,}")
_SECTION = re.compile(
    r"\W*(?:[^\W\d]+ )?(?:unit|lesson|chapter|part|section|week|module|topic|list|page|test|lektion"
    r"|kapitel|teil|abschnitt|woche|einheit|thema|liste|seite|unité|leçon|chapitre|unidad|lección"
    r"|tema|unità|lezione|lectio)\s+(\d+|[IVX]+\b|[A-H]\b)",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"\W*(note|nb|hint|tip|topic|title|name|class|date|source|homework|todo|hinweis|tipp|achtung"
    r"|thema|titel|klasse|datum|quelle|hausaufgaben?|vocab\w*|word ?list|glossary|vokabel\w+"
    r"|wortschatz|glossar)\b",
    re.IGNORECASE,
)
_LIST_NAME = re.compile(r"\b(vocab\w*|word ?list|glossary|vokabel\w+|wortschatz|glossar)\b", re.I)
_LONGEST = 300


def is_rule(line: str) -> bool:
    """A line across the page, or under a heading."""
    return len(line) < _LONGEST and bool(_RULE.fullmatch(line))


def is_comment(line: str) -> bool:
    """Marked as a heading or a comment: "# Food", "// to do", "--- Food ---", "**Food**"."""
    return bool(_COMMENT.match(line) or (len(line) < _LONGEST and _DECORATED.fullmatch(line)))


def names_a_section(line: str) -> bool:
    """Such as "Unit 4 - Animals". "Kapitel 4 - chapter 4" is a pair."""
    found = _SECTION.match(line)
    return found is not None and found[1] not in line[found.end() :].split()


def is_labelled(line: str) -> bool:
    """Such as "Note: for Friday". Its first word may as well be one to learn."""
    return bool(_LABEL.match(line))


def names_the_list(line: str) -> bool:
    return len(_LIST_NAME.findall(line)) == 1
