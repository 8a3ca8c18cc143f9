"""Comparing texts by their words, in any language."""

import re
import unicodedata
from collections import Counter

from aiprof.decks.words import fold, is_unspaced, runs
from aiprof.documents.maths import maths_as_text


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


DETERMINERS = word_set("""
    a an the each every some any no all both most many much more less few several other another
    its their his her our your my this these those such one two three four five six seven eight
    nine ten either neither same own
""")
PREPOSITIONS = word_set("""
    of in on at by for from with without to into onto over under between among through across
    about after before during around against along within as than via per like upon toward towards
    near above below behind beyond inside outside throughout up down out off until including due
    using versus vs
""")
MODALS = word_set("""
    can cannot could may might must shall should will would do does did
""")
AUXILIARIES = MODALS | word_set("is are was were be been being has have had")
PRONOUNS = word_set("""
    i we you he she it they them us me him itself themselves there
""")
JOINERS = word_set("""
    and or but nor so because when while where which who whom whose that if then although though
    unless whereas since what why how whether
""")
ADVERBS = word_set("""
    not also often only very just always never too still even now here together away back again
    sometimes well first almost already however therefore thus hence instead rather etc
""")
FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | AUXILIARIES | PRONOUNS | JOINERS | ADVERBS


def stems(text: str) -> set[str]:
    """The words that carry meaning, cut so that most forms of one word are equal."""
    found: set[str] = set()
    for word in runs(maths_as_text(text)):
        if is_unspaced(word):
            found.update(word[start : start + 2] for start in range(max(len(word) - 1, 1)))
        elif word not in FUNCTION_WORDS and word != "s":
            found.add(
                re.sub(r"(?<=\w{3})(?:ations?|ating|ate[sd]?|ie[sd]|ing|e[sd]|s|e|y)$", "", word)
            )
    return found


def mentions(text: str, phrase: str) -> bool:
    """Whether `text` has all of the phrase's words, in some form."""
    wanted = stems(phrase)
    return wanted <= stems(text) if wanted else fold(phrase) in runs(text)


def hints_at(text: str, phrase: str) -> bool:
    """As `mentions`, and also as "Egypt" does "Egyptians"."""
    starts = {stem[:5] for stem in stems(phrase)}
    return mentions(text, phrase) or (bool(starts) and starts <= {stem[:5] for stem in stems(text)})


def shared(part: str, whole: str) -> float:
    """The fraction of the words of `part` that `whole` has."""
    words = stems(part)
    return len(words & stems(whole)) / max(len(words), 1)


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


def capitalised(text: str) -> str:
    # "pH", a variable and a name from code keep their case.
    is_word = re.match(r"(?:[^\W\d_]{2,}|a(?= ))(?![\w(]|\.\w)", text)
    return text[0].upper() + text[1:] if is_word and is_word[0].islower() else text
