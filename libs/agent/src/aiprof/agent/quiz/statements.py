"""The sentences of a slide that mean something on their own, away from the slide."""

import re
from collections.abc import Iterator

from aiprof.agent.arithmetic import check_sums
from aiprof.agent.quiz import grammar
from aiprof.agent.quiz.words import FUNCTION_WORDS, length, stems, word_set
from aiprof.decks.words import language

SHORTEST_WORDS, LONGEST_WORDS = 5, 32

# Nouns that name nothing in particular, so make no key, and after "the" point at something else.
VAGUE = word_set("""
    process way thing type kind part example role form fact idea step stage number amount lot
    result point case problem solution answer question method approach reason use goal aim term
    word note tip hint definition equation formula summary concept topic time place group set
    source level importance variety range order purpose effect impact aspect factor feature area
    people person life world day year today relation relationship theory model system value
    difference key rule event period component element function structure change task issue
    information situation advantage disadvantage pro con input output remark warning caution
    intuition assumption observation conclusion takeaway recall remember meaning algorithm code
    detail option basis foundation end beginning need ability help understanding recap comparison
    overview review motivation basic link resource exception format
""")
# It leans on the slide or its neighbours, is about the class, or is not a whole statement.
LEANS_ON_CONTEXT = re.compile(
    r"\b(?:this|these|those|here|(?:above|below)(?! the| an? | \d)|following|previous|former"
    r"|latter|slides?|figure|fig|shown|lecture|lesson|chapter|course|today|see|(?<!, )then|I|my"
    r"|let['’]s|imagine|suppose|consider"
    r"|according to|the (?:text|sentence|passage|picture|graph|diagram|table|example|answer)"
    r"|next (?:week|time)|same way|et al|e\.g|i\.e|etc|we will|we['’]ll|you will|you['’]ll)\b",
    re.IGNORECASE,
)
_OPENS_MIDWAY = re.compile(
    r"(?:it|its|they|their|them|he|his|she|her|that|such|both|each|others?|another|and|but|or|so"
    r"|then|also|thus|hence|however|therefore|instead|now|again|finally|first|second|which|where"
    r"|what|why|how|because|otherwise|similarly|additionally|for example|for instance|in response"
    r"|especially|particularly|usually|some of|one of them"
    r"|if (?:it|they|so|not)|(?:when|as|once|after) (?:it|they))\b",
    re.IGNORECASE,
)
_NOT_PROSE = re.compile(r"https?:|www\.|_{2}|\.\.\.|[@#…?？؟→⇒|\[]|[:：,，]$|[-—=]>|\w\(\)")
# Praise is true of too many things to be asked about.
_PRAISE = re.compile(
    r"\b(?:important|crucial|essential|vital|huge|great|useful|interesting|amazing|fascinating|fun"
    r"|significant|key role|fine|good|nice|easy)\b(?!.* (?:because|as it) )"
)
_FEWEST_WORDS_OF_A_CLAIM = 4
_RARE_WORD = 4
_ASIDE = re.compile(
    r"\b(?:we|our|you|your|please|can|could|may|might|should|would|often|meant|just|now"
    r"|seems?|appears?|looks?|too|almost|quite|earlier|later|plots?)\b|_",
    re.IGNORECASE,
)
_STANDS_FOR_THE_SUBJECT = re.compile(r"(?:It|They|(?:This|The) process)(?= [a-z])")
_SUBJECT = re.compile(r"((?:[\w-]+ ){0,2}?[\w-]+) (is|are) ")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\b[A-Z][a-z]\.)\s+(?=[^a-z\d])|(?<=[。！？])"
)
_OPPOSITES = word_set("""
    increases/decreases increase/decrease increased/decreased rises/falls higher/lower high/low
    positive/negative larger/smaller largest/smallest longer/shorter longest/shortest
    faster/slower hotter/colder warmer/cooler absorbs/releases absorb/release attract/repel
    attracts/repels expands/contracts inside/outside stronger/weaker heavier/lighter
    maximum/minimum closest/farthest inner/outer northern/southern clockwise/counterclockwise
    gains/loses maximize/minimize stable/unstable renewable/nonrenewable thick/thin
""")
_OPPOSITE = {pair.split("/")[i]: pair.split("/")[1 - i] for pair in _OPPOSITES for i in (0, 1)}
# With these, a statement may stay true whatever is put in the key's place.
HEDGED = re.compile(
    r"\b(?:can|could|may|might|some|sometimes|such as|like|includ\w+|examples?|not|no|never|or"
    r"|without|many|various|among|at least|at most|than|up to|over \d)\b|n['’]t",
    re.IGNORECASE,
)


def sentences(line: str) -> Iterator[str]:
    return filter(None, map(str.strip, _SENTENCE_END.split(line)))


def with_subjects(sentences: list[str]) -> list[str]:
    """After "A cell is small.", "It divides." becomes "A cell divides."."""
    resolved: list[str] = []
    subject = None
    for sentence in sentences:
        pronoun = _STANDS_FOR_THE_SUBJECT.match(sentence)
        if subject and pronoun and (subject[2] == "are") == (pronoun[0] == "They"):
            sentence = subject[1] + sentence[pronoun.end() :]
        else:
            subject = _SUBJECT.match(sentence)
        resolved.append(sentence.replace(" also ", " ") if "not only" not in sentence else sentence)
    return resolved


def is_clean(text: str) -> bool:
    """Whether it is finished prose with no wrong sum in it."""
    balanced = all(text.count(a) == text.count(b) for a, b in ("()", "[]", "（）", "“”"))
    return balanced and not _NOT_PROSE.search(text) and not check_sums(text).corrections


def stands_alone(sentence: str) -> bool:
    """For English."""
    if (
        LEANS_ON_CONTEXT.search(sentence)
        or _OPENS_MIDWAY.match(sentence)
        or _PRAISE.search(sentence)
    ):
        return False
    words = grammar.parse(sentence)
    texts = [word.text.lower() for word in words if word.text != "."]
    unfinished = words[-1].text != "." and texts[-1] in FUNCTION_WORDS
    if unfinished or re.search("[:;].| [–-] ", sentence) or not grammar.is_sentence(words):
        return False
    if grammar.has_loose_pronoun(words):
        return False
    # A symbol is defined elsewhere on the slide.
    if any(re.fullmatch(r"[b-zα-ω]\d?|[=<>]", text) for text in texts):
        return False
    return not any(_points_elsewhere(phrase, words) for phrase in grammar.noun_phrases(words))


def is_definite(sentence: str) -> bool:
    """Whether a lecturer's line is a claim about the subject, and not advice or a remark."""
    return len(stems(sentence)) >= _FEWEST_WORDS_OF_A_CLAIM and not _ASIDE.search(sentence)


def seems_whole(sentence: str) -> bool:
    """For other languages, where only its length and its end tell a statement from a heading."""
    finished = sentence.endswith((".", "。", "।")) or length(sentence) >= 2 * SHORTEST_WORDS
    return finished and not re.search(r"[=/:：]|--", re.sub(r"\$[^$]*\$", "", sentence))


def is_vague(phrase: str) -> bool:
    """A rare word in front makes a term of it, as in "causal effect"."""
    *modifiers, noun = phrase.lower().partition(" of ")[0].split() or [""]
    if any(word.isalpha() and language("en").frequency(word) < _RARE_WORD for word in modifiers):
        return False
    return not VAGUE.isdisjoint(grammar.parts_of_speech(noun).get("NOUN", (noun,)))


def reversed_claim(statement: str) -> str | None:
    """The statement made false by one opposite word, if that is certain to do it."""
    found = [m for m in re.finditer(r"(?<![\w-])[a-z]+(?![\w-])", statement) if m[0] in _OPPOSITE]
    if not found or HEDGED.search(statement.replace(" than ", " ")):
        return None
    word = found[-1]
    start, end = statement[: word.start()], statement[word.end() :]
    if re.search(r"\ban? $", start) and (word[0][0] in "aeiou") != (
        _OPPOSITE[word[0]][0] in "aeiou"
    ):
        return None
    return start + _OPPOSITE[word[0]] + end


def fits(text: str) -> bool:
    return SHORTEST_WORDS <= length(text) <= LONGEST_WORDS


def _points_elsewhere(phrase: list[grammar.Word], words: list[grammar.Word]) -> bool:
    """As "the process" does, and "the process of melting" does not."""
    first = words.index(phrase[0])
    if len(phrase) > 1 or not first or words[first - 1].text.lower() != "the":
        return False
    following = [word.text for word in words[first + 1 : first + 2]]
    defined = following and following[0] in ("of", "by", "that", "which", "between", "where", "in")
    is_subject = any(word.role == "verb" for word in words[first + 1 : first + 2])
    return is_subject and is_vague(phrase[0].text) and not defined
