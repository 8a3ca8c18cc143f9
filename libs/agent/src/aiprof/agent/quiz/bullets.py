"""A lecture slide's paragraphs as lines of text, and what their indents say."""

import re
from dataclasses import dataclass
from itertools import takewhile

from aiprof.agent.quiz import grammar
from aiprof.agent.quiz.words import length
from aiprof.decks import Block
from aiprof.decks.words import stems

_BULLET = re.compile(r"^\s*(?:[•◦▪■□●○►▶➢✓·o§Ø*+–—-]\s+|[•◦▪●►▶➢]|\d{1,2}[.)]\s+|[a-f]\)\s+)+")
# A symbol, an acronym or an instance in brackets, which the sentence can do without.
_ASIDE = re.compile(r" \((?:\w ?|[A-Z]{2,}s?|(?:e\.g|i\.e|see\b)(?:[^()]|\([^()]*\))*)\)")
# As fractions of the slide's width. Further in than the second is another column.
_LEAST_INDENT, _MOST_INDENT = 0.012, 0.15
_LONGEST_HEADING_WORDS = 4


@dataclass(frozen=True)
class Listing:
    heading: str
    items: tuple[str, ...]


@dataclass(frozen=True)
class _Bullet:
    text: str
    left: float


def plain(paragraph: str) -> str:
    return " ".join(_BULLET.sub("", paragraph).replace("**", "").split())


def read_bullets(title: str, blocks: list[Block], english: bool) -> tuple[list[str], list[Listing]]:
    bullets = [
        _Bullet(text, block.box[0])
        for block in blocks
        if block.kind == "text" and (text := _ASIDE.sub("", plain(block.text)))
    ]
    lines, listings = [], [Listing(title, _outermost(bullets))]
    was_cut = False
    subjects = dict.fromkeys(listings[0].items, title)
    for place, bullet in enumerate(bullets):
        under = _outermost(_indented(bullet, bullets[place + 1 :]))
        if under:
            listings.append(Listing(bullet.text, under))
            subjects |= dict.fromkeys(under, bullet.text.rstrip(":"))
        following = bullets[place + 1].text if place + 1 < len(bullets) else ""
        if following and bullet.text.endswith(" is:"):
            lines.append(f"{bullet.text[:-1]} {following[0].lower()}{following[1:]}")
        elif english and under and _defines(bullet.text, under):
            lines.append(f"{bullet.text.rstrip(':')}: {under[0]}")
        elif not was_cut:
            subject = subjects.get(bullet.text, "") if english else ""
            lines.append(_with_subject(subject, bullet.text))
        # The rest of a line that was broken in two is no statement.
        was_cut = english and bullet.text.split()[-1] in grammar.FUNCTION_WORDS
    if (
        english
        and bullets
        and _defines(title, _outermost(bullets))
        and _has_article(bullets[0].text)
    ):
        lines.insert(0, f"{title}: {bullets[0].text}")
    return lines, listings


def _with_subject(heading: str, text: str) -> str:
    """Under "Insulin", "Lowers the blood's sugar" becomes a sentence."""
    words = grammar.parse(heading)
    is_a_thing = 0 < len(words) <= 3 and all(word.role == "noun" for word in words)
    if is_a_thing and not grammar.is_plural(words[-1].text) and grammar.lacks_its_subject(text):
        return f"{heading} {text[0].lower()}{text[1:]}"
    return text


def _indented(parent: _Bullet, later: list[_Bullet]) -> list[_Bullet]:
    return list(takewhile(lambda b: _LEAST_INDENT < b.left - parent.left < _MOST_INDENT, later))


def _outermost(bullets: list[_Bullet]) -> tuple[str, ...]:
    return tuple(b.text for b in bullets if abs(b.left - bullets[0].left) <= _LEAST_INDENT)


def _defines(heading: str, under: tuple[str, ...]) -> bool:
    """Whether the first line says what the heading is. A plural heads a list of instances."""
    if not 0 < length(heading) <= _LONGEST_HEADING_WORDS or not grammar.is_description(under[0]):
        return False
    if len(under) > 1 and grammar.is_plural(heading.rstrip(":").partition(" of ")[0].split()[-1]):
        return False
    has_clause = re.search(r" (?:that|which|where|whose|used) ", under[0])
    return bool(has_clause) or (_has_article(under[0]) and len(stems(under[0])) > 3)


def _has_article(text: str) -> bool:
    return re.match(r"(?:an?|the) ", text, re.IGNORECASE) is not None
