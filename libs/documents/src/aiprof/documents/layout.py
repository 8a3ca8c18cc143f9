"""From an outline to pages: the text as it is shown, and how much of it each page holds.

Lengths are in points. Widths are estimated from each character's class, on the wide side.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from aiprof.documents.maths import maths_as_text
from aiprof.documents.outline import Outline, Slide


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    width: int
    height: int


PAGE = Box(0, 0, 960, 540)
COVER_TITLE = Box(80, 110, 800, 200)
COVER_SUBTITLE = Box(80, 345, 800, 110)
TITLE = Box(60, 24, 840, 84)
BODY = Box(60, 140, 840, 350)
FOOTER = Box(60, 502, 740, 22)
NUMBER = Box(820, 502, 80, 22)

COVER_TITLE_SIZES = (54, 44, 36, 28, 20)
COVER_SUBTITLE_SIZES = (24, 20, 18)
TITLE_SIZES = (34, 28, 24, 20, 18)
BODY_SIZES = (26, 24, 22, 20)
BULLET_INDENT = 32
BULLET_GAP = 14
_LINE_HEIGHT = 1.25
_BOLD_WIDTH = 1.08

MOCK_LABEL = "MOCK: placeholder text, not written by a model"

_LINE_BREAK = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_NOT_XML = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Lines break after spaces, and anywhere in a run too long to be a word.
_UNBREAKABLE = re.compile(r"\n|[^ \n\u2e80-\ud7ff]{1,30} *|[^\n] *")


@dataclass(frozen=True)
class TextBlock:
    paragraphs: tuple[str, ...]
    size: int


@dataclass(frozen=True)
class Page:
    title: TextBlock
    body: TextBlock
    notes: str = ""
    numbered: bool = False
    slide: int = 0


@dataclass(frozen=True)
class Deck:
    cover: Page
    pages: tuple[Page, ...]
    footer: str


def lay_out(outline: Outline) -> Deck:
    """Body text is never smaller than 20 pt: what does not fit continues on another page."""
    title = " ".join(display_text(outline.title).split())
    subtitle = [display_text(outline.subtitle), MOCK_LABEL if outline.mock else ""]
    cover = Page(
        _heading(title, COVER_TITLE, COVER_TITLE_SIZES),
        _heading("\n".join(filter(None, subtitle)), COVER_SUBTITLE, COVER_SUBTITLE_SIZES),
    )
    pages = tuple(page for n, slide in enumerate(outline.slides, 1) for page in _pages(slide, n))
    footer = title if _width(title, 12) < FOOTER.width else ""
    return Deck(cover, pages, MOCK_LABEL if outline.mock else footer)


def display_text(text: str) -> str:
    """`text` as readers see it: maths spelled out, and no character that XML cannot hold."""
    return maths_as_text(_NOT_XML.sub("", _LINE_BREAK.sub("\n", text)).replace("\t", " ")).strip()


def _pages(slide: Slide, number: int) -> Iterator[Page]:
    shown = slide.visual.lines() if slide.visual else []
    lines = [slide.lead, *slide.bullets, *shown, slide.takeaway]
    bullets = [text for text in map(display_text, lines) if text]
    size = next((s for s in BODY_SIZES if _body_height(bullets, s) <= BODY.height), BODY_SIZES[-1])
    title = display_text(slide.title)
    for index, group in enumerate(_split(bullets, size)):
        yield Page(
            _heading(f"{title} (continued)" if index else title, TITLE, TITLE_SIZES),
            TextBlock(tuple(group), size),
            notes="" if index else display_text(slide.speaker_note),
            numbered=slide.kind == "check" and not index,
            slide=number,
        )


def _split(bullets: list[str], size: int) -> list[list[str]]:
    most_lines = int((BODY.height - BULLET_GAP) / (size * _LINE_HEIGHT))
    groups: list[list[str]] = [[]]
    for bullet in bullets:
        lines = _wrap(bullet, BODY.width - BULLET_INDENT, size)
        for start in range(0, len(lines), most_lines):
            part = "".join(lines[start : start + most_lines]).strip()
            if _body_height([*groups[-1], part], size) > BODY.height:
                groups.append([])
            groups[-1].append(part)
    return groups


def _heading(text: str, box: Box, sizes: tuple[int, ...]) -> TextBlock:
    def fits(size: int) -> bool:
        return len(_wrap(text, box.width / _BOLD_WIDTH, size)) * size * _LINE_HEIGHT <= box.height

    return TextBlock((text,) if text else (), next(filter(fits, sizes), sizes[-1]))


def _body_height(bullets: list[str], size: int) -> float:
    lines = sum(len(_wrap(bullet, BODY.width - BULLET_INDENT, size)) for bullet in bullets)
    return lines * size * _LINE_HEIGHT + len(bullets) * BULLET_GAP


def _wrap(text: str, width: float, size: int) -> list[str]:
    lines = [""]
    for piece in _UNBREAKABLE.findall(text):
        if lines[-1].endswith("\n") or _width((lines[-1] + piece).rstrip(), size) > width:
            lines.append("")
        lines[-1] += piece
    return lines


def _width(text: str, size: int) -> float:
    return size * sum(map(_ems, text))


def _ems(character: str) -> float:
    if character in "MW@%" or unicodedata.east_asian_width(character) in "WF":
        return 1.0
    if character in " fijlrtI.,:;'!()":
        return 0.32
    return 0.8 if character.isupper() or character in "mw" else 0.58
