"""Whether one text has another's words, and how long it is, in any language."""

import re
import unicodedata
from collections import Counter

from aiprof.decks.words import capitalised, fold, is_unspaced, language, runs, stems


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def mentions(text: str, phrase: str) -> bool:
    """Whether `text` has all of the phrase's words, in some form."""
    wanted = stems(phrase)
    return wanted <= stems(text) if wanted else fold(phrase) in runs(text)


def hints_at(text: str, phrase: str) -> bool:
    """As `mentions`, and also as "Egypt" does "Egyptians"."""
    starts = {stem[:5] for stem in stems(phrase)}
    return mentions(text, phrase) or (bool(starts) and starts <= {stem[:5] for stem in stems(text)})


def length(text: str) -> int:
    """In words. Two characters of an unspaced script count as one."""
    return sum((len(run) + 1) // 2 if is_unspaced(run) else 1 for run in runs(text))


def script(text: str) -> str:
    """Unicode's name for the alphabet of most of its words, such as LATIN. Kana count as CJK."""
    names = Counter[str]()
    for run in filter(lambda run: run[0].isalpha(), runs(text)):
        name = "CJK" if is_unspaced(run) else unicodedata.name(run[0], "?").split()[0]
        names[name] += length(run)
    return max(names, key=names.__getitem__, default="")


def as_opening(text: str) -> str:
    """With a capital, unless it opens with a name from code, such as "lstsq"."""
    first = re.match(r"[a-z]+\b", text)
    return text if first and not language("en").frequency(first[0]) else capitalised(text)
