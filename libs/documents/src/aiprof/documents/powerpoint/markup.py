"""Building DrawingML elements."""

import re
from typing import Any

from lxml import etree
from pptx.oxml import oxml_parser

from aiprof.documents.scene import Box, Colour

NAMESPACES = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "a14": "http://schemas.microsoft.com/office/drawing/2010/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "p": "http://schemas.openxmlformats.org/presentationml/2006/main",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}
EMU_PER_POINT = 12700


def qualified(tag: str) -> str:
    prefix, name = tag.split(":")
    return f"{{{NAMESPACES[prefix]}}}{name}"


def node(tag: str, /, *children: Any, **attributes: object) -> Any:
    """Children and attributes that are None are left out, and a string is the element's text."""
    prefix = tag.split(":")[0]
    element = oxml_parser.makeelement(qualified(tag), nsmap={prefix: NAMESPACES[prefix]})
    for name, value in attributes.items():
        if value is not None:
            key = qualified(name.replace("_", ":")) if "_" in name else name
            element.set(key, str(int(value) if isinstance(value, bool) else value))
    for child in children:
        if isinstance(child, str):
            element.text = child
        elif child is not None:
            element.append(child)
    return element


def find(element: Any, path: str) -> list[Any]:
    return list(etree.XPath(path, namespaces=NAMESPACES)(element))


def emu(points: float) -> int:
    return round(points * EMU_PER_POINT)


def colour_node(colour: Colour) -> Any:
    tag = "a:srgbClr" if re.fullmatch(r"[0-9A-Fa-f]{6}", colour.name) else "a:schemeClr"
    alpha = node("a:alpha", val=round(colour.opacity * 100_000)) if colour.opacity < 1 else None
    return node(tag, alpha, val=colour.name)


def fill_node(colour: Colour | None) -> Any:
    return node("a:solidFill", colour_node(colour)) if colour else node("a:noFill")


def transform(box: Box, tag: str = "a:xfrm", **flips: object) -> Any:
    offset = node("a:off", x=emu(box.left), y=emu(box.top))
    return node(tag, offset, node("a:ext", cx=emu(box.width), cy=emu(box.height)), **flips)


def alternatives(with_equations: Any, without: Any) -> Any:
    # LibreOffice takes any choice that requires the prefix "a14", then drops equations that
    # share a shape with words. Under another prefix it shows the fall-back; PowerPoint reads both.
    prefixes = {"mc": NAMESPACES["mc"], "a14": NAMESPACES["a14"], "a14m": NAMESPACES["a14"]}
    both = oxml_parser.makeelement(qualified("mc:AlternateContent"), nsmap=prefixes)
    both.extend([node("mc:Choice", with_equations, Requires="a14m"), node("mc:Fallback", without)])
    return both
