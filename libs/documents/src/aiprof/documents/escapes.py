r"""LaTeX that was written into JSON with single backslashes.

`"\frac"` is valid JSON, but decodes to a form feed and "rac". No schema can catch that.
"""

import re

_ESCAPE_LETTERS = {"\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t"}
# Tabs and line ends also occur in prose, so only whole, known commands are restored.
_COMMAND = re.compile(
    r"""
    [\b\f][a-z]
    | \t(?:a[nu]|anh|frac|ext(?:bf|it|rm|sf|tt|style)?|herefore|heta|ilde|imes|o|op
        |riangle[a-z]*)(?![A-Za-z])
    | \r(?:angle|brace|ceil|floor|ho|ight(?:arrow|leftharpoons)?|m|vert)(?![A-Za-z])
    | \n(?:abla|eq|geq|leq|otin)(?![A-Za-z])
    | (?P<word>\n(?:e|eg|exists|mid|u))(?![A-Za-z.):]|[-\ ][A-Za-z]{2})
    """,
    re.VERBOSE,
)


def restore_latex(text: str) -> str:
    """Turn control characters that began a LaTeX command back into that command."""

    def restored(match: re.Match[str]) -> str:
        if match["word"] and not _may_be_maths(text[: match.start()], text[match.end() :]):
            return match[0]
        return "\\" + _ESCAPE_LETTERS[match[0][0]] + match[0][1:]

    return _COMMAND.sub(restored, text)


def _may_be_maths(before: str, after: str) -> bool:
    """A line of prose can start with "e" or "u", but a typed line rarely ends in a space."""
    opened = before.rpartition("\n\n")[2].count("$") % 2 and "$" in after
    return bool(opened) or before.endswith((" ", "(", "{"))
