"""How common a word must be to count in a search, and which language a question is in."""

import functools
from collections.abc import Container

import numpy as np

from aiprof.decks.words import Language, language

# On the Zipf scale.
FUNCTION_WORD = 5.5
RARE_WORD = 3.5
# Most words of a sentence are more common than this in its own language.
_FAMILIAR = 4
_FEWEST_TO_TELL = 3
# A technical term that the deck uses is no sign of another language.
_IN_THE_DECK = 2


def language_of(question: str, deck_language: str, deck_words: Container[str] = ()) -> Language:
    """The language in which the question's words are most common."""

    def familiarity(candidate: Language) -> float:
        return sum(candidate.frequency(word) * len(word) for word in candidate.words(question))

    likely = max(language(deck_language), language("en"), key=familiarity)
    words = likely.words(question)
    frequencies = [likely.frequency(word) + _IN_THE_DECK * (word in deck_words) for word in words]
    if len(words) < _FEWEST_TO_TELL or np.median(frequencies) > _FAMILIAR:
        return likely
    return max(likely, *_all_languages(), key=familiarity)


@functools.cache
def _all_languages() -> list[Language]:
    import wordfreq

    return [Language(code, "small") for code in sorted(wordfreq.available_languages("small"))]
