"""LaTeX in words. Digits stay before a unit, for the rules that say quantities."""

import re
import unicodedata

from aiprof.documents.maths.linear import linear, to_unicode
from aiprof.documents.maths.tree import LARGE_OPERATORS, OPERATIONS, RELATIONS, Kind, Node, parse
from aiprof.documents.spoken.capitals import LETTER_A
from aiprof.documents.spoken.numbers import fraction, number, ordinal
from aiprof.documents.spoken.signs import FUNCTIONS, SIGNS, power

_ACCENTS = {
    "\u0302": "{} hat",
    "\u0303": "{} tilde",
    "\u0305": "{} bar",
    "\u0307": "{} dot",
    "\u0308": "{} double dot",
    "\u20d7": "vector {}",
}
_MARKS = {"∘": "°", "′": "prime", "″": "double prime", "*": "star", "∗": "star", "⊤": "transpose"}
_MARKS |= {"+": "plus", "−": "minus"}
_IN_MATHS = {"!": "factorial", "/": "over", "|": "given", "*": "times", "→": "goes to", ":": "to"}
_IN_MATHS |= dict.fromkeys("…⋯", "and so on")
_ENCLOSED = {"|": "the absolute value", "‖": "the norm", "⌊": "the floor", "⌈": "the ceiling"}
_USUAL_FUNCTIONS = "fghpquvyFGHPEOTUVNLCSπφϕψσθΓΘΦ"
_SPACED_UNIT = re.compile(r"(.*\d) *(?:\\[ ,;]|~) *((?!d[a-z])[A-Za-z/]+(?:\^\d)?)")
_COMMAND = re.compile(r"(?<![:\\])\\([A-Za-z]+)")


def say_latex(latex: str) -> str:
    if quantity := _SPACED_UNIT.fullmatch(latex):
        return f"{say_latex(quantity[1])} {to_unicode(quantity[2])}"
    tree = parse(latex)
    if tree is None:
        return re.sub(r"[{}&]|\\\\", " ", say_stray_commands(latex)).strip()
    words, last = _say(tree), tree.items[-1]
    # A unit may follow outside the maths.
    if last.kind is Kind.NUMBER and words.endswith(_say(last)):
        words = words.removesuffix(_say(last)) + last.text
    return " ".join(words.split()).strip(", ")


def say_stray_commands(text: str) -> str:
    r"""Commands outside any maths that parses: `\alpha` is a sign, and `\textbf` is nothing."""
    return _COMMAND.sub(_stray_command, re.sub(r"\\(?:begin|end)\{\w+\*?\}", " ", text))


def _stray_command(match: re.Match[str]) -> str:
    if re.fullmatch(r"(?:text|math).*|[dt]?frac|left|right|emph", match[1]):
        return " "
    return f" {to_unicode(match[0]) if parse(match[0]) else match[1]} "


def without_commands(text: str) -> str:
    return _COMMAND.sub(" ", text).replace("\\", " ")


def _say(node: Node) -> str:
    match node.kind, node.parts:
        case Kind.ROW, items:
            return " ".join(_in_row(items, index) for index in range(len(items)))
        case Kind.FRACTION, (top, bottom):
            return _fraction(top, bottom)
        case Kind.STACK, (top, bottom):
            return f"{_say(top)} choose {_say(bottom)}"
        case Kind.ROOT, (radicand, degree):
            return f"the {_degree(degree)} root of {_paused(radicand)}"
        case ((Kind.SCRIPTS | Kind.LIMITS), (base, lower, upper)):
            return _scripts(base, lower, upper)
        case Kind.ACCENT, (base,):
            return _ACCENTS[node.text].format(_say(base))
        case Kind.BRACKETS, (inside,):
            return _brackets(node, inside)
        case Kind.TABLE, rows:
            return "; ".join(_table_row(row) for row in rows)
    return _token(node)


def _token(node: Node) -> str:
    text = node.text if node.text in SIGNS else unicodedata.normalize("NFKC", node.text)
    if node.kind is Kind.NUMBER and re.fullmatch(r"\d[\d,]*(\.\d+)?", text):
        return number(text)
    if node.kind is Kind.NAME:
        return FUNCTIONS.get(text, text)
    if node.kind is Kind.SIGN:
        return _IN_MATHS.get(node.text) or SIGNS.get(text, text)
    return LETTER_A if node.kind is Kind.LETTER and text == "a" else text


def _in_row(items: tuple[Node, ...], index: int) -> str:
    item = items[index]
    before = items[index - 1] if index else None
    after = items[index + 1] if index + 1 < len(items) else None
    if after and _is_unit(after) and item.base.kind is Kind.NUMBER:
        return linear(item)
    if before and before.is_sign("$") and item.kind is Kind.NUMBER:
        return item.text
    if before and _is_unit(item) and before.base.kind is Kind.NUMBER:
        return linear(item)
    if item.base.kind is Kind.NAME and after and item.base.text in FUNCTIONS:
        return f"{_say(item)} of"
    if before and item.kind is Kind.FRACTION and before.kind is Kind.NUMBER and _is_common(item):
        return f"and {_say(item)}"
    if before and item.base.kind is Kind.BRACKETS and item.base.text in "([":
        return f"{_before_brackets(before, item.base)} {_say(item)}"
    if before and before.kind in (Kind.BRACKETS, Kind.FRACTION) and item.kind is not Kind.SIGN:
        worded = item.kind is Kind.TEXT or linear(item) == "d"
        return _say(item) if worded else f"times {_say(item)}"
    return _say(item)


def _is_unit(node: Node) -> bool:
    return node.base.kind is Kind.TEXT and bool(node.base.text.strip()) and "₂" not in linear(node)


def _before_brackets(before: Node, brackets: Node) -> str:
    base = before.base
    if base.kind in (Kind.SIGN, Kind.NAME) or linear(before).endswith(" "):
        return ""
    applied = base.kind in (Kind.TEXT, Kind.ACCENT) or (
        base.kind is Kind.LETTER
        and (base.text in _USUAL_FUNCTIONS or not _is_compound(brackets.parts[0]))
    )
    return "of" if applied else "times"


def _is_compound(node: Node) -> bool:
    return any(item.is_sign(OPERATIONS + RELATIONS) for item in node.items[1:])


def _paused(node: Node) -> str:
    """A pause marks where a longer group ends."""
    return _say(node) + "," * _is_compound(node)


def _is_common(node: Node) -> bool:
    return all(re.fullmatch("[0-9]{1,4}", part.text) for part in node.parts)


def _fraction(top: Node, bottom: Node) -> str:
    if _is_common(Node(Kind.FRACTION, parts=(top, bottom))):
        return fraction(int(top.text), int(bottom.text))
    if all(part and part.items[0].base.text in ("d", "∂") for part in (top, bottom)):
        return f"{_say(top)} by {_say(bottom)}"
    return f"{_say(top)}{', all' * _is_compound(top)} over {_paused(bottom)}"


def _degree(degree: Node) -> str:
    if re.fullmatch("[4-9]|[1-9][0-9]", degree.text):
        return ordinal(int(degree.text))
    return {"": "square", "2": "square", "3": "cube"}.get(linear(degree), f"{_say(degree)}-th")


def _scripts(base: Node, lower: Node, upper: Node) -> str:
    if base.is_sign(LARGE_OPERATORS):
        limits = f"from {_say(lower)} to {_say(upper)}" if upper else f"over {_say(lower)}"
        return f"{_say(base).removesuffix(' of')} {limits} of"
    words = _say(base)
    if base.is_sign(RELATIONS):
        return f"{words}, with {_say(upper)} {_say(lower)},"
    if lower and base.kind is Kind.NAME:
        words += f" {({'lim': 'as', 'log': 'base'}).get(base.text, 'over')} {_say(lower)}"
    elif lower:
        # As in H₂O and V₁.
        counted = lower.kind is Kind.NUMBER and (base.text.isupper() or base.kind is Kind.TEXT)
        words += f" {'' if counted else 'sub '}{_subscript(lower)}"
    if not upper:
        return words
    if linear(upper) == "∘":
        return f"{linear(base)}°"
    if linear(upper) in _MARKS:
        return f"{words} {_MARKS[linear(upper)]}"
    whole = base.kind is Kind.BRACKETS and _is_compound(base.parts[0])
    exponent = power(upper.text if upper.kind is Kind.NUMBER else _paused(upper))
    return f"{words}{' all' * whole} {exponent}"


def _subscript(node: Node) -> str:
    """The letters of v_{max} are a word, and those of a_{ij} are not."""
    text = linear(node)
    return text if re.fullmatch("(?=.*[aeou])[a-z]{3,}", text) else _paused(node)


def _brackets(node: Node, inside: Node) -> str:
    if inside.kind is Kind.TABLE and node.closer:
        return f"the {'determinant' if node.text == '|' else 'matrix'} with rows {_say(inside)},"
    if node.text in _ENCLOSED:
        return f"{_ENCLOSED[node.text]} of {_paused(inside)}"
    return _paused(inside)


def _table_row(row: Node) -> str:
    cells = [cell for cell in row.parts if cell]
    return " ".join(
        ("" if not index or cell.items[0].is_sign(RELATIONS) else ", ") + _say(cell)
        for index, cell in enumerate(cells)
    )
