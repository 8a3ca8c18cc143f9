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
    | \n(?:abla|eq|exists|geq|leq|mid|otin)(?![A-Za-z])
    | \n(?:e|eg|u)(?![A-Za-z.):])
    """,
    re.VERBOSE,
)


def restore_latex(text: str) -> str:
    """Turn control characters that began a LaTeX command back into that command."""
    return _COMMAND.sub(lambda match: "\\" + _ESCAPE_LETTERS[match[0][0]] + match[0][1:], text)
