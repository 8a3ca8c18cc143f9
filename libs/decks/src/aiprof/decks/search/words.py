"""Words, and how common they are in everyday language."""

import functools
import re
import unicodedata
from collections.abc import Container

import numpy as np

# Frequencies are on the Zipf scale: log10 of a word's uses in a billion words.
_CERTAIN = 9
FUNCTION_WORD = 5.5
RARE_WORD = 3.5
# Most words of a sentence are more common than this in its own language.
_FAMILIAR = 4
_FEWEST_TO_TELL = 3
# A technical term that the deck uses is no sign of another language.
_IN_THE_DECK = 2

# Scripts that put no spaces between words: Thai, kana and Han.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_LONGEST_UNSPACED_WORD = 4
# Vowel signs of Indic scripts are marks, which \w leaves out.
_RUN = re.compile(rf"([{UNSPACED}]+)|(?:[^\W_{UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])+")


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def runs(text: str) -> list[str]:
    """The words of a text, where a stretch of an unspaced script counts as one."""
    return [match[0] for match in _RUN.finditer(fold(text))]


def is_unspaced(word: str) -> bool:
    return re.match(f"[{UNSPACED}]", word) is not None


class Language:
    """A language's word frequencies, kept as hashes in a tenth of a dictionary's memory."""

    def __init__(self, code: str, size: str = "best") -> None:
        import wordfreq

        self.code = code
        path = wordfreq.available_languages(size).get(code)
        bands = wordfreq.read_cBpack(path) if path else []
        hashes = np.fromiter((hash(word) for band in bands for word in band), np.int64)
        zipfs = np.repeat(
            _CERTAIN - np.arange(len(bands)) / 100, [len(band) for band in bands] or 0
        )
        order = np.argsort(hashes)
        self._hashes, self._zipfs = hashes[order], zipfs[order].astype(np.float32)

    def frequency(self, word: str) -> float:
        """Of a folded word; 0 when the language does not have it."""
        place = int(self._hashes.searchsorted(hash(word)))
        known = place < len(self._hashes) and self._hashes[place] == hash(word)
        return float(self._zipfs[place]) if known else 0.0

    def words(self, text: str) -> list[str]:
        return [w for run in runs(text) for w in (self._split(run) if is_unspaced(run) else [run])]

    def _split(self, run: str) -> list[str]:
        """The likeliest words, found from the likeliest way to split each prefix."""
        splits: list[tuple[float, list[str]]] = [(0, [])]
        for end in range(1, len(run) + 1):
            options = []
            for start in range(max(end - _LONGEST_UNSPACED_WORD, 0), end):
                (likelihood, words), word = splits[start], run[start:end]
                if (frequency := self.frequency(word)) or len(word) == 1:
                    options.append((likelihood + frequency - _CERTAIN, [*words, word]))
            splits.append(max(options))
        return splits[-1][1]


@functools.cache
def language(tag: str) -> Language:
    code = tag.partition("-")[0].lower()
    return Language(code) if code == tag else language(code)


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
