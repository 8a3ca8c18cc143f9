"""Splitting text into sentences, and into the words that carry its meaning."""

import re

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(
    rf"[{_UNSPACED}]+|[^\s!-/:-@\[-`{{-¿\u2000-\u2bff\u3000-\u303f\uff00-\uff20{_UNSPACED}]+"
)
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[DMS][rt]\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)\s+|(?<=[。！？])"
)
_COMMON = """a about after all also an and any are as at be because been before being between both
but by can could did do does during each for from had has have how if in into is it its like may
more most much of on one or other our out over so some such than that the their them then there
these they this those through to up us very was we were what when where which while who why will
with would you your called"""
COMMON_WORDS = frozenset(_COMMON.split())
_STEM_LETTERS = 6


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def key_words(text: str) -> set[str]:
    """Rough stems. Scripts that have no spaces give each pair of characters."""
    found: set[str] = set()
    for word in _WORD.findall(text.casefold()):
        if re.match(f"[{_UNSPACED}]", word):
            found.update(word[n : n + 2] for n in range(max(1, len(word) - 1)))
        elif word not in COMMON_WORDS:
            found.add(re.sub(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$", "", word)[:_STEM_LETTERS])
    return found


def share_in(text: str, other: str) -> float:
    """How many of the key words of `text` are in `other`, from 0 to 1."""
    words = key_words(text)
    return len(words & key_words(other)) / len(words) if words else 0


def capitalised(text: str) -> str:
    # "pH" and "mRNA" keep their case, and so does the x of "x = 3".
    word = re.match(r"(?:[^\W\d_]{2,}|[ai])(?=[ ,.:;'’-]|$)", text)
    return text[0].upper() + text[1:] if word and word[0].islower() else text
