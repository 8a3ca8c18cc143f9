"""The empty 16:9 presentation that lessons start from: theme, master and two layouts.

The look lives here and not on the slides, so slides that a teacher adds will match.
"""

from typing import Any

import pptx
from lxml import etree
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml.ns import qn
from pptx.presentation import Presentation
from pptx.util import Pt

from aiprof.documents import layout
from aiprof.documents.layout import Box

COVER_LAYOUT, CONTENT_LAYOUT = 0, 1

_FONT = "Arial"
_COLOURS = {
    "dk1": "1F2933",
    "lt1": "FFFFFF",
    "dk2": "12394A",
    "lt2": "F3F7F6",
    "accent1": "0E7C7B",
    "accent2": "F2A541",
    "accent3": "3D6FB4",
    "accent4": "C8553D",
    "accent5": "6A994E",
    "accent6": "7B5EA7",
}
_BOXES = {
    PP_PLACEHOLDER.TITLE: layout.TITLE,
    PP_PLACEHOLDER.BODY: layout.BODY,
    PP_PLACEHOLDER.FOOTER: layout.FOOTER,
    PP_PLACEHOLDER.SLIDE_NUMBER: layout.NUMBER,
}


def new_presentation() -> Presentation:
    presentation = pptx.Presentation()
    presentation.slide_width = Pt(layout.PAGE.width)
    presentation.slide_height = Pt(layout.PAGE.height)
    presentation.element.find(qn("p:sldSz")).attrib.pop("type", None)
    for unused in list(presentation.slide_layouts)[CONTENT_LAYOUT + 1 :]:
        presentation.slide_layouts.remove(unused)
    _set_theme(presentation.slide_master)
    _style_master(presentation.slide_master)
    _style_cover(presentation.slide_layouts[COVER_LAYOUT])
    _style_content(presentation.slide_layouts[CONTENT_LAYOUT])
    return presentation


def add_child(parent: Any, tag: str, **attributes: str) -> Any:
    return etree.SubElement(parent, qn(tag), attributes)


def _set_theme(master: Any) -> None:
    part = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    theme = etree.fromstring(part.blob)
    for name, value in _COLOURS.items():
        colour = next(theme.iter(qn(f"a:{name}")))
        colour.clear()
        add_child(colour, "a:srgbClr", val=value)
    for font in theme.iter(qn("a:latin")):
        font.set("typeface", _FONT)
    part.blob = etree.tostring(theme, xml_declaration=True, encoding="UTF-8", standalone=True)


def _style_master(master: Any) -> None:
    _drop_date(master)
    for shape in master.placeholders:
        kind = shape.placeholder_format.type
        _place(shape, _BOXES[kind], anchor="b" if kind == PP_PLACEHOLDER.TITLE else "t")
        if kind in (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER):
            _style_text(shape, 12, "accent1", align="l" if kind == PP_PLACEHOLDER.FOOTER else "r")
    (title,) = master.element.xpath("p:txStyles/p:titleStyle/a:lvl1pPr")
    title.set("algn", "l")
    title.find(qn("a:defRPr")).attrib.update({"sz": f"{layout.TITLE_SIZES[0]}00", "b": "1"})
    next(title.iter(qn("a:schemeClr"))).set("val", "tx2")
    levels = master.element.xpath("p:txStyles/p:bodyStyle/*[a:defRPr]")
    for level, size in zip(levels, layout.BODY_SIZES, strict=False):
        level.find(qn("a:defRPr")).set("sz", f"{size}00")
    indent = Pt(layout.BULLET_INDENT)
    levels[0].attrib.update({"marL": str(indent), "indent": str(-indent)})
    gap = levels[0].find(qn("a:spcBef"))
    gap.clear()
    add_child(gap, "a:spcPts", val=f"{layout.BULLET_GAP}00")
    bullet_colour = add_child(levels[0], "a:buClr")
    add_child(bullet_colour, "a:schemeClr", val="accent1")
    gap.addnext(bullet_colour)


def _style_cover(cover: Any) -> None:
    _drop_date(cover)
    cover.background.fill.solid()
    cover.background.fill.fore_color.theme_color = MSO_THEME_COLOR.TEXT_2
    title, subtitle = list(cover.placeholders)[:2]
    _place(title, layout.COVER_TITLE, anchor="b")
    _style_text(title, layout.COVER_TITLE_SIZES[0], "bg1")
    _place(subtitle, layout.COVER_SUBTITLE, anchor="t")
    _style_text(subtitle, layout.COVER_SUBTITLE_SIZES[0], "bg2")
    _add_bar(cover, Box(layout.COVER_TITLE.left, 324, 120, 6), "accent2")


def _style_content(content: Any) -> None:
    _drop_date(content)
    _add_bar(content, Box(0, 0, 16, layout.PAGE.height), "accent1")
    _add_bar(content, Box(layout.TITLE.left, 116, 80, 4), "accent2")


def _drop_date(owner: Any) -> None:
    for shape in list(owner.placeholders):
        if shape.placeholder_format.type == PP_PLACEHOLDER.DATE:
            shape.element.getparent().remove(shape.element)


def _place(shape: Any, box: Box, anchor: str) -> None:
    shape.left, shape.top = Pt(box.left), Pt(box.top)
    shape.width, shape.height = Pt(box.width), Pt(box.height)
    frame = shape.text_frame
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    shape.element.txBody.bodyPr.set("anchor", anchor)


def _style_text(shape: Any, size: int, colour: str, align: str = "l") -> None:
    styles = shape.element.txBody.find(qn("a:lstStyle"))
    styles.clear()
    level = add_child(styles, "a:lvl1pPr", marL="0", indent="0", algn=align)
    add_child(level, "a:buNone")
    _fill(add_child(level, "a:defRPr", sz=f"{size}00"), colour)


def _add_bar(slide_layout: Any, box: Box, colour: str) -> None:
    tree = slide_layout.shapes.element
    lengths = map(Pt, (box.left, box.top, box.width, box.height))
    bar = tree.add_autoshape(tree.max_shape_id + 1, "Accent bar", "rect", *lengths)
    # The stock style would add an outline and a shadow.
    bar.remove(bar.find(qn("p:style")))
    _fill(bar.spPr, colour)


def _fill(parent: Any, colour: str) -> None:
    add_child(add_child(parent, "a:solidFill"), "a:schemeClr", val=colour)
