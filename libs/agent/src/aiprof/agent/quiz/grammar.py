"""Just enough English grammar to find a sentence's verb and its noun phrases."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import groupby, takewhile
from typing import Literal

from aiprof.agent.quiz.words import (
    ADVERBS,
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    JOINERS,
    MODALS,
    PREPOSITIONS,
    PRONOUNS,
)
from aiprof.decks.words import language

_TOKEN = re.compile(r"\$[^$]+\$|\d+(?:[.,/]\d+)*%?(?![\w-])|\w+(?:[-'’./]\w+)*|\S")
_BEFORE_A_VERB = MODALS | (PRONOUNS - {"them", "us", "there"}) | {"that", "which", "who", "not"}

Role = Literal["noun", "verb", "other"]


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    # "noun" covers the adjectives of a noun phrase too.
    role: Role

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def parse(sentence: str) -> list[Word]:
    tokens = list(_TOKEN.finditer(sentence))
    words: list[Word] = []
    verb = ""
    for position, token in enumerate(tokens):
        following = tokens[position + 1][0].lower() if position + 1 < len(tokens) else ""
        role = _role(token[0], words, following, verb)
        if role == "verb" and not verb and _is_in_subject(token[0], tokens[position + 1 :], words):
            role = "noun"
        words.append(Word(token[0], token.start(), role))
        if role == "verb":
            verb = token[0].lower()
        elif token[0].lower() in (JOINERS - {"and", "or"}) | {";", ":"} or (
            token[0] == "," and following in DETERMINERS
        ):
            verb = ""
    return words


def noun_phrases(words: list[Word]) -> list[list[Word]]:
    runs = (list(run) for role, run in groupby(words, lambda word: word.role) if role == "noun")
    return [run for run in runs if _ends_a_phrase(run[-1].text) and not _trails_off(run)]


def is_sentence(words: list[Word]) -> bool:
    """Whether it has a subject and a finite verb, unlike a heading, a list or an order."""
    texts = [word.text.lower() for word in words]
    if len(words) > 1 and texts[0] in parts_of_speech(texts[0]).get("VERB", ()):
        has_object = words[1].role == "noun" and not any(t in AUXILIARIES for t in texts[:5])
        if has_object and not any(word.role == "verb" for word in words[:4]):
            return False
    if texts[1:2] in (["till"], ["until"], ["if"], ["whether"]):
        return False
    subject = False
    for place, (word, text) in enumerate(zip(words, texts, strict=True)):
        # A last word that can be a noun is one, as in "oil price shocks".
        following = "".join(texts[place + 1 : place + 2])
        could_be_verb = word.role == "verb" and (following or "NOUN" not in parts_of_speech(text))
        if could_be_verb and _is_finite(texts[place - 1 : place], text, following):
            # "Distribution of sequence tags across the genome" is a heading.
            is_heading = "of" in texts[:place] and following in PREPOSITIONS
            if is_heading and "NOUN" in parts_of_speech(text) and text not in AUXILIARIES:
                return False
            return subject and texts[:place].count(",") <= 2
        if subject and text in ("that", "which", "who") and texts[-1] != ".":
            return False
        subject = subject or word.role == "noun" or text in PRONOUNS or text[0] == "$"
    return False


def has_loose_pronoun(words: list[Word]) -> bool:
    """Whether "they" or "them" comes before any noun that it could stand for."""
    for word in words:
        if word.role == "noun" and is_plural(word.text):
            return False
        if word.text.lower() in ("they", "them", "their"):
            return True
    return False


def is_plural(noun: str) -> bool:
    lemmas = parts_of_speech(noun).get("NOUN")
    if lemmas:
        return noun.lower() not in lemmas or noun.lower() == "people"
    return re.search(r"[^siu]s$", noun) is not None


def is_phrase(text: str) -> bool:
    """Whether it could stand where a noun does."""
    words = text.lower().split()
    return not AUXILIARIES & set(words) and _ends_a_phrase(words[-1])


def is_order(text: str) -> bool:
    first, *rest = text.lower().split()
    parts = parts_of_speech(first)
    is_verb = first in parts.get("VERB", ()) if parts else first.endswith(("ize", "ise", "ify"))
    return bool(rest) and is_verb and not {"NOUN", "ADJ"} & set(parts)


def in_number_of(phrase: str, model: str) -> str | None:
    """`phrase` made singular or plural as `model` is, so that grammar gives no hint.

    None if it has no such form in common use.
    """
    from lemminflect import getInflection, getLemma

    *start, noun = phrase.split()
    plural = is_plural(model.split()[-1])
    if plural != is_plural(noun) and noun.islower():
        other = getInflection(noun, "NNS")[0] if plural else getLemma(noun, "NOUN")[0]
        frequency = language("en").frequency
        if frequency(other) < frequency(noun) - 1:
            return None
        noun = other
    return " ".join([*start, noun])


@cache
def parts_of_speech(word: str) -> dict[str, tuple[str, ...]]:
    """Each that the word can be, with its dictionary forms. Empty for an unknown word."""
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word.lower()))


def _trails_off(run: list[Word]) -> bool:
    """As "the vapor high" does in "lifts the vapor high into the sky"."""
    parts = [parts_of_speech(word.text) for word in run[-2:]]
    return len(run) > 1 and "ADV" in parts[1] and "ADJ" not in parts[0]


def _ends_a_phrase(word: str) -> bool:
    parts = parts_of_speech(word)
    if not parts:
        return not re.search(r"(?:ic|al|ous|ive|ble|ed|ly)$|-(?!.*[A-Z])", word) or word.istitle()
    return "NOUN" in parts and not ("ADJ" in parts and re.search(r"(?:al|ive|ic|nt|le)$", word))


def _role(token: str, before: list[Word], following: str, verb: str) -> Role:
    word, parts = token.lower(), parts_of_speech(token)
    if word in AUXILIARIES:
        return "verb"
    is_adverb = word.endswith("ly") and "NOUN" not in parts
    if word in FUNCTION_WORDS or is_adverb or not word[0].isalpha() or set(parts) == {"ADV"}:
        return "other"
    # Adverbs do not part a subject from its verb.
    earlier = [w for w in before if w.text not in ADVERBS - {"not"} and not _is_adverb(w)]
    if "VERB" not in parts or (before and token[0].isupper()):
        return "noun"
    if not earlier:
        is_order = word in parts["VERB"] and (len(parts) == 1 or following in DETERMINERS)
        lacks_subject = len(parts) == 1 and word.endswith("s")
        return "verb" if is_order or lacks_subject else "noun"
    return "verb" if _is_verb(word, earlier[-1], following, verb) else "noun"


def _is_in_subject(word: str, later: list[re.Match[str]], before: list[Word]) -> bool:
    """As "approaches" is in "Such approaches to the problem are rare"."""
    texts = (token[0].lower() for token in later)
    clause = takewhile(lambda text: text[0].isalnum() and text not in JOINERS | PRONOUNS, texts)
    in_clause = any(earlier.text.lower() in JOINERS for earlier in before)
    may_be_noun = "NOUN" in parts_of_speech(word) and word.lower() not in AUXILIARIES
    return may_be_noun and not in_clause and not {"is", "are", "was", "were"}.isdisjoint(clause)


def _is_adverb(word: Word) -> bool:
    return word.role == "other" and word.text.endswith("ly")


def _is_verb(word: str, previous: Word, following: str, verb: str) -> bool:
    """For a word that may be a verb. `verb` is the last one in its clause."""
    parts, last = parts_of_speech(word), previous.text.lower()
    if last in DETERMINERS:
        return False
    if last in _BEFORE_A_VERB or len(parts) == 1:
        return True
    if word.endswith(("ing", "ed")) and word not in parts["VERB"]:
        return True
    if following in AUXILIARIES or following == "of":
        return False
    takes_object = following in DETERMINERS or following in PRONOUNS
    if last == "to" or last.startswith("help"):
        has_object = following[:1].isalpha() and following not in FUNCTION_WORDS
        return word in parts["VERB"] and (takes_object or has_object)
    if last in ("and", "or", ","):
        continues = following[:1].isalpha() and following not in FUNCTION_WORDS
        return takes_object or (
            continues and bool(verb) and word.endswith("s") == verb.endswith("s")
        )
    if previous.role != "noun" or not _ends_a_phrase(previous.text):
        return False
    agrees = is_plural(previous.text) == (word in parts["VERB"])
    return takes_object or (agrees and (not verb or is_plural(previous.text)))


def _is_finite(before: list[str], verb: str, following: str) -> bool:
    if verb in AUXILIARIES:
        return verb not in ("be", "been", "being")
    is_participle = verb.endswith(("ed", "en")) and (following in ("by", "as") or before == [","])
    return not (
        is_participle
        or verb in ("called", "known", "based", "given")
        or verb.endswith("ing")
        or before == ["to"]
    )
