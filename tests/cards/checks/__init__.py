"""Verdicts on single answers, from sources that know nothing of the cards' key.

A judge takes one answer and says whether it is right. It raises LookupError for an answer that
its source does not know, so that a wrong answer is never confirmed by a mere gap in the data.
"""

import unicodedata


def english(judge):
    """For a source that knows only the English words."""
    return {"en": judge}


def both(judge):
    return {"en": judge, "de": judge}


def agreed(*verdicts):
    """The verdict of several sources, which must be the same."""
    if len(set(verdicts)) != 1:
        raise LookupError(f"the sources disagree: {verdicts}")
    return verdicts[0]


def paired(judge, between=": "):
    """A judge of answers such as "Lima: Peru", from one that takes the two halves."""
    return lambda answer: judge(*answer.split(between))


def plain(text):
    """Without accents or capitals."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
