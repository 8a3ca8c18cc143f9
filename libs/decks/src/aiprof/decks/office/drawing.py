"""The text in PowerPoint's shapes, tables and charts."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from aiprof.decks.office.omml import MATHS, Formula, formula

NAMESPACES = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "a14": "http://schemas.microsoft.com/office/drawing/2010/main",
    "c": "http://schemas.openxmlformats.org/drawingml/2006/chart",
    "dgm": "http://schemas.openxmlformats.org/drawingml/2006/diagram",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "p": "http://schemas.openxmlformats.org/presentationml/2006/main",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}
_MOST_POINTS = 12


def find(node: Any, path: str) -> list[Any]:
    # python-pptx's own xpath method knows too few namespaces.
    return list(etree.XPath(path, namespaces=NAMESPACES)(node))


def tag(node: Any) -> str:
    return str(node.tag).rpartition("}")[2]


def formulas(node: Any) -> list[Formula]:
    found = map(formula, node.iter(MATHS + "oMath"))
    return [Formula(" ".join(latex.split()), text) for latex, text in found if text.strip()]


def paragraph_text(paragraph: Any) -> str:
    pieces = []
    for child in paragraph:
        if tag(child) == "br":
            pieces.append(" ")
        elif tag(child) in ("r", "fld"):
            # A field for the slide's number or the date holds only a stand-in.
            if not child.get("type", "").startswith(("slidenum", "datetime")):
                pieces += find(child, "a:t/text()")
        else:
            pieces.append("; ".join(found.text for found in formulas(child)))
    # Symbol fonts use private characters, which mean nothing as text.
    return " ".join(re.sub("[\ue000-\uf8ff]", " ", "".join(pieces)).split())


def lines(node: Any) -> list[str]:
    return [text for paragraph in find(node, ".//a:p") if (text := paragraph_text(paragraph))]


def row_text(row: Any) -> str:
    return " | ".join(" ".join(lines(cell)) for cell in find(row, "a:tc"))


def chart_name(chart: Any) -> str:
    plots = [tag(plot) for plot in find(chart, ".//c:plotArea/*[c:ser]")]
    kinds = " and ".join(dict.fromkeys(re.sub("(3D)?Chart$", "", plot) for plot in plots))
    title = " ".join(line for node in find(chart, "c:chart/c:title") for line in lines(node))
    return f"{kinds} chart".strip() + (f": {title}" if title else "")


def chart_lines(chart: Any) -> Iterator[str]:
    """Titles, and each series with its values unless there are too many to talk through."""
    for title in find(chart, ".//c:title"):
        yield " ".join(lines(title))
    for series in find(chart, ".//c:ser"):
        name = " ".join(find(series, "c:tx//c:v/text()"))
        names, values = _points(series, "c:cat"), _points(series, "c:val")
        pairs = [f"{names[i]} {_rounded(value)}" for i, value in values.items() if i in names]
        listed = ", ".join(pairs) if len(pairs) <= _MOST_POINTS else ""
        yield ": ".join(filter(None, (name, listed)))


def _points(series: Any, name: str) -> dict[str, str]:
    # Reversed, so that the innermost of several levels of categories wins.
    points = find(series, f"{name}//c:pt")
    named = {point.get("idx"): "".join(find(point, "c:v/text()")) for point in reversed(points)}
    return {point.get("idx"): named[point.get("idx")] for point in points}


def _rounded(value: str) -> str:
    try:
        return f"{float(value):.10g}"
    except ValueError:
        return value
