"""Writing laid-out pages as a PowerPoint file."""

import copy
import io
import unicodedata
from datetime import UTC, datetime
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml.ns import qn
from pptx.presentation import Presentation
from pptx.util import Pt

from aiprof.documents import layout
from aiprof.documents.layout import Deck, Page, TextBlock
from aiprof.documents.pptx_master import CONTENT_LAYOUT, COVER_LAYOUT, add_child, new_presentation


def render_pptx(deck: Deck) -> bytes:
    presentation = new_presentation()
    cover = presentation.slides.add_slide(presentation.slide_layouts[COVER_LAYOUT])
    _fill(cover, deck.cover, layout.COVER_TITLE_SIZES[0], layout.COVER_SUBTITLE_SIZES[0])
    for number, page in enumerate(deck.pages, start=2):
        slide = presentation.slides.add_slide(presentation.slide_layouts[CONTENT_LAYOUT])
        _fill(slide, page, layout.TITLE_SIZES[0], layout.BODY_SIZES[0])
        _add_footer(slide, deck.footer, number)
    _list_notes_master(presentation)
    _describe(presentation, " ".join(deck.cover.title.paragraphs))
    file = io.BytesIO()
    presentation.save(file)
    return file.getvalue()


def _fill(slide: Any, page: Page, title_size: int, body_size: int) -> None:
    title, body = slide.placeholders
    _write(title, page.title, title_size)
    _write(body, page.body, body_size)
    if page.numbered:
        for paragraph in body.text_frame.paragraphs:
            add_child(paragraph._p.get_or_add_pPr(), "a:buAutoNum", type="arabicPeriod")
    if page.notes:
        slide.notes_slide.notes_text_frame.text = page.notes


def _write(shape: Any, block: TextBlock, inherited_size: int) -> None:
    if not block.paragraphs:
        # Left in, it would show "Click to add text" while editing.
        shape.element.getparent().remove(shape.element)
    frame = shape.text_frame
    for index, text in enumerate(block.paragraphs):
        paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
        paragraph.text = text
        if _right_to_left(text):
            paragraph._p.get_or_add_pPr().attrib.update({"rtl": "1", "algn": "r"})
        if block.size != inherited_size:
            for run in paragraph.runs:
                run.font.size = Pt(block.size)


def _right_to_left(text: str) -> bool:
    directions = map(unicodedata.bidirectional, text)
    return next((d for d in directions if d in ("L", "R", "AL")), "L") != "L"


def _add_footer(slide: Any, footer: str, number: int) -> None:
    """A layout's footer and number appear only on slides that hold their own copies."""
    for source in slide.slide_layout.placeholders:
        kind = source.placeholder_format.type
        if kind == PP_PLACEHOLDER.SLIDE_NUMBER:
            next(_copy_onto(slide, source).element.iter(qn("a:t"))).text = str(number)
        elif kind == PP_PLACEHOLDER.FOOTER and footer:
            # LibreOffice styles a footer only if the layout's own has text.
            source.text = footer
            _copy_onto(slide, source)


def _copy_onto(slide: Any, shape: Any) -> Any:
    tree = slide.shapes.element
    element = copy.deepcopy(shape.element)
    element.nvSpPr.cNvPr.id = tree.max_shape_id + 1
    tree.append(element)
    return slide.shapes[-1]


def _list_notes_master(presentation: Presentation) -> None:
    """python-pptx adds the notes master without listing it, which stricter readers refuse."""
    master = presentation.part.notes_master_part
    listing = add_child(presentation.element, "p:notesMasterIdLst")
    relationship = presentation.part.relate_to(master, RELATIONSHIP_TYPE.NOTES_MASTER)
    add_child(listing, "p:notesMasterId").set(qn("r:id"), relationship)
    presentation.element.find(qn("p:sldMasterIdLst")).addnext(listing)


def _describe(presentation: Presentation, title: str) -> None:
    properties = presentation.core_properties
    properties.title = title[:255]
    properties.author = properties.last_modified_by = "AI Prof"
    properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
