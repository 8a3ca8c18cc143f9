"""Removing Markdown, HTML and decoration."""

import html
import re
import unicodedata
from collections.abc import Callable

from aiprof.documents.spoken.latex import say_stray_commands

_CODE = re.compile(r"```(?:[\w+-]*\n)?(.*?)(?:```|\Z)|`([^`\n]+)`", re.DOTALL)
_LINK = re.compile(r"!?\[([^\[\]]*)\]\((?:[^()\s]|\([^()\s]*\))*[./#][^()\s]*(?:\([^()\s]*\))?\)")
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|br|hr|span|div|code|pre|ul|ol|li|h\d|su[bp]|img|table|t[rdh])"
    r"""(?:\s+[\w-]+=(?:"[^"]*"|'[^']*'))*\s*/?>"""
)
_LINE_START = re.compile(r"^\s*(?:(?:#{1,6}|>+|[-*+–—]|\[[ xX]\])\s+|[•·▪■□●○◦‣▶►➢➤❖]\s*)+")
_EMPHASIS = re.compile(r"(?<![\w*)])(\*{1,3}|_{1,3}|~~)(?=[^\s*_])(.{1,400}?)(?<=\S)\1(?![\w*])")
_MEANINGFUL_SYMBOLS = "°℃℉©®™№↔↕⇌⇄↗↘"


def unwrap(text: str, say_code: Callable[[str], str]) -> str:
    """Replace code, links and HTML by their content. Dollars in code are not maths."""
    text = _CODE.sub(lambda match: say_code(match[1] or match[2] or ""), text)
    text = re.sub(r"<(su[bp])>([^<]*)</\1>", _script, _LINK.sub(r"\1", text))
    text = _TAG.sub(" ", re.sub(r"<(https?://[^<>\s]+)>", r"\1", text))
    return re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)


def _script(match: re.Match[str]) -> str:
    return ("^" if match[1] == "sup" else "_") + match[2]


def strip(text: str, english: bool) -> str:
    """One line, with a pause where a heading, a list item or a table row ended."""
    lines = [line for line in text.splitlines() if re.search(r"[^\s|:=*_-]", line)]
    spoken = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        words = _strip_line(line)
        ends = line.lstrip().startswith("#") or (following and not following.lstrip()[0].islower())
        spoken.append(words + "." * bool(following and ends and re.search(r"[\w)%]$", words)))
    text = " ".join(spoken)
    return say_stray_commands(text) if english else text


def _strip_line(line: str) -> str:
    line = _LINE_START.sub("", line).strip()
    line = re.sub(r"^(\d+)[.)] ?(?=[^\W\d])", r"\1. ", line)
    if line.startswith("|") and line.endswith("|") and " | " in line:
        line = ", ".join(cell.strip() for cell in line.strip("|").split("|"))
    line = re.sub(r"\[\^\w+\]|(?<=\s)\[\d+(?:[,–-]\d+)*\](?=[.,;]|$)", "", line)
    line = re.sub(r"\\([*_#%&])", r"\1", line)
    for _nesting in range(2):
        line = _EMPHASIS.sub(r"\2", line)
    return "".join(map(_plain, line.replace("➔", "→").replace("➡", "→"))).strip()


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in "\u00ad\u200b\ufe0e\ufe0f\u20e3":
        return ""
    # Ligatures, and the bold and italic alphabets that PDFs use for maths.
    if "\ufb00" <= character <= "\ufb06" or "\U0001d400" <= character <= "\U0001d7ff":
        return unicodedata.normalize("NFKC", character)
    decoration = category in ("So", "Sk") and character not in _MEANINGFUL_SYMBOLS + "^"
    unprintable = category in ("Cc", "Co", "Cs", "Cn") or category.startswith("Z")
    return " " if decoration or unprintable else character
