"""The slides that questions are set on, whether they come from an outline or a lecture file."""

import asyncio
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from aiprof.core import InputError, ProgressCallback
from aiprof.core.progress import ignore_progress
from aiprof.decks import Deck, DeckLibrary
from aiprof.documents import Outline, Slide, Table, Visual, read_outline

_BULLET = re.compile(r"^\s*(?:[•◦▪■□●○►▶➢✓·o§Ø*+–—-]\s+|[•◦▪●►▶➢]|\d{1,2}[.)]\s+|[a-f]\)\s+)+")
# A symbol, an acronym or an instance in brackets, which the sentence can do without.
_ASIDE = re.compile(r" \((?:\w ?|[A-Z]{2,}s?|(?:e\.g|i\.e|see\b)(?:[^()]|\([^()]*\))*)\)")
_ABOUT_THE_COURSE = re.compile(
    r"^(?:\w+ )?(?:objectives?|outline|agenda|contents|references|bibliography|acknowledge?ments?"
    r"|homework|assignments?|exercises?|announcements?|readings?|credits|logistics|administrivia"
    r"|preview|thank you|next (?:week|time))\W*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class SourceSlide:
    number: int
    title: str
    # All that is on the slide.
    text: str
    # Paragraphs that state something. Goals, a check's choices and an example's steps do not.
    lines: tuple[str, ...] = ()
    visual: Visual | None = None
    is_example: bool = False
    is_glossary: bool = False
    # A lecturer's bullets are cues that take the title as read. A lesson's stand alone.
    is_lecture: bool = False


@dataclass(frozen=True)
class Material:
    title: str
    slides: tuple[SourceSlide, ...]
    language: str = "en"
    grade: str = ""
    mock: bool = False

    @classmethod
    def from_outline(cls, outline: Outline) -> Self:
        slides = tuple(_from_slide(n, slide) for n, slide in enumerate(outline.slides, start=1))
        return cls(outline.title, slides, outline.language, outline.grade, outline.mock)

    @classmethod
    def from_deck(cls, deck: Deck) -> Self:
        """It reads the deck's files, so call it off the event loop."""
        slides = []
        for entry in deck.manifest.index:
            reading = deck.reading(entry.slide)
            prose = [" ".join(b.text.split()) for b in reading.blocks if b.kind == "text"]
            # A definition often follows its "X is:" as a bullet of its own.
            joined = re.sub(r"(?<= is):\n(\w)", lambda m: f" {m[1].lower()}", "\n".join(prose))
            lines = _lines(entry.title, _ASIDE.sub("", joined).split("\n"))
            slides.append(
                SourceSlide(entry.slide, entry.title, reading.text, lines, is_lecture=True)
            )
        return cls(deck.manifest.title, tuple(slides), deck.manifest.language)

    @property
    def is_english(self) -> bool:
        return self.language.partition("-")[0].lower() == "en"

    def chosen(self, numbers: tuple[int, ...]) -> list[SourceSlide]:
        """All the slides, if none is named. Raises InputError for one that does not exist."""
        for number in numbers:
            if not 1 <= number <= len(self.slides):
                raise InputError(f"There is no slide {number}: the source has {len(self.slides)}.")
        return [slide for slide in self.slides if not numbers or slide.number in numbers]


async def open_material(
    source: str, decks: DeckLibrary, progress: ProgressCallback = ignore_progress
) -> Material:
    """From an outline (.json), a lecture file or a deck's id."""
    if Path(source).suffix.lower() == ".json":
        return Material.from_outline(await asyncio.to_thread(read_outline, Path(source)))
    return await asyncio.to_thread(Material.from_deck, await decks.open(source, progress))


def _from_slide(number: int, slide: Slide) -> SourceSlide:
    if slide.kind in ("objectives", "check", "example"):
        is_example = slide.kind == "example"
        return SourceSlide(number, slide.title, slide.plain_text, is_example=is_example)
    prose = [slide.lead, *slide.bullets, slide.takeaway]
    visual = slide.visual
    if isinstance(visual, Table) and (slide.kind == "vocabulary" or not visual.header):
        prose += [f"{row[0]}: {row[1]}" for row in visual.rows if len(row) > 1]
        visual = None
    lines, is_glossary = _lines(slide.title, prose), slide.kind == "vocabulary"
    return SourceSlide(
        number, slide.title, slide.plain_text, lines, visual, is_glossary=is_glossary
    )


def _lines(title: str, paragraphs: list[str]) -> tuple[str, ...]:
    if _ABOUT_THE_COURSE.match(title):
        return ()
    plain = (" ".join(_BULLET.sub("", text).replace("**", "").split()) for text in paragraphs)
    return tuple(line for line in plain if line and line != title)
