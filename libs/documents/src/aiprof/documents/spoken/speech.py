"""The order of the rewrites. Each leaves words that the later ones have no reason to touch."""

import re
import unicodedata

from aiprof.documents.escapes import restore_latex
from aiprof.documents.maths import split_maths
from aiprof.documents.maths.linear import to_unicode
from aiprof.documents.spoken import capitals, code, markup, notation, numbers, quantities
from aiprof.documents.spoken.abbreviations import say_abbreviations
from aiprof.documents.spoken.latex import say_latex, without_commands

_ENGLISH = (
    say_abbreviations,
    notation.say_chemistry,
    code.say_identifiers,
    quantities.say_dates_and_times,
    quantities.say_ranges,
    quantities.say_money,
    quantities.say_units,
    notation.say_notation,
    numbers.say_numbers,
    capitals.say_capitals,
    notation.say_signs,
)


def to_speech(text: str, language: str = "en") -> str:
    """`text` as plain words, with no markup; empty if there is nothing to say.

    In a language other than English, numbers and signs are left to the voice.
    """
    english = re.split("[-_]", language.lower())[0] == "en"
    text = unicodedata.normalize("NFC", restore_latex(text))
    text = markup.unwrap(text, code.say_code if english else str)
    if english:
        text = code.say_addresses(text)
    text = "".join(
        _maths(span.text, english) if span.is_maths else span.text for span in split_maths(text)
    )
    text = markup.strip(text, english)
    if english:
        for rewrite in _ENGLISH:
            text = rewrite(text)
        return capitals.stress_letter_a(_tidy(text))
    return _tidy(re.sub(r"[_^*#`~|{}]", " ", without_commands(text)))


def _maths(latex: str, english: bool) -> str:
    return say_latex(latex) if english else without_commands(to_unicode(latex))


def _tidy(text: str) -> str:
    text = re.sub(r" (?=[,.;:!?](?!\w))", "", " ".join(text.split()))
    text = re.sub(r",+(?=[,.;:!?])|(?<=[;:!?]),+|(?<=\.),+", "", text)
    return text.lstrip(",.;: ").rstrip(", ") if re.search(r"\w", text) else ""
