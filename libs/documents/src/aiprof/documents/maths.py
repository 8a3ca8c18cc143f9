"""Showing LaTeX as one line of ordinary characters."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_MATHS = re.compile(
    rf"""
    \$\$(?P<display>[^$]+)\$\$
    # As in Pandoc, so that "$5 and $12" stays money.
    | (?<!\\)\$(?P<inline>[^\s$](?:[^$]*[^\s$\\])?)\$(?!\d)
    | \\[(\[](?P<bracketed>.+?)\\[)\]]
    # Models often leave the dollars off.
    | (?P<bare>\\[dt]?frac{_GROUP}{_GROUP} | \\sqrt{_GROUP}
        | (?<![A-Za-z:])\\(?:times|div|cdot|pm|neq|leq|geq|approx|pi|rightarrow)(?![A-Za-z]))
    """,
    re.VERBOSE,
)
_SCRIPT = re.compile(rf"(?<!\\)([_^])\s*({_GROUP}|\\[A-Za-z]+|[^\s\\{{}}])")
_SCRIPTS = {
    "^": dict(zip("0123456789+-()ni∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱ°", strict=True)),
    "_": dict(zip("0123456789+-()", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎", strict=True)),
}
_ONE_TERM = re.compile(r"√?(?:[\d.]+|\w)[⁰¹²³⁴-⁹₀-₉]*")


def maths_as_text(text: str) -> str:
    r"""`text` with each expression spelled out: `$\frac{x^2}{2a}$` becomes `x²/(2a)`."""
    return _MATHS.sub(_replace, text)


def _replace(match: re.Match[str]) -> str:
    latex = next(group for group in match.groups() if group)
    try:
        shown = _convert(latex)
    except Exception:
        # The parser fails on malformed LaTeX in many ways; what was typed is the best to show.
        return match[0]
    mixed_number = match.string[: match.start()][-1:].isdigit() and shown[:1].isdigit()
    return (" " if mixed_number else "") + (shown or match[0])


def _convert(latex: str) -> str:
    latex = re.sub(r"(?<!\\)([%&#])", r"\\\1", latex)
    latex = re.sub(r"\\[dt]frac", r"\\frac", latex)
    # Keeps a mixed number from reading as one fraction, and the space after a symbol.
    latex = re.sub(r"(?<=\d)(?=\\frac)", " ", latex)
    latex = re.sub(r"(\\(?!frac|sqrt|left|right\b)[A-Za-z]+) (?!\{)", r"\1{} ", latex)
    context, to_text = _parser()
    for name in re.findall(r"\\([A-Za-z]+)", latex):
        # The parser would drop an unknown command without a word, and change the meaning.
        if name not in ("left", "right") and context.get_macro_spec(name) is None:
            raise ValueError(name)
    return " ".join(to_text(_SCRIPT.sub(_script, latex)).split())


def _script(match: re.Match[str]) -> str:
    mark, text = match[1], _convert(match[2])
    small = _SCRIPTS[mark]
    if all(character in small for character in text):
        return "{" + "".join(small[character] for character in text) + "}"
    return mark + _bracket(text)


def _bracket(text: str) -> str:
    text = text.strip()
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def _fraction(node: Any, l2tobj: Any) -> str:
    return "/".join(_bracket(l2tobj.nodelist_to_text([part])) for part in node.nodeargd.argnlist)


def _root(node: Any, l2tobj: Any) -> str:
    index, radicand = node.nodeargd.argnlist
    degree = _convert(f"^{{{l2tobj.nodelist_to_text(index.nodelist)}}}") if index else ""
    return f"{degree}√{_bracket(l2tobj.nodelist_to_text([radicand]))}"


@cache
def _parser() -> tuple[Any, Callable[[str], str]]:
    from pylatexenc import latex2text

    rules = {"frac": _fraction, "sqrt": _root, "ne": "≠"}
    context = latex2text.get_default_latex_context_db()
    macros = [latex2text.MacroTextSpec(name, rule) for name, rule in rules.items()]
    context.add_context_category("aiprof", macros=macros, prepend=True)
    converter = latex2text.LatexNodes2Text(context, strict_latex_spaces=True)
    return context, converter.latex_to_text
