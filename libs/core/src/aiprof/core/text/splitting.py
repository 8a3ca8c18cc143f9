"""Where sentences end. sentencex decides, once what it would misread has been masked."""

import re
from itertools import pairwise

import sentencex

from aiprof.core.text.language import Language
from aiprof.core.text.maths import replace_maths
from aiprof.core.text.words import is_unspaced

QUESTION_MARKS = ("?", "？", "؟")

# Code, a list's number, and a variable after a sign, which would pass for an initial.
_UNBROKEN = re.compile(
    r"`[^`\n]+`|^ *\d{1,2}\.(?= )|[=×+*/−-] ?[A-Za-z](?=\.)",
    re.MULTILINE,
)
# sentencex keeps a quotation or a bracket whole, however many sentences it holds.
_ENCLOSING = re.compile(r'["“”„«»「」()（）*]')
# Many of these take it the square of their number. It reads "[3]" there as a citation.
_NOT_A_CITATION = re.compile(r"(?<=[.!?])[\[{](?!\d{1,4}\])")
_CLOSING = re.compile(r"""(?:["'”’)\]*）」]|\s?»|“(?!\w))*""")
_NEXT_WORD = re.compile(r"\s+(\S)")
# After an abbreviation in a formula, as in "conc. / F".
_JOINS = "/×÷=·"
_DOTTED_WORD = re.compile(r"\b\w+\.")


def sentences(text: str, language: str = "en") -> list[str]:
    cuts = [0, *sentence_ends(text, language), len(text)]
    return [sentence for start, end in pairwise(cuts) if (sentence := text[start:end].strip())]


def sentence_ends(text: str, language: str = "en") -> list[int]:
    """The offset after each sentence that another follows, so "3." may yet become "3.14"."""
    ends = []
    known = Language.of(language)
    for found in sentencex.get_sentence_boundaries(known.code, _masked(text, known)):
        # It also cuts where there is no stop: before "(b)", and at the end of the text.
        if not (found["boundary_symbol"] and (sentence := found["text"].rstrip())):
            continue
        stop = found["start_index"] + len(sentence)
        end = closing.end() if (closing := _CLOSING.match(text, stop)) else stop
        needs_no_space = sentence[-1] in "。！？" or is_unspaced(text[end : end + 1])
        if _next_begins(text, end) or (needs_no_space and end < len(text)):
            ends.append(end)
    return ends


def _next_begins(text: str, end: int) -> bool:
    """After a space, and with no letter that its script would have made a capital."""
    found = _NEXT_WORD.match(text, end)
    return found is not None and found[1] == found[1].title() and found[1] not in _JOINS


def _masked(text: str, language: Language) -> str:
    """Of the same length, so that offsets hold."""

    def as_word(found: re.Match[str]) -> str:
        return "X" * len(found[0])

    text = replace_maths(text.encode(errors="replace").decode(), lambda maths: "X" * len(maths))
    text = _UNBROKEN.sub(as_word, text)
    text = _DOTTED_WORD.sub(lambda w: as_word(w) if w[0] in language.abbreviations else w[0], text)
    if language.ordinal:
        text = language.ordinal.sub(as_word, text)
    return _ENCLOSING.sub(" ", _NOT_A_CITATION.sub(" ", text))
