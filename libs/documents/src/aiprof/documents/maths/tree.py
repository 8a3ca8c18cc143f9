"""LaTeX as a small tree, which the equation, the line of text and the speech are all made from."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from xml.etree.ElementTree import Element

from aiprof.documents.maths.source import tidy


class Kind(Enum):
    ROW = auto()
    NUMBER = auto()
    LETTER = auto()  # A variable, in italics.
    NAME = auto()  # A function, such as sin.
    SIGN = auto()
    TEXT = auto()
    FRACTION = auto()  # Parts: top, bottom.
    STACK = auto()  # A fraction with no bar.
    ROOT = auto()  # Parts: radicand, degree.
    SCRIPTS = auto()  # Parts: base, lower, upper.
    LIMITS = auto()  # Like scripts, but straight below and above.
    ACCENT = auto()  # The text is a combining character.
    BRACKETS = auto()  # The text opens, and `closer` closes.
    TABLE = auto()  # Parts: a row of cells for each line.


@dataclass(frozen=True)
class Node:
    kind: Kind
    text: str = ""
    parts: tuple["Node", ...] = ()
    closer: str = ""
    bold: bool = False

    def __bool__(self) -> bool:
        return bool(self.text or self.parts)

    @property
    def items(self) -> tuple["Node", ...]:
        return self.parts if self.kind is Kind.ROW else (self,)

    @property
    def base(self) -> "Node":
        return self.parts[0] if self.kind in (Kind.SCRIPTS, Kind.LIMITS) else self

    def is_sign(self, signs: str) -> bool:
        return self.kind is Kind.SIGN and len(self.text) == 1 and self.text in signs


NOTHING = Node(Kind.ROW)
RELATIONS = "=≠<>≤≥⩽⩾≈≡∼≃≅∝→←↔⇒⇐⇔⟶⟹⟺⇌↦∈∉⊂⊆⊃⊇≪≫"
OPERATIONS = "+−±∓×÷·⋅∪∩∧∨"
LARGE_OPERATORS = "∑∏∫∬∭∮⋃⋂"
_CLOSERS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "⌊": "⌋", "⌈": "⌉", "|": "|", "‖": "‖"}
_ACCENTS = {
    **dict.fromkeys("^ˆ", "\u0302"),
    **dict.fromkeys("~˜", "\u0303"),
    **dict.fromkeys("¯―‾", "\u0305"),
    **{"˙": "\u0307", "¨": "\u0308", "→": "\u20d7"},
}


@lru_cache(maxsize=512)
def parse(latex: str) -> Node | None:
    """The expression, or None if it is malformed or uses an unknown command."""
    from latex2mathml.converter import convert_to_element

    try:
        return _read(convert_to_element(tidy(latex))) or None
    except Exception:
        # latex2mathml's errors share no base class, and some faults surface as built-in ones.
        return None


def _read(element: Element) -> Node:
    if element.tag in ("mi", "mn", "mo", "mtext"):
        return _token(element)
    parts = [_read(child) for child in element]
    match element.tag, parts:
        case "mspace", _:
            gap = element.get("linebreak") or not element.get("width", "-").startswith(("-", "neg"))
            return Node(Kind.TEXT, " ") if gap else NOTHING
        case "mphantom", _:
            return NOTHING
        case "mfrac", [top, bottom]:
            barless = element.get("linethickness") == "0"
            return Node(Kind.STACK if barless else Kind.FRACTION, parts=(top, bottom))
        case "msqrt", [_, *_]:
            return Node(Kind.ROOT, parts=(_row(parts), NOTHING))
        case "mroot", [radicand, degree]:
            return Node(Kind.ROOT, parts=(radicand, degree))
        case "mover", [base, mark] if mark.text in _ACCENTS:
            return Node(Kind.ACCENT, _ACCENTS[mark.text], (base,))
        case (("msub" | "munder"), [base, lower]):
            return _scripts(element, base, lower, NOTHING)
        case (("msup" | "mover"), [base, upper]):
            return _scripts(element, base, NOTHING, upper)
        case (("msubsup" | "munderover"), [base, lower, upper]):
            return _scripts(element, base, lower, upper)
        case "mtable", [_, *_]:
            return Node(Kind.TABLE, parts=tuple(parts))
        case "mtr", _:
            return Node(Kind.ROW, parts=tuple(parts))
        case "mrow", [first, *inside] if element[0].get("form") == "prefix":
            closer = inside.pop().text if element[-1].get("form") == "postfix" else ""
            return Node(Kind.BRACKETS, first.text, (_row(inside),), closer)
        case (("math" | "mrow" | "mstyle" | "mpadded" | "menclose" | "mtd"), _):
            return _row(parts)
    raise ValueError(element.tag)


def _scripts(element: Element, *parts: Node) -> Node:
    return Node(Kind.SCRIPTS if element.tag.startswith("ms") else Kind.LIMITS, parts=parts)


def _token(element: Element) -> Node:
    text = re.sub(r"&#x(\w+);", lambda code: chr(int(code[1], 16)), element.text or "")
    text = re.sub(r"\\([%$&#_])", r"\1", text.replace("\xa0", " "))
    variant = element.get("mathvariant", "")
    if "\\" in text:
        raise ValueError(text)
    if element.tag == "mtext" or (variant == "normal" and text.isalpha()):
        kind = Kind.TEXT
    elif element.tag == "mn":
        kind = Kind.NUMBER
    elif text[:1].isalpha():
        kind = Kind.NAME if len(text) > 1 else Kind.LETTER
    else:
        kind, text = Kind.SIGN, text.replace("-", "−")
    return Node(kind, text, bold="bold" in variant)


def _row(parts: list[Node]) -> Node:
    items: list[Node] = []
    for item in (item for part in parts if part for item in part.items):
        items.append(item)
        _join_last(items)
        _close_brackets(items)
    return items[0] if len(items) == 1 else Node(Kind.ROW, parts=tuple(items))


def _join_last(items: list[Node]) -> None:
    """Make one node of upright letters, and of a number with thousands separators."""
    match items:
        case [*_, Node(Kind.TEXT) as first, Node(Kind.TEXT) as second]:
            items[-2:] = [replace(second, text=first.text + second.text)]
        case [*_, Node(Kind.NUMBER) as first, Node(Kind.SIGN, ","), Node(Kind.NUMBER) as second]:
            if re.fullmatch(r"\d{3}(\.\d+)?", second.text):
                items[-3:] = [replace(first, text=f"{first.text},{second.text}")]


def _close_brackets(items: list[Node]) -> None:
    """If the last item closes a bracket, gather what it encloses under any scripts that it has."""
    last = items[-1]
    if not last.base.is_sign("".join(_CLOSERS.values())):
        return
    for start in reversed(range(len(items) - 1)):
        opener = items[start]
        if opener.kind is Kind.SIGN and _CLOSERS.get(opener.text) == last.base.text:
            inside = items[start + 1 : -1]
            content = inside[0] if len(inside) == 1 else Node(Kind.ROW, parts=tuple(inside))
            group = Node(Kind.BRACKETS, opener.text, (content,), last.base.text)
            items[start:] = [replace(last, parts=(group, *last.parts[1:])) if last.parts else group]
            return
        # The bars in P(A|B) = P(B|A) are not a pair.
        if opener.is_sign("([{") and last.base.is_sign("|‖"):
            return
