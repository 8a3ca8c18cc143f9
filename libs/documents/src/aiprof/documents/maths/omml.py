"""Office Math Markup: the equations that PowerPoint and Word let people edit."""

from collections.abc import Sequence
from typing import Any

from lxml import etree

from aiprof.documents.maths.source import writable
from aiprof.documents.maths.tree import LARGE_OPERATORS, OPERATIONS, RELATIONS, Kind, Node, parse

_MATH = "http://schemas.openxmlformats.org/officeDocument/2006/math"
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_LIMIT_TAKERS = ("lim", "max", "min", "sup", "inf")


def to_omml(latex: str) -> Any:
    """A new `m:oMath` lxml element. Its runs name no font, size or colour."""
    tree = parse(latex) or Node(Kind.TEXT, writable(latex))
    return _element("oMath", *_sequence(tree.items))


def _element(name: str, /, *children: Any, **properties: str) -> Any:
    element = etree.Element(f"{{{_MATH}}}{name}", nsmap={"m": _MATH})
    if properties:
        holder = etree.SubElement(element, f"{{{_MATH}}}{name}Pr")
        for key, value in properties.items():
            etree.SubElement(holder, f"{{{_MATH}}}{key}", {f"{{{_MATH}}}val": value})
    element.extend(children)
    return element


def _slots(**nodes: Node) -> list[Any]:
    return [_element(name, *_sequence(node.items)) for name, node in nodes.items()]


def _sequence(items: Sequence[Node]) -> list[Any]:
    elements, start = [], 0
    while start < len(items):
        item, end = items[start], start + 1
        if item.base.is_sign(LARGE_OPERATORS):
            # An empty operand would show as a dotted box, so the next term goes inside.
            while end < len(items) and not items[end].is_sign(RELATIONS + "+−" * (end > start + 1)):
                end += 1
        operand = Node(Kind.ROW, parts=tuple(items[start + 1 : end]))
        if item.is_sign(RELATIONS + OPERATIONS + "/") and _lacks_operand(items, start):
            item = Node(Kind.TEXT, item.text)
        elements.append(_large_operator(item, operand) if operand else _convert(item))
        start = end
    return elements


def _lacks_operand(items: Sequence[Node], index: int) -> bool:
    """LibreOffice shows an error mark for such a sign, as in Na⁺, unless it is text."""
    return index == len(items) - 1 or (index == 0 and not items[0].is_sign("+−±∓"))


def _large_operator(node: Node, operand: Node) -> Any:
    lower, upper = node.parts[1:] or (Node(Kind.ROW), Node(Kind.ROW))
    return _element(
        "nary",
        *_slots(sub=lower, sup=upper, e=operand),
        chr=node.base.text,
        limLoc="subSup" if node.base.is_sign("∫∬∭∮") else "undOvr",
        subHide=str(int(not lower)),
        supHide=str(int(not upper)),
    )


def _convert(node: Node) -> Any:
    match node.kind, node.parts:
        case Kind.FRACTION, (top, bottom):
            return _element("f", *_slots(num=top, den=bottom))
        case Kind.STACK, (top, bottom):
            return _element("f", *_slots(num=top, den=bottom), type="noBar")
        case Kind.ROOT, (radicand, degree):
            return _element("rad", *_slots(deg=degree, e=radicand), degHide=str(int(not degree)))
        case ((Kind.SCRIPTS | Kind.LIMITS), _):
            return _scripts(node)
        case Kind.ACCENT, (base,):
            if node.text == "\u0305":
                return _element("bar", *_slots(e=base), pos="top")
            return _element("acc", *_slots(e=base), chr=node.text)
        case Kind.BRACKETS, (inside,):
            return _element("d", *_slots(e=inside), begChr=node.text, endChr=node.closer)
        case Kind.TABLE, rows:
            columns = max(len(row.parts) for row in rows)
            return _element("m", *(_table_row(row, columns) for row in rows), plcHide="1")
    return _run(node)


def _table_row(row: Node, columns: int) -> Any:
    cells = [*row.parts, *[Node(Kind.ROW)] * (columns - len(row.parts))]
    return _element("mr", *(_slots(e=_filled(cell))[0] for cell in cells))


def _filled(node: Node) -> Node:
    """Office programs draw a placeholder in an empty slot."""
    return node or Node(Kind.TEXT, "\u200b")


def _scripts(node: Node) -> Any:
    base, lower, upper = _filled(node.parts[0]), *node.parts[1:]
    if upper.is_sign("∘"):
        upper = Node(Kind.TEXT, "∘")
    if node.kind is Kind.LIMITS or (base.text in _LIMIT_TAKERS and not upper):
        if not upper:
            return _element("limLow", *_slots(e=base, lim=lower))
        below = Node(Kind.LIMITS, parts=(base, lower, Node(Kind.ROW))) if lower else base
        return _element("limUpp", *_slots(e=below, lim=upper))
    if lower and upper:
        return _element("sSubSup", *_slots(e=base, sub=lower, sup=upper))
    if lower:
        return _element("sSub", *_slots(e=base, sub=lower))
    return _element("sSup", *_slots(e=base, sup=_filled(upper)))


def _run(node: Node) -> Any:
    text = _element("t")
    text.text = writable(node.text) + "\u2009" * (node.kind is Kind.NAME)
    text.set(_XML_SPACE, "preserve")
    # LibreOffice reads an unpaired bracket, or one of its own operators, as a syntax error.
    if node.kind is Kind.TEXT or node.is_sign("()[]{}|%#&*∗′″"):
        return _element("r", text, nor="1")
    if node.bold or node.kind is Kind.NAME:
        return _element("r", text, sty="b" if node.bold else "p")
    return _element("r", text)
