"""Read a PPTX file's slides, and make a copy that LibreOffice draws completely."""

import copy
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree
from pptx.exc import PythonPptxError
from pptx.oxml import parse_xml
from pptx.package import Package

from aiprof.core import InputError
from aiprof.decks.deck import Block
from aiprof.decks.office import drawing
from aiprof.decks.office.drawing import NAMESPACES, find, tag
from aiprof.decks.office.omml import marked_scripts
from aiprof.decks.office.presentation import OfficeSlide, Presentation
from aiprof.decks.reading import MAX_PAGES

_Box = tuple[float, float, float, float]
_TITLES = ("title", "ctrTitle")
_FURNITURE = ("dt", "ftr", "hdr", "sldNum", "sldImg")
_SCRIPT = re.compile(r"([_^](?:\([^()]+\)|[^(]))")
_BASELINES = {"_": "-25000", "^": "30000"}


class _Frame(NamedTuple):
    """Maps a group's own coordinates to fractions of the slide."""

    left: float
    top: float
    across: float
    down: float


class PptxFile:
    def __init__(self, path: Path, name: str) -> None:
        self._name = name
        try:
            # Unlike pptx.Presentation, this also opens shows and templates.
            self._package: Any = Package.open(str(path))
            self._presentation = self._package.main_document_part.presentation
            self._slides = list(self._presentation.slides)
        except (PythonPptxError, etree.XMLSyntaxError, KeyError, AttributeError) as error:
            raise InputError(f"{name} is a damaged PowerPoint file.") from error

    def describe(self) -> Presentation:
        if (count := len(self._slides)) > MAX_PAGES:
            raise InputError(f"{self._name} has {count:,} slides, and the limit is {MAX_PAGES:,}.")
        shown = [
            self._describe(slide, number)
            for number, slide in enumerate(self._slides, 1)
            if slide.element.get("show") not in ("0", "false")
        ]
        if not shown:
            why = "every slide is hidden" if count else "it has no slides"
            raise InputError(f"{self._name} has no content: {why}.")
        return Presentation(slide_count=count, slides=shown)

    def save_for_drawing(self, path: Path) -> None:
        for slide in self._slides:
            _replace_equations(slide.element)
        self._package.save(str(path))

    def _describe(self, slide: Any, number: int) -> OfficeSlide:
        width = self._presentation.slide_width or 9_144_000
        height = self._presentation.slide_height or 6_858_000
        described = OfficeSlide(number=number, notes=_notes(slide))
        tree = find(slide.element, "p:cSld/p:spTree")[0]
        for shape, box in _shapes(tree, _Frame(0, 0, 1 / width, 1 / height)):
            role = _role(shape)
            if role in _TITLES and not described.title:
                described.title = " ".join(drawing.lines(shape))
            if role not in _FURNITURE:
                described.blocks += _text_blocks(shape, box, is_title=role in _TITLES)
                _add_graphics(described, shape, box, slide.part)
        return described


def _role(shape: Any) -> str:
    return "".join(find(shape, "*/p:nvPr/p:ph/@type"))


def _notes(slide: Any) -> str:
    if not slide.has_notes_slide:
        return ""
    shapes = find(slide.notes_slide.element, ".//p:sp[not(ancestor::mc:Fallback)]")
    return "\n".join(
        line for s in shapes if _role(s) not in _FURNITURE for line in drawing.lines(s)
    )


def _shapes(group: Any, frame: _Frame) -> Iterator[tuple[Any, _Box]]:
    """Every shape that can be seen, at any depth."""
    for shape in group:
        if find(shape, "*/p:cNvPr[@hidden='1' or @hidden='true']"):
            continue
        if tag(shape) == "AlternateContent":
            for choice in find(shape, "mc:Choice[1]"):
                yield from _shapes(choice, frame)
        elif tag(shape) == "grpSp":
            yield from _shapes(shape, _inner_frame(shape, frame))
        elif tag(shape) in ("sp", "graphicFrame"):
            left, top, right, bottom = _box(shape, frame)
            if right >= 0 and bottom >= 0 and left < 1 and top < 1:
                yield shape, (max(left, 0), max(top, 0), min(right, 1), min(bottom, 1))


def _numbers(shape: Any, offset: str, extent: str) -> list[float]:
    paths = (f"a:{offset}/@x", f"a:{offset}/@y", f"a:{extent}/@cx", f"a:{extent}/@cy")
    return [float(n) for path in paths for n in find(shape, f"(*/a:xfrm | p:xfrm)/{path}")]


def _box(shape: Any, frame: _Frame) -> _Box:
    if len(place := _numbers(shape, "off", "ext")) != 4:
        return (0, 0, 1, 1)
    left, top = frame.left + place[0] * frame.across, frame.top + place[1] * frame.down
    return left, top, left + place[2] * frame.across, top + place[3] * frame.down


def _inner_frame(group: Any, frame: _Frame) -> _Frame:
    inner = _numbers(group, "chOff", "chExt")
    if len(inner) != 4 or not (inner[2] and inner[3]):
        return frame
    left, top, right, bottom = _box(group, frame)
    across, down = (right - left) / inner[2], (bottom - top) / inner[3]
    return _Frame(left - inner[0] * across, top - inner[1] * down, across, down)


def _text_blocks(shape: Any, box: _Box, *, is_title: bool) -> Iterator[Block]:
    for node in find(shape, "p:txBody/a:p | .//a:tbl/a:tr"):
        formulas = drawing.formulas(node)
        block = Block(text="", box=box, latex=[formula.latex for formula in formulas])
        if tag(node) == "tr":
            block.text, block.kind, block.box = drawing.row_text(node), "table", _row_box(node, box)
        else:
            block.text = drawing.paragraph_text(node)
            if is_title:
                block.kind = "title"
            elif formulas and not _has_words(node):
                block.kind = "equation"
        if block.text.strip("| "):
            yield block


def _row_box(row: Any, table: _Box) -> _Box:
    heights = [max(float(other.get("h", 0)), 1) for other in find(row, "../a:tr")]
    above = len(find(row, "preceding-sibling::a:tr"))
    left, top, right, bottom = table
    scale = (bottom - top) / sum(heights)
    return left, top + sum(heights[:above]) * scale, right, top + sum(heights[: above + 1]) * scale


def _add_graphics(slide: OfficeSlide, shape: Any, box: _Box, part: Any) -> None:
    for chart in _related(part, find(shape, ".//c:chart/@r:id")):
        slide.visuals.append(drawing.chart_name(chart))
        slide.blocks += [Block(text=line, box=box) for line in drawing.chart_lines(chart) if line]
    for smart_art in _related(part, find(shape, ".//dgm:relIds/@r:dm")):
        slide.visuals.append("diagram")
        slide.blocks += [Block(text=line, box=box) for line in drawing.lines(smart_art)]


def _related(part: Any, ids: list[str]) -> list[Any]:
    links = [part.rels[link] for link in ids if link in part.rels]
    return [parse_xml(link.target_part.blob) for link in links if not link.is_external]


def _has_words(node: Any) -> bool:
    return bool("".join(find(node, ".//a:t/text()")).strip())


def _replace_equations(slide: Any) -> None:
    """LibreOffice drops maths among words. Give it text, or PowerPoint's picture of a formula."""
    for alternatives in find(slide, ".//mc:AlternateContent[mc:Choice//a14:m]"):
        chosen = find(alternatives, "mc:Choice")[0]
        pictures = find(alternatives, "mc:Fallback[.//a:blip]")
        if pictures and not _has_words(chosen):
            chosen = pictures[0]
        for shape in list(chosen):
            alternatives.addprevious(shape)
        alternatives.getparent().remove(alternatives)
    for maths in find(slide, ".//a14:m"):
        text = "; ".join(formula.text for formula in drawing.formulas(maths))
        styles = find(maths, ".//a:rPr")
        for piece in filter(None, _SCRIPT.split(marked_scripts(text))):
            maths.addprevious(_run(piece, styles[0] if styles else None))
        maths.getparent().remove(maths)


def _run(text: str, style: Any) -> Any:
    prefix = f"{{{NAMESPACES['a']}}}"
    run = etree.Element(prefix + "r")
    run.append(etree.Element(prefix + "rPr") if style is None else copy.deepcopy(style))
    if _SCRIPT.fullmatch(text):
        run[0].set("baseline", _BASELINES[text[0]])
        text = text[2:-1] if len(text) > 2 else text[1]
    etree.SubElement(run, prefix + "t").text = text
    return run
