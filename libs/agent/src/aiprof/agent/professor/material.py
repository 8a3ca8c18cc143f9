"""What there is to teach on a slide, and how much of it the model is shown."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import groupby, pairwise

from aiprof.agent.checks import Evidence
from aiprof.agent.professor.sentences import is_finished, split_sentences
from aiprof.agent.prose import is_small_print
from aiprof.core.text import any_pattern, is_chinese, letter_count
from aiprof.decks import Deck, Reading
from aiprof.documents import to_speech

_REFERENCES = re.compile(any_pattern("references_title"), re.I)
_CLOSING = re.compile(any_pattern("closing_title") + r"\W*", re.I)
_AGENDA = re.compile(any_pattern("agenda_title"), re.I)
_CONTENTS = re.compile(any_pattern("contents_title"), re.I)
_PLAN = re.compile(r"(?:lesson|lecture|today['’]s) (?:topics|plan|outline)|topics", re.I)
# These speak of the lecture, or are an example already.
_FRAMES = re.compile(
    rf"{any_pattern('framing_title')}|{any_pattern('example_title')}(?: \d+)?(?:\s*[:–—-].*)?", re.I
)
_NAMES = re.compile(r"[^\W\d₀-₉]{2}|[A-Z]\d|[\u3400-\u9fff]")
_CITATION = re.compile(
    r"\b(?:1[5-9]|20)\d\d\b|https?:|www\.|\bdoi\b|et al|^\[\d+\]|\b(?:pp|ch(?:apter)?)\b", re.I
)
_WORD = re.compile(r"[^\W\d_]+")
# Less than this is a heading or a caption, not something to explain.
_FEW_LETTERS = 60


class Kind(Enum):
    TITLE = auto()
    SECTION = auto()
    AGENDA = auto()
    REFERENCES = auto()
    CLOSING = auto()
    PICTURE = auto()
    CONTENT = auto()


def kind_of(deck: Deck, slide: int) -> Kind:
    reading, title = deck.reading(slide), deck.entry(slide).title.strip()
    lines = body(reading)
    # "References" is also a lesson in C++, and "Sources" one in history.
    if _REFERENCES.fullmatch(title) and 3 * sum(map(_cites, lines)) >= len(lines):
        return Kind.REFERENCES
    # One such phrase may be a footer, and earlier slides may teach copyright.
    if 1 < slide == deck.slide_count and is_small_print([title, *lines]):
        return Kind.CLOSING
    letters = letter_count(" ".join([*lines, reading.notes]))
    if slide == 1 and deck.slide_count > 1 and letters < 4 * _FEW_LETTERS and not _states(lines):
        return Kind.TITLE
    if _lists_other_slides(deck, reading):
        return Kind.AGENDA if not title or _AGENDA.fullmatch(title) else Kind.SECTION
    # A model that is asked to explain a list of headings makes their content up.
    if lines and (_CONTENTS.fullmatch(title) or _PLAN.fullmatch(title)):
        return Kind.AGENDA
    if letters >= _FEW_LETTERS or deck.entry(slide).equations:
        return Kind.CONTENT
    if _CLOSING.fullmatch(title):
        return Kind.CLOSING
    if reading.figures or not title:
        return Kind.PICTURE
    return Kind.CONTENT if len(lines) > 1 else Kind.SECTION


def frames(title: str) -> bool:
    """Whether the title says what sort of slide it is, in place of naming a subject."""
    return _FRAMES.fullmatch(calm(title)) is not None


def _cites(line: str) -> bool:
    return _CITATION.search(line) is not None


def _states(lines: Sequence[str]) -> bool:
    """Whether these are statements, and not a speaker's name, institute and date."""
    return sum(len(re.findall(r"\b[a-z]+\b", line)) >= 4 for line in lines) >= 3


def is_contents(deck: Deck, slide: int) -> bool:
    """Whether the slide only names what others teach."""
    titled_so = _CONTENTS.fullmatch(deck.entry(slide).title) is not None
    return titled_so or _lists_other_slides(deck, deck.reading(slide))


def _lists_other_slides(deck: Deck, reading: Reading) -> bool:
    """A table of contents, which Beamer shows again before each section."""
    titles = {entry.title for entry in deck.manifest.index}
    lines = body(reading)
    return len(lines) > 1 and 3 * sum(line in titles for line in lines) >= 2 * len(lines)


def main_slides(deck: Deck, count: int, last: int | None = None) -> list[int]:
    """From each of `count` equal parts of the deck, the slide that best names its subject."""
    seen, named = {deck.manifest.title.casefold()}, []
    for entry in deck.manifest.index[1:last]:
        title = entry.title.casefold()
        dull = any(pattern.match(title) for pattern in (_AGENDA, _REFERENCES, _CLOSING))
        if not dull and title not in seen and 4 <= letter_count(title) <= 60:
            seen.add(title)
            named.append(entry)
    parts = [named[len(named) * n // count : len(named) * (n + 1) // count] for n in range(count)]
    return [
        max(part, key=lambda e: min(letter_count(e.summary), _FEW_LETTERS)).slide
        for part in parts
        if part
    ]


def recap_slides(deck: Deck, count: int, last: int | None = None) -> list[int]:
    """The main slides or, in a deck with no titles, some from across it."""
    told = [entry.slide for entry in deck.manifest.index[:last] if entry.summary]
    return main_slides(deck, count, last) or told[:: max(1, len(told) // count)][:count]


def spoken_title(deck: Deck, slide: int) -> str:
    return calm(unshouted(deck.entry(slide).title, deck))


def unshouted(title: str, deck: Deck) -> str:
    """A title in capitals, with each word as the deck's own sentences spell it."""
    if not title.isupper() or is_chinese(title):
        return title
    prose = " ".join(entry.summary for entry in deck.manifest.index if not entry.summary.isupper())
    acronyms = [term for entry in deck.manifest.index for term in entry.concepts if term.isupper()]
    spellings = {word.upper(): word for word in [*acronyms, *sorted(_WORD.findall(prose))]}

    def respell(word: re.Match[str]) -> str:
        is_acronym = len(word[0]) == 1 or " " in to_speech(word[0])
        return spellings.get(word[0]) or (word[0] if is_acronym else word[0].lower())

    return _WORD.sub(respell, title)


def calm(title: str) -> str:
    """A heading fit for the middle of a sentence: no numbering and no closing mark."""
    return re.sub(r"^\d+(?:\.\d+)*[.):]\s+|\s*\((?:cont|\d)[^)]*\)$", "", title).strip(" .:!?…。")


def body(reading: Reading) -> list[str]:
    return [b.text for b in reading.blocks if b.kind not in ("title", "label", "credit")]


def passages(reading: Reading, language: str) -> list[str]:
    """All that is worth a prompt's tokens, the most useful first."""
    # Axis ticks and lone symbols say nothing, and tempt a small model to invent data.
    labels = [b.text for b in reading.blocks if b.kind == "label" and _NAMES.search(b.text)]
    return [
        *body(reading),
        *split_sentences(reading.notes, language),
        *_pictures(reading, language),
        *labels,
    ]


def _pictures(reading: Reading, language: str) -> list[str]:
    """Not what a vision model saw, which the checker would take for true."""
    told = [figure.description for figure in reading.figures if figure.description != "picture"]
    return [*(fact.said(language) for fact in reading.facts), *told]


def slide_evidence(deck: Deck, slide: int) -> Evidence:
    """All that the slide says, in its own order. A prompt may have had room for less."""
    reading, said = deck.reading(slide), []
    blocks = (block for block in reading.blocks if block.kind not in ("title", "credit"))
    for is_label, run in groupby(blocks, lambda block: block.kind == "label"):
        texts = [block.text for block in run]
        # A sentence inside a shape is read as one label for each of its lines.
        said += [" ".join(texts)] if is_label else texts
    said += filter(None, [reading.notes, *_pictures(reading, deck.manifest.language)])
    return Evidence(tuple(said), deck.manifest.language, unshouted(deck.entry(slide).title, deck))


def as_one(lines: Sequence[str]) -> str:
    """Lines to be said together, with a pause after any that has no stop of its own."""
    paused = (line if is_finished(line) else f"{line};" for line in lines[:-1])
    return " ".join([*paused, *lines[-1:]])


def within(texts: Iterable[str], budget: int) -> list[str]:
    """The leading texts that fit. One that is too long by itself is cut at a space."""
    kept: list[str] = []
    for text in texts:
        if letter_count(text) > budget:
            if budget >= _FEW_LETTERS:
                cut = text[: len(text) * budget // letter_count(text)]
                kept.append(cut.rpartition(" ")[0] or cut)
            break
        kept.append(text)
        budget -= letter_count(text)
    return kept


def excerpt(reading: Reading, ranked: Sequence[str], budget: int, language: str) -> list[str]:
    """The best passages in the slide's own order, each with the line that completes it."""
    everything = passages(reading, language)
    if letter_count("".join(everything)) <= budget:
        return everything
    place = {text: index for index, text in enumerate(everything)}
    titles = {block.text for block in reading.blocks if block.kind == "title"}
    useful = [text for text in ranked if text not in titles]
    # A term's definition, or a list's first item, is often the line after the one that matched.
    following = [after for line, after in pairwise(everything) if line in useful[:1]][:1]
    wanted = dict.fromkeys([*useful[:1], *following, *useful[1:], *everything])
    return sorted(within(wanted, budget), key=lambda text: place.get(text, len(place)))
