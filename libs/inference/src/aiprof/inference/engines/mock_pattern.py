"""Placeholder text that matches a schema's `pattern`."""

import re
import string

_CHARACTER = re.compile(r"\[\^?\]?(?:\\.|[^\]\\])*\]|\\u[0-9a-fA-F]{4}|\\.|.", re.DOTALL)
_REPEAT = re.compile(r"(?:\{(\d*),?\d*\}|[*+?])\??")


def matching(pattern: str, wanted: str) -> str:
    """`wanted`, or as many of its words as match, or else the pattern's shortest first choice."""
    words = wanted.rstrip(".").split()
    for count in range(len(words), 0, -1):
        for ending in (".", "?", ""):
            if re.search(pattern, text := " ".join(words[:count]) + ending):
                return text
    return _sequence(pattern, 0)[0]


def _sequence(pattern: str, at: int) -> tuple[str, int]:
    """An example of the pattern from `at` to the end of its group, and where that is."""
    choices = [""]
    while at < len(pattern) and pattern[at] != ")":
        if pattern[at] in "|^$":
            choices += [""] * (pattern[at] == "|")
            at += 1
            continue
        text, at = _item(pattern, at)
        if repeat := _REPEAT.match(pattern, at):
            text *= int(repeat[1] or repeat[0].startswith("+"))
            at = repeat.end()
        choices[-1] += text
    return choices[0], at + 1


def _item(pattern: str, at: int) -> tuple[str, int]:
    if pattern[at] == "(":
        return _sequence(pattern, at + (3 if pattern.startswith("(?:", at) else 1))
    [token] = _CHARACTER.findall(pattern[at:])[:1]
    if len(token) == 1 and token != ".":
        return token, at + 1
    candidates = (c for c in "mM1" + string.printable + token if re.fullmatch(token, c))
    return next(candidates, ""), at + len(token)
