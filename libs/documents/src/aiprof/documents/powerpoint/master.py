"""A built-in theme as a real master and layouts, so that slides which a teacher adds match."""

from dataclasses import replace
from typing import Any

import pptx
from lxml import etree
from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.opc.packuri import PackURI
from pptx.parts.slide import SlideLayoutPart

from aiprof.documents.design import Design, Frame
from aiprof.documents.outline import Outline
from aiprof.documents.powerpoint.base import Base
from aiprof.documents.powerpoint.markup import emu, fill_node, find, node
from aiprof.documents.powerpoint.paragraphs import (
    Change,
    TextWriter,
    body_properties,
    paragraph_properties,
    run_properties,
)
from aiprof.documents.powerpoint.shapes import Placeholders, ShapeWriter, shape_properties
from aiprof.documents.powerpoint.template_file import drop_slides
from aiprof.documents.scene import Element, Shape
from aiprof.documents.text import Paragraph
from aiprof.documents.themes.frames import theme_design
from aiprof.documents.themes.looks import LOOKS, Look

_PLACEHOLDERS: Placeholders = {
    "title": {"type": "title"},
    "subtitle": {"type": "subTitle", "idx": "1"},
    "body": {"idx": "1"},
    "footer": {"type": "ftr", "idx": "11"},
    "number": {"type": "sldNum", "idx": "12"},
    "lead": {"type": "body", "idx": "13"},
    "takeaway": {"type": "body", "idx": "14"},
    **{f"card{index}": {"type": "body", "idx": str(20 + index)} for index in range(4)},
}
_ON_COVER: Placeholders = {**_PLACEHOLDERS, "title": {"type": "ctrTitle"}}
_ON_MASTER: Placeholders = {**_PLACEHOLDERS, "body": {"type": "body", "idx": "1"}}
_LAYOUT_TYPES = {"cover": "title", "content": "obj", "title only": "titleOnly"}
# Layouts' ids follow the master's, which is 2**31.
_FIRST_LAYOUT_ID = 2**31 + 1


def themed_base(outline: Outline) -> Base:
    design, presentation = theme_design(outline), pptx.Presentation()
    presentation.slide_width = pptx.util.Emu(emu(design.page.width))
    presentation.slide_height = pptx.util.Emu(emu(design.page.height))
    find(presentation.element, "p:sldSz")[0].attrib.pop("type", None)
    for stock in list(presentation.slide_layouts):
        presentation.slide_layouts.remove(stock)
    drop_slides(presentation)
    master = presentation.slide_master
    _set_theme(master, outline.theme, LOOKS[outline.theme])
    _set_master(master, design)
    layouts = {}
    for number, (key, frame) in enumerate(design.frames.items()):
        placeholders = _ON_COVER if key == "cover" else _PLACEHOLDERS
        layout = _add_layout(master, number, frame, placeholders, _LAYOUT_TYPES.get(key))
        layouts[frame.name] = (layout, placeholders)
    return Base(presentation, design, layouts)


def _set_theme(master: Any, name: str, look: Look) -> None:
    part = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    theme = etree.fromstring(part.blob)
    for named in find(theme, ". | .//a:clrScheme | .//a:fontScheme"):
        named.set("name", name.title())
    colours = look.scheme | {"hlink": look.scheme["accent3"], "folHlink": look.scheme["accent4"]}
    for role, value in colours.items():
        find(theme, f".//a:clrScheme/a:{role}")[0][:] = [node("a:srgbClr", val=value)]
    find(theme, ".//a:majorFont/a:latin")[0].set("typeface", look.heading_font)
    find(theme, ".//a:minorFont/a:latin")[0].set("typeface", look.body_font)
    # The stock theme would give a teacher's own shapes gradients and shadows.
    find(theme, "a:objectDefaults")[0].clear()
    part.blob = etree.tostring(theme, xml_declaration=True, encoding="UTF-8", standalone=True)
    find(master.element, "p:clrMap")[0].attrib.update(look.colour_map)


def _set_master(master: Any, design: Design) -> None:
    frame = design.frames["content"]
    content = _slide_content(frame, design.master_art, _ON_MASTER, name=None)
    master.element.replace(find(master.element, "p:cSld")[0], content)
    title, body = frame.slots["title"], frame.slots["body"]
    find(master.element, "p:txStyles/p:titleStyle")[0][:] = [_level(1, title, frame)]
    levels = [_level(1, body, frame)]
    for depth, size in enumerate((24, 20, 18, 18), start=2):
        levels.append(_level(depth, replace(body, style=replace(body.style, size=size)), frame))
        levels[-1].set("marL", str(emu(body.style.indent * depth)))
    find(master.element, "p:txStyles/p:bodyStyle")[0][:] = levels


def _add_layout(
    master: Any, number: int, frame: Frame, placeholders: Placeholders, kind: str | None
) -> Any:
    element = node(
        "p:sldLayout",
        _slide_content(frame, frame.art, placeholders, frame.name),
        node("p:clrMapOvr", node("a:masterClrMapping")),
        type=kind,
        showMasterSp=frame.shows_master,
        preserve=True,
    )
    address = PackURI(f"/ppt/slideLayouts/slideLayout{number + 1}.xml")
    part = SlideLayoutPart(address, CONTENT_TYPE.PML_SLIDE_LAYOUT, master.part.package, element)
    part.relate_to(master.part, RELATIONSHIP_TYPE.SLIDE_MASTER)
    relationship = master.part.relate_to(part, RELATIONSHIP_TYPE.SLIDE_LAYOUT)
    entry = node("p:sldLayoutId", id=_FIRST_LAYOUT_ID + number, r_id=relationship)
    find(master.element, "p:sldLayoutIdLst")[0].append(entry)
    return part.slide_layout


def _slide_content(
    frame: Frame, art: tuple[Element, ...], placeholders: Placeholders, name: str | None
) -> Any:
    group = node(
        "p:nvGrpSpPr", node("p:cNvPr", id=1, name=""), node("p:cNvGrpSpPr"), node("p:nvPr")
    )
    shapes = ShapeWriter(None, frame, placeholders, "en").write(art)
    for number, slot in enumerate(frame.slots.values(), start=len(art) + 2):
        shapes.append(_placeholder(slot, number, frame, placeholders))
    background = node("p:bg", node("p:bgPr", fill_node(frame.background), node("a:effectLst")))
    inherits = name and frame.background.name == "bg1"
    tree = node("p:spTree", group, node("p:grpSpPr"), *shapes)
    return node("p:cSld", None if inherits else background, tree, name=name)


def _placeholder(slot: Shape, number: int, frame: Frame, placeholders: Placeholders) -> Any:
    prompt = replace(
        slot, paragraphs=(Paragraph.literal("‹#›" if slot.slot == "number" else slot.name),)
    )
    identity = node(
        "p:nvSpPr",
        node("p:cNvPr", id=number, name=slot.name),
        node("p:cNvSpPr", node("a:spLocks", noGrp=True)),
        node("p:nvPr", node("p:ph", **placeholders[slot.slot])),
    )
    text = node(
        "p:txBody",
        body_properties(Change(slot.style), shrinks=not slot.fill),
        node("a:lstStyle", _level(1, slot, frame)),
        *TextWriter("en", frame.accent_ink(), equations=False).paragraphs(prompt, slot.style),
    )
    return node("p:sp", identity, shape_properties(slot), text)


def _level(depth: int, slot: Shape, frame: Frame) -> Any:
    change = Change(slot.style)
    level = paragraph_properties(f"a:lvl{depth}pPr", change, frame.accent_ink())
    level.append(run_properties("a:defRPr", change, "+mj" if slot.slot == "title" else "+mn"))
    return level
