"""Cut a model's streamed text into sentences that can be shown and spoken one at a time."""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing

from aiprof.inference import ChatReply

_ABBREVIATION = re.compile(
    r"(?:\b(?:Dr|Mr|Mrs|Ms|Prof|St|Fig|Eq|vs|cf|al|approx|ca|bzw|Nr)|(?<![\w'’])[A-Za-z])\.$"
)
# A full stop counts only once the next word has begun, so "3.14" stays whole.
_END = re.compile(r"""[.!?]+["'”’)\]*]*(?=\s+[^\sa-z])|[。！？।؟]+[”’）]*(?=.)|\n""")
_FINISHED = re.compile(r"""[.!?。！？।؟]["'”’)\]*）]*\s*$""")
# Ends where a speaker could breathe, and never inside maths, code or emphasis.
_CLAUSE = re.compile(
    r"\s*(?:[^\s$`*\\]+ ){2,}?[^\s$`*\\]+[,;:](?= )"
    r"|\s*(?:[^\s$`*\\]+ ){4,}?[^\s$`*\\]+(?= (?:and|but|because|that|which|when|where|while|if"
    r"|or|is|are|was|were|has|have|can|will|by|with|for|from|in|into|on|at|as|between|to) )"
)
_LIST_MARK = re.compile(r"^\s*(?:[-*•>]+|#+|\d{1,2}[.)])(?:\s+|$)")
_PREAMBLE = re.compile(r'^(?:(?:Certainly|Sure|Of course),|(?:Answer|Professor):) "?(\w)')
_EMPHASIS = re.compile(r"(?<![\w*)])(\*{1,3})(?=[^\s*])(.+?)(?<=[^\s*])\1(?![\w*])")


def split_finished(text: str) -> tuple[list[str], str]:
    """The sentences that are certainly over, and the text that remains."""
    *sentences, rest = _cut(text)
    return [plain for s in sentences if (plain := _plain(s))], rest


def split_as_written(text: str) -> list[str]:
    """For a person's text, in which nothing is taken for Markdown."""
    return [sentence.strip() for sentence in _cut(text) if sentence.strip()]


def split_sentences(text: str) -> list[str]:
    return split_finished(text + "\n")[0]


def is_finished(text: str) -> bool:
    return _FINISHED.search(text) is not None


async def stream_sentences(
    reply: AsyncGenerator[ChatReply, None], *, early_clause: bool = False
) -> AsyncGenerator[str, None]:
    """Yield each sentence as soon as it is over. One that the token limit cut off is dropped.

    With `early_clause` the opening clause comes on its own, so that speech can start sooner.
    """
    rest, truncated = "", False
    async with aclosing(reply):
        async for piece in reply:
            truncated = piece.truncated
            sentences, rest = split_finished(rest + piece.text)
            if early_clause and not sentences and (clause := _CLAUSE.match(rest)):
                sentences, rest = [_plain(clause[0])], rest[clause.end() :]
            for sentence in filter(None, sentences):
                early_clause = False
                yield sentence
    if (not truncated or is_finished(rest)) and (last := _plain(rest)):
        yield last


def _cut(text: str) -> list[str]:
    sentences, start = [], 0
    for end in _END.finditer(text):
        sentence = text[start : end.end()]
        if end[0] == "." and _is_false_stop(sentence):
            continue
        sentences.append(sentence)
        start = end.end()
    return [*sentences, text[start:]]


def _is_false_stop(sentence: str) -> bool:
    if re.search(r"[=×+*/-] ?[A-Za-z]\.$", sentence):
        return False  # The end of an equation, not an initial.
    return bool(_ABBREVIATION.search(sentence) or _LIST_MARK.fullmatch(sentence))


def _plain(sentence: str) -> str:
    """Without Markdown, which small models write whatever they are told."""
    sentence = _LIST_MARK.sub("", re.sub(r'```\w*|"""', "", sentence))
    sentence = " ".join(_EMPHASIS.sub(r"\2", sentence).replace("`", "").split())
    sentence = _PREAMBLE.sub(lambda found: found[1].upper(), sentence)
    if sentence.count('"') % 2:
        sentence = sentence.strip('"')
    return sentence if any(character.isalnum() for character in sentence) else ""
