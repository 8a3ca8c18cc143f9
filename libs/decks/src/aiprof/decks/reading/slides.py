"""The reading of one slide."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from aiprof.decks.deck import Block, Fact, Figure, Reading
from aiprof.decks.reading import ocr
from aiprof.decks.reading.characters import STOPS, word_count
from aiprof.decks.reading.charts import Described, describe
from aiprof.decks.reading.content import UNKNOWN, Line, Paragraph
from aiprof.decks.reading.drawings import drawn_facts
from aiprof.decks.reading.figures import find_figures, is_logo
from aiprof.decks.reading.furniture import Trace
from aiprof.decks.reading.geometry import Box, around, merged
from aiprof.decks.reading.grids import find_grids
from aiprof.decks.reading.hidden_formulas import with_hidden_formulas
from aiprof.decks.reading.lines import is_bullet_of
from aiprof.decks.reading.order import in_reading_order
from aiprof.decks.reading.paragraphs import paragraphs_of, with_gaps_closed
from aiprof.decks.reading.pdf import Page, PdfFile
from aiprof.decks.reading.pixels import Picture, Pixels, patches
from aiprof.decks.reading.planning import Step, Survey
from aiprof.decks.reading.right_to_left import is_mostly_leftward
from aiprof.decks.reading.tables import take_tables
from aiprof.decks.reading.titles import find_title, is_credit
from aiprof.decks.reading.view import View, look_at

PICTURE_PIXELS = 1600
_INK_PIXELS = 800


def read_slide(file: PdfFile, survey: Survey, slide: int) -> tuple[bytes, Reading]:
    """The picture of the fullest step, and the words of every step."""
    steps = survey.slides[slide - 1]
    shown = max(reversed(steps), key=lambda step: sum(len(t.text) for t in step.content) // 20)
    picture, reading = _read_step(file, survey, shown, cover=slide == 1)
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        redrawn = not following.keeps_graphics if following else True
        missing = any(trace.text not in reading.text for trace in step.content)
        covered = following and all(t in following.content for t in step.content)
        if step is not shown and (redrawn or (missing and not covered)):
            _add_missing(reading, _read_step(file, survey, step, cover=False)[1])
    return picture.png(), reading


def _add_missing(reading: Reading, other: Reading) -> None:
    for block in other.blocks:
        if block.text not in reading.text:
            kind = "text" if block.kind == "title" else block.kind
            reading.blocks.append(block.model_copy(update={"kind": kind}))
            reading.text += f"\n{block.text}"
    reading.readers += [reader for reader in other.readers if reader not in reading.readers]
    reading.unread = reading.unread or other.unread


def _read_step(file: PdfFile, survey: Survey, step: Step, cover: bool) -> tuple[Picture, Reading]:
    page = file.page(step.page)
    view = look_at(page, step.frame, PICTURE_PIXELS)
    traces = [Trace.of(line, view.frame) for line in view.lines]
    repeated, _ = survey.furniture.split(traces)
    for line, trace in zip(view.lines, traces, strict=True):
        line.spare = trace in repeated
    small = view.graphics.reduced(_INK_PIXELS)
    own = survey.template.own_part(step.thumbnail, small.rgb.shape)
    sheet = None
    if view.is_scan and (small.edges() & own).any():
        # If OCR fails here, it fails again below, where that is recorded.
        with suppress(Exception):
            view, turns, sheet = _as_scanned(view)
            small, own = view.graphics.reduced(_INK_PIXELS), np.rot90(own, turns)

    frame, ink = view.frame, small.edges() & own
    lines = [line for line in view.lines if not line.spare]
    readers = ["text"] if lines else []
    unread = _unknown_characters(lines) + ["a part that is damaged"] * step.damaged
    _take_bullets(lines, small, ink)
    area = _pictured_area(view, small, ink, has_text=bool(lines))
    grids = find_grids(small) if area or len(lines) > 1 else []
    seen: list[Line] = []
    if area:
        try:
            is_page = sheet is not None or not lines
            found, missed = (sheet or ocr.Sheet(view.graphics, area)).read(grids, is_page=is_page)
        except Exception as error:  # The text layer is still worth having.
            unread.append(f"any words in its pictures, as OCR failed ({error})")
        else:
            seen = _new_words(with_gaps_closed(found, grids), view, small, own)
            seen = with_hidden_formulas(seen, view.hidden)
            unread += _counted(missed, "line(s) that OCR could not make out")
    if words := [line for line in seen if not line.spare]:
        for line in words:
            ink[small.window(line.box)] = False
        _take_bullets(words, small, ink)
        readers.append("ocr")

    rows, lines = take_tables(view.with_dots + seen, grids)
    paragraphs, figures = _laid_out(view, lines, rows, small, ink, cover)
    blocks = [
        Block(text=p.text, box=p.box.within(frame), kind=p.kind, latex=_latex(p))
        for p in paragraphs
    ]
    return view.picture, Reading(
        text="\n".join(block.text for block in blocks),
        blocks=blocks,
        readers=readers,
        figures=[Figure(box=f.box.within(frame), description=f.description) for f in figures],
        facts=_facts(page, view, figures),
        unread=unread,
    )


def _facts(page: Page, view: View, figures: list[Described]) -> list[Fact]:
    charts = [figure for figure in figures if figure.is_chart]
    # With two, "the chart" would be either.
    if len(charts) > 1:
        return []
    facts = [fact for chart in charts for fact in chart.facts(view.frame)]
    if not figures or view.is_scan:
        return facts
    return facts + drawn_facts(view, page.paths, charts[0].place_title if charts else "")


def _unknown_characters(lines: list[Line]) -> list[str]:
    """One that starts a line is a bullet."""
    count = sum(glyph.text == UNKNOWN for line in lines for glyph in line.glyphs[1:])
    return _counted(count, "character(s) that the file gives no meaning for")


def _counted(count: int, things: str) -> list[str]:
    return [f"{count} {things.replace('(s)', 's' * (count > 1))}"] if count else []


def _latex(paragraph: Paragraph) -> list[str]:
    """A formula that runs on into the next line is not whole."""
    lines = paragraph.lines
    return [
        latex
        for line, following in zip(lines, [*lines[1:], None], strict=True)
        if paragraph.kind != "label" and not (following and following.text[0] in "+−-×·/")
        for latex in line.latex
    ]


def _take_bullets(lines: list[Line], picture: Picture, ink: Pixels) -> None:
    """Marks the lines whose bullets are drawn, and rubs those out of the ink."""
    marks = [box for box, _ in patches(ink) if 0.5 < box.width / box.height < 2 and box.width < 60]
    for mark in map(picture.on_page, marks[:500]):
        for line in lines:
            numbered = line.bulleted and line.box.grown(0.3 * line.size).holds(mark)
            if numbered or is_bullet_of(mark, line):
                line.bulleted = True
                ink[picture.window(mark)] = False


def _as_scanned(view: View) -> tuple[View, int, ocr.Sheet]:
    """A scan set upright, with the quarter turns that it took. What is shown stays askew."""
    view = replace(view, graphics=view.graphics.straightened())
    sheet = ocr.Sheet(view.graphics, view.frame)
    turns = sheet.quarter_turns()
    for _ in range(turns):
        view = view.turned()
    return view, turns, ocr.Sheet(view.graphics, view.frame) if turns else sheet


def _pictured_area(view: View, small: Picture, ink: Pixels, has_text: bool) -> Box | None:
    """Where there may be words that the text layer lacks."""
    frame = view.frame
    if not has_text and ink.any():
        return frame
    reach = 0.015 * frame.width
    places = [
        box
        for box in merged(view.images[:2000] + view.lettering[:2000], reach)
        if box.width > 3 * reach
        and not (is_logo(box, frame) and box.width < 2.5 * box.height)
        and ink[small.window(box)].sum() > 150
    ]
    return around(places).grown(reach).cut(frame) if places else None


def _new_words(found: list[Line], view: View, small: Picture, own: Pixels) -> list[Line]:
    return [
        line
        for line in found
        if (0.1 < line.box.within(view.frame).cy < 0.88 or own[small.window(line.box)].mean() > 0.3)
        and not any(line.box.share_in(typed.box) > 0.5 for typed in view.lines)
    ]


def _laid_out(
    view: View, lines: list[Line], rows: list[Paragraph], small: Picture, ink: Pixels, cover: bool
) -> tuple[list[Paragraph], list[Described]]:
    frame = view.frame
    title = find_title(lines, frame, cover)
    heading = [title] if title else []
    body = paragraphs_of([line for line in lines if not title or line not in title.lines], frame)
    for paragraph in body:
        if paragraph.kind in ("text", "code") and is_credit(paragraph, frame):
            paragraph.kind = "credit"
    body += rows
    figures = [
        describe(small, box, body, drawn=not any(map(box.holds, view.images)))
        for box in find_figures(small, ink, view.images, heading + body)
    ]
    scanned = all(line.from_ocr for line in lines)
    for figure in figures:
        if figure.is_chart or not scanned:
            _mark_labels(body, figure, frame)
    groups = [[p for p in body if p.kind not in ("label", "credit")]]
    groups += [[p for p in body if p.kind == kind] for kind in ("label", "credit")]
    leftward = is_mostly_leftward(paragraph.text for paragraph in heading + body)
    return heading + [p for group in groups for p in in_reading_order(group, leftward)], figures


def _mark_labels(paragraphs: list[Paragraph], figure: Described, frame: Box) -> None:
    reach = figure.box.grown(
        (0.03 if figure.description.startswith("picture") else 0.09) * frame.height
    )
    kinds = ("text", "equation") if figure.is_chart else ("text",)
    for paragraph in paragraphs:
        listed = paragraph.first.bulleted and not figure.box.holds(paragraph.box)
        words = word_count(paragraph.text)
        is_sentence = words >= 4 and paragraph.text.endswith(STOPS)
        short = words <= 7 and not (listed or is_sentence)
        if paragraph.kind in kinds and short and reach.holds(paragraph.box):
            paragraph.kind = "label"
