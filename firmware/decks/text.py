"""Tidying and comparing what users wrote."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Ligatures from PDFs, full-width letters and unit signs: other ways to type plain letters.
_PLAINER = re.compile("[\ufb00-\ufb06\uff01-\uff5e℃℉]")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_EMOJI = re.compile("[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]")
# No mark between numbers. A dash between words counts, as in a row that was never split in two.
_ALTERNATIVES = re.compile(
    r"[;|]|(?!(?<=\d ). \d)(?:[,/](?!\d)|(?<!\d)[,/])|(?<=[^\W\d]) [-–—=] (?=[^\W\d])"
)
# Grammar that many rows share, and that is no meaning: "bonus, -a", "rojo/a", "Hund, der".
_GRAMMAR = re.compile(
    r"[,/] ?[-–¨\"]+[^\W\d]*(?: [mfn]\b\.?)?(?=$|[,/;])|(?<=\w{4})/[aeors]$|"
    r"(?<=\w{3})[,/] ?a[,/] ?u[md]\b|(?<=\w{3}), ?(?:[mfn]|pl)\.?$"
)
_ARTICLE_BEHIND = re.compile(r"^([A-ZÄÖÜ]\w{3,}), ?(?:der|die|das)\b(?! \w)")
_PRONOUN = "(?:er|sie|es|he|she|it|il|elle|on|él|ella)"
_ANY_OF_PRONOUNS = re.compile(rf"\b({_PRONOUN}(?:(?:/|, ){_PRONOUN})+) ([^,;/]+)")
_PARTICLE = re.compile(r"^(?:(?:to|the|an?|der|die|das|eine?|sich|l[ae]s?|el|il|une?) |l')", re.I)
_MOST_SENSES = 16
STRESS_MARK = "\u0301"
_WORD = re.compile(rf"(?:[^\W\d_]{STRESS_MARK}?){{3,}}")
_FIRST_OF_SEVERAL = re.compile(r"[^\W\d_]{1,2}(?=[ '][^\W\d_]{2})")
_CODE = re.compile(r"[A-Z]\d+")
_NUMBERING = re.compile(
    r"^(?:(?:[(#]?\d{1,5}(?:\.\d+)*[.):]+(?!\d)|\(?[a-zA-Z]\)|[a-z]\. |[•◦▪●■·‣►*–—-](?!\d)) ?)+"
)


def tidy(text: str) -> str:
    """One line, without stray spaces and invisible characters, and with accents composed."""
    text = _PLAINER.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def key(text: str) -> str:
    """For names and headings, where case never counts. Not `casefold`: Maße are not Masse."""
    return text.lower().replace("’", "'")


def spelling(text: str, match_case: bool = False) -> str:
    """Answers with the same spelling are the same: Cod is cod, but Co is not CO, nor mHz MHz."""
    text = text.replace("’", "'")
    if match_case or text.islower():
        return text
    if (short := _FIRST_OF_SEVERAL.match(text)) and short[0].istitle():
        text = text[0].lower() + text[1:]
    return _WORD.sub(lambda word: word[0].lower() if word[0][1:].islower() else word[0], text)


def gist(text: str, match_case: bool = False) -> str:
    """Like `spelling`, but COD is cod and B12 is b12, where it is safer to take two for one."""
    if match_case or text.islower():
        return spelling(text, match_case)
    if (text.isupper() and sum(map(str.isalpha, text)) > 2) or _CODE.fullmatch(text):
        return key(text)
    return _WORD.sub(lambda word: word[0].lower() if word[0].isupper() else word[0], spelling(text))


def numbering_remover(column: Iterable[str]) -> Callable[[str], str]:
    """What takes off a list's "1." or bullet, which rows of older decks still carry.

    In a column of "1. Jahrhundert", "2. Jahrhundert" and so on, the numbers are no numbering.
    """

    def unnumbered(text: str) -> str:
        return _NUMBERING.sub("", text) or text

    plain = map(unnumbered, column)
    first = next(plain, "")
    return unnumbered if any(text != first for text in plain) else str


def without_asides(text: str) -> str:
    return _ASIDE.sub("", text).strip()


def senses(text: str, match_case: bool = False) -> set[str]:
    """All that a cell may stand for: "to go, to walk (slowly)" is also "go" and "walk"."""
    bare = _ARTICLE_BEHIND.sub(r"\1", _GRAMMAR.sub("", without_asides(_EMOJI.sub("", text))))
    parts = _ALTERNATIVES.split(_ANY_OF_PRONOUNS.sub(_with_each_pronoun, bare), _MOST_SENSES)
    meanings = (gist(part.strip(" .!?¡¿"), match_case) for part in parts)
    return {gist(text, match_case), *(_PARTICLE.sub("", part) for part in meanings)} - {""}


def _with_each_pronoun(found: re.Match[str]) -> str:
    """So that "he/she sits" and "he/she reads" do not share the sense "he"."""
    return "; ".join(f"{pronoun} {found[2]}" for pronoun in re.split("/|, ", found[1]))


def distinct(texts: Iterable[str], same: Callable[[str], str] = key) -> tuple[str, ...]:
    """Each text once, as it was first written."""
    first: dict[str, str] = {}
    for text in filter(None, texts):
        first.setdefault(same(text), text)
    return tuple(first.values())


def fingerprint(*texts: str) -> str:
    """An id that depends on the content alone, so a card stays "seen" when rows move."""
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:12]
