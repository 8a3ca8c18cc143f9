"""Words in any script: how text splits into them, their rough stems, and how common they are."""

import functools
import re
import unicodedata

import numpy as np

# Frequencies are on the Zipf scale: log10 of a word's uses in a billion words.
_CERTAIN = 9
_LONGEST_UNSPACED_WORD = 4
# Scripts that put no spaces between words: Thai, kana and Han.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
# Vowel signs of Indic scripts are marks, which \w leaves out.
_RUN = re.compile(rf"([{UNSPACED}]+)|(?:[^\W_{UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])+")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\b[DMS][rst]\.)(?<!\bvs\.)\s+(?=[^a-z])|(?<=[。！？])"
)
_TEX_COMMAND = re.compile(r"\\[A-Za-z]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ating|ate[sd]?|ie[sd]|ing|e[sd]|(?<!s)s|e|y)$")
_STOP_WORDS = """
    a about across after all along also although am among an and another any are around as at be
    because been before being between both but by can cannot could did do does during each either
    even every few for from had has have he her here him his how however i if in into is it its
    itself just like many may me might more most much must my neither no nor not now of off often on
    one only onto or other our out over own per s several shall she should since so some still such
    t than that the their them themselves then there therefore these they this those though through
    thus to too up upon us very via was we were what when where whether which while who whom whose
    why will with within would you your
"""
QUESTION_MARKS = ("?", "？", "؟")
# English words that say nothing of a text's subject.
STOP_WORDS = frozenset(_STOP_WORDS.split())


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def runs(text: str) -> list[str]:
    """The words of a text, where a stretch of an unspaced script counts as one."""
    return [match[0] for match in _RUN.finditer(fold(text))]


def is_unspaced(word: str) -> bool:
    return re.match(f"[{UNSPACED}]", word) is not None


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def stems(text: str) -> set[str]:
    """The words that carry meaning, cut so that most English forms of one word are equal.

    An unspaced script gives each pair of characters.
    """
    found: set[str] = set()
    for word in runs(_TEX_COMMAND.sub(" ", text)):
        if is_unspaced(word):
            found.update(word[start : start + 2] for start in range(max(len(word) - 1, 1)))
        elif word not in STOP_WORDS:
            found.add(_ENDING.sub("", word))
    return found


def shared(part: str, whole: str) -> float:
    """The fraction of the stems of `part` that `whole` has."""
    words = stems(part)
    return len(words & stems(whole)) / max(len(words), 1)


def capitalised(text: str) -> str:
    # "pH", a variable and a name from code keep their case.
    is_word = re.match(r"(?:[^\W\d_]{2,}|a(?= ))(?![\w(]|\.\w)", text)
    return text[0].upper() + text[1:] if is_word and is_word[0].islower() else text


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
