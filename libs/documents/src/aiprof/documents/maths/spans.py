"""Finding the maths in a line of text."""

import re
from typing import NamedTuple

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_MATHS = re.compile(
    rf"""
    \$\$(?P<display>(?:\\.|[^$\\])+)\$\$
    | \\\[(?P<squared>.+?)\\\]
    | \\\((?P<rounded>.+?)\\\)
    # As in Pandoc, so that "$5 and $12" stays money.
    | (?<!\\)\$(?![\s,.;:)])(?P<inline>(?:\\.|[^$\\])+)(?<![\s(])\$(?!\d)
        # In "$HOME/$USER" and "$A$1:$B$9", the second dollar starts another name.
        (?!(?:(?<=[:/=.,;]\$)|(?<=[^\^_][-+*]\$))[A-Za-z_{{])
    | (?<![\\\d])(?<!\d[ ])\$[ ](?=[^$]*[\\^_=])(?P<padded>[^$]+)[ ]\$(?![ ]?\d)
    # Models often leave the dollars off.
    | (?P<bare>\\[dt]?frac{_GROUP}{_GROUP} | \\sqrt(?:\[\w+\])?{_GROUP}
        | (?<![A-Za-z:])\\(?:times|div|cdot|pm|neq|leq|geq|approx|pi|rightarrow)(?![A-Za-z]))
    """,
    re.VERBOSE | re.DOTALL,
)


class Span(NamedTuple):
    """Ordinary text, or LaTeX without its delimiters."""

    text: str
    is_maths: bool = False


def split_maths(text: str) -> list[Span]:
    r"""Split at `$…$`, `$$…$$`, `\(…\)` and `\[…\]`. No span is empty, and `\$` is a dollar."""
    spans, start = [], 0
    for match in _MATHS.finditer(text):
        latex = next(group for group in match.groups() if group).strip()
        spans.append(_prose(text[start : match.start()]))
        spans.append(Span(latex, is_maths=True))
        start = match.end()
    return [span for span in [*spans, _prose(text[start:])] if span.text]


def _prose(text: str) -> Span:
    return Span(text.replace(r"\$", "$"))
