"""Abbreviations that a voice would spell out, or take for the end of a sentence."""

import re

_ANYWHERE = {
    "e.g.": "for example",
    "i.e.": "that is",
    "cf.": "compare",
    "vs.": "versus",
    "vs": "versus",
    "viz.": "namely",
    "approx.": "approximately",
    "incl.": "including",
    "esp.": "especially",
    "avg.": "average",
    "dept.": "department",
    "govt.": "government",
    "w.r.t.": "with respect to",
    "s.t.": "such that",
    "a.k.a.": "also known as",
    "w/o": "without",
    "w/": "with",
    "and/or": "and or",
    "iff": "if and only if",
    "Dr.": "Doctor",
    "Prof.": "Professor",
    "Mr.": "Mister",
    "Mrs.": "Missus",
    "Ms.": "Miz",
    "Mt.": "Mount",
    "I/O": "I O",
    "JSON": "jay-son",
    "100s": "hundreds",
    "1000s": "thousands",
    "1,000s": "thousands",
    "C++": "C plus plus",
    "C#": "C sharp",
}
_MAY_END_A_SENTENCE = {
    "etc.": "et cetera",
    "etc": "et cetera",
    "et al.": "and others",
    "Ph.D.": "P H D",
    "PhD": "P H D",
    "Jr.": "Junior",
    "Inc.": "Incorporated",
    "Ltd.": "Limited",
    "p.a.": "per year",
}
_BEFORE_A_NUMBER = {
    "fig": "figure",
    "figs": "figures",
    "eq": "equation",
    "eqn": "equation",
    "ch": "chapter",
    "chap": "chapter",
    "sec": "section",
    "vol": "volume",
    "p": "page",
    "pp": "pages",
    "ca": "circa",
}
_WORDS = _ANYWHERE | _MAY_END_A_SENTENCE
_WORDS |= {
    short.capitalize(): full.capitalize() for short, full in _WORDS.items() if short.islower()
}
_KNOWN = "|".join(re.escape(short) for short in sorted(_WORDS, key=len, reverse=True))


def say_abbreviations(text: str) -> str:
    text = re.sub(rf"(?<![\w.])(?:{_KNOWN})(?!\w)", _expand, text)
    text = re.sub(rf"(?i)(?<![\w.])(?<!\d )({'|'.join(_BEFORE_A_NUMBER)})\. ?(?=\d)", _label, text)
    text = re.sub(r"\bNo\. ?(?=\d)|#(?=\d)", "number ", text)
    text = re.sub(r"\bSt\. (?=[A-Z])", "Saint ", text)
    return re.sub(r"(?<![\w.])(?:[A-Z]\.){2,}|(?<![\w.])[ap]\.m\.", _initials, text)


def _full_stop(match: re.Match[str]) -> str:
    rest = match.string[match.end() :]
    ends = re.match(r"\s*$|\s+(?:The|This|That|It|We|They|So|But|In|Now|Then)\b", rest)
    return "." if ends and match[0].endswith(".") else ""


def _expand(match: re.Match[str]) -> str:
    return _WORDS[match[0]] + _full_stop(match)


def _label(match: re.Match[str]) -> str:
    word = _BEFORE_A_NUMBER[match[1].lower()]
    return f"{word.capitalize() if match[1][0].isupper() else word} "


def _initials(match: re.Match[str]) -> str:
    return " ".join(match[0].replace(".", "").upper()) + _full_stop(match)
