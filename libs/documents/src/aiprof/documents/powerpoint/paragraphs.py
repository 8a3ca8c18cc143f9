"""Text bodies. A placeholder's says only how it differs from its layout's."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from aiprof.documents.languages import language_tag
from aiprof.documents.maths.omml import to_omml
from aiprof.documents.powerpoint.markup import colour_node, emu, fill_node, find, node
from aiprof.documents.scene import Colour, Shape, Style
from aiprof.documents.text import Paragraph, is_right_to_left

_NUMBER_FIELD = "{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}"


@dataclass(frozen=True)
class Change:
    """A style, and the one that it inherits if it is a placeholder's."""

    style: Style
    inherited: Style | None = None

    def of(self, *names: str) -> bool:
        base = self.inherited
        return not base or any(getattr(self.style, n) != getattr(base, n) for n in names)


def body_properties(change: Change, shrinks: bool) -> Any:
    style = change.style
    insets = dict(zip(("lIns", "tIns", "rIns", "bIns"), map(emu, style.padding), strict=True))
    return node(
        "a:bodyPr",
        node("a:normAutofit" if shrinks else "a:noAutofit"),
        wrap="square",
        anchor=style.anchor if change.of("anchor") else None,
        **(insets if change.of("padding") else {}),
    )


def paragraph_properties(tag: str, change: Change, accent: Colour, backward: bool = False) -> Any:
    style, children = change.style, []
    if change.of("line_spacing") or (change.of("size") and style.line_spacing != 1):
        children.append(node("a:lnSpc", node("a:spcPct", val=round(style.line_spacing * 100_000))))
    if change.of("paragraph_gap"):
        children.append(node("a:spcBef", node("a:spcPts", val=round(style.paragraph_gap * 100))))
        children.append(node("a:spcAft", node("a:spcPts", val=0)))
    counts = style.marker in ("number", "letter")
    if change.of("marker") or (counts and change.of("first_number")):
        children += _marker(style, accent)
    align = "r" if backward and style.align == "l" else style.align
    indents = {"marL": emu(style.indent), "indent": -emu(style.indent)}
    return node(
        tag,
        *children,
        algn=align if backward or change.of("align") else None,
        rtl=backward or None,
        **(indents if change.of("indent") else {}),
    )


def run_properties(tag: str, change: Change, font: str = "+mn", **attributes: object) -> Any:
    style = change.style
    scripts = (("a:latin", "lt"), ("a:ea", "ea"), ("a:cs", "cs"))
    fonts = [] if change.inherited else [node(t, typeface=f"{font}-{s}") for t, s in scripts]
    if fonts and style.own_typeface:
        fonts[0].set("typeface", style.typeface)
    size = style.size * 100 if change.of("size") else None
    bold = style.bold if change.of("bold") else None
    fill = fill_node(style.colour) if change.of("colour") else None
    return node(tag, fill, *fonts, **({"sz": size, "b": bold} | attributes))


@dataclass(frozen=True)
class TextWriter:
    language: str
    accent: Colour
    equations: bool

    def paragraphs(self, shape: Shape, inherited: Style | None) -> Iterator[Any]:
        change = Change(shape.style, inherited)
        for paragraph in shape.paragraphs or [Paragraph(())]:
            backward = is_right_to_left(paragraph.text)
            properties = paragraph_properties("a:pPr", change, self.accent, backward)
            runs = list(self._runs(paragraph, change))
            if shape.name == "Slide Number":
                runs = [node("a:fld", *run, id=_NUMBER_FIELD, type="slidenum") for run in runs]
            ending = self._properties("a:endParaRPr", paragraph, change)
            yield node("a:p", properties, *runs, ending)

    def _properties(self, tag: str, paragraph: Paragraph, change: Change) -> Any:
        strong = {"b": "1"} if paragraph.strong else {}
        language = language_tag(paragraph.text, self.language)
        return run_properties(tag, change, lang=language, **strong)

    def _runs(self, paragraph: Paragraph, change: Change) -> Iterator[Any]:
        for span in paragraph.spans:
            if span.latex and self.equations:
                yield self._equation(span.latex, paragraph, change)
                continue
            for index, line in enumerate(span.text.split("\n")):
                if index:
                    yield node("a:br", self._properties("a:rPr", paragraph, change))
                if line:
                    yield node(
                        "a:r", self._properties("a:rPr", paragraph, change), node("a:t", line)
                    )

    def _equation(self, latex: str, paragraph: Paragraph, change: Change) -> Any:
        maths = to_omml(latex)
        for text in find(maths, ".//m:r/m:t"):
            text.addprevious(_in_maths_font(change.style))
        # Fraction bars, roots and brackets take their look from these.
        for owner in find(maths, ".//m:f | .//m:rad | .//m:d | .//m:nary"):
            name = f"m:{owner.tag.split('}')[1]}Pr"
            if not find(owner, name):
                owner.insert(0, node(name))
            owner[0].append(node("m:ctrlPr", _in_maths_font(change.style)))
        if len(paragraph.spans) == 1:
            side = node("m:jc", m_val="centerGroup" if change.style.align == "ctr" else "left")
            maths = node("m:oMathPara", node("m:oMathParaPr", side), maths)
        return node("a14:m", maths)


def _in_maths_font(style: Style) -> Any:
    font = node("a:latin", typeface="Cambria Math")
    return node("a:rPr", fill_node(style.colour), font, sz=style.size * 100)


def _marker(style: Style, accent: Colour) -> list[Any]:
    if not style.marker:
        return [node("a:buNone")]
    look = [node("a:buClr", colour_node(accent)), node("a:buSzPct", val=100_000)]
    if style.marker in ("bullet", "tick"):
        font, character = ("Arial", "•") if style.marker == "bullet" else ("Wingdings", "ü")
        charset = 2 if style.marker == "tick" else None
        return [
            *look,
            node("a:buFont", typeface=font, charset=charset),
            node("a:buChar", char=character),
        ]
    scheme = "arabicPeriod" if style.marker == "number" else "alphaUcPeriod"
    start = style.first_number if style.first_number > 1 else None
    return [
        *look,
        node("a:buFont", typeface="+mn-lt"),
        node("a:buAutoNum", type=scheme, startAt=start),
    ]
