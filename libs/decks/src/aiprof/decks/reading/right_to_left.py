"""Lines in Arabic or Hebrew script, which a PDF paints in pieces and in no useful order."""

import re
import unicodedata
from dataclasses import replace
from itertools import groupby

from aiprof.decks.reading.content import Glyph
from aiprof.decks.reading.geometry import around

_ALEFS = "\u0622\u0623\u0625\u0627"
_LAM = "\u0644"


def runs_leftwards(glyph: Glyph) -> bool:
    return glyph.text >= "\u0590" and unicodedata.bidirectional(glyph.text[0]) in ("R", "AL")


def leftward_lines(glyphs: list[Glyph]) -> tuple[list[list[Glyph]], list[Glyph]]:
    """The lines that run from right to left, each in reading order, and all other glyphs."""
    if not any(map(runs_leftwards, glyphs)):
        return [], glyphs
    glyphs = _with_ligatures(glyphs)
    lines = [line for line in _rows(glyphs) if _is_leftward(line)]
    taken = {id(glyph) for line in lines for glyph in line}
    rest = [glyph for glyph in glyphs if id(glyph) not in taken]
    return [_in_reading_order(line) for line in lines], rest


def _with_ligatures(glyphs: list[Glyph]) -> list[Glyph]:
    """Lam and alef share one shape, whose two letters come out backwards."""
    result: list[Glyph] = []
    for glyph in glyphs:
        last = result[-1] if result else glyph
        shared = min(last.box.width, glyph.box.width) < 0.02 * glyph.size
        if shared and last.text in _ALEFS and glyph.text == _LAM:
            result[-1] = replace(last, text=_LAM + last.text, box=around([last.box, glyph.box]))
        else:
            result.append(glyph)
    return result


def _rows(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """Neighbours on one baseline, from right to left."""
    levels: list[list[Glyph]] = []
    for glyph in sorted((g for g in glyphs if not g.angle), key=lambda g: g.baseline):
        if levels and glyph.baseline - levels[-1][0].baseline < 0.4 * glyph.size:
            levels[-1].append(glyph)
        else:
            levels.append([glyph])
    rows: list[list[Glyph]] = []
    for level in levels:
        left = float("inf")
        for glyph in sorted(level, key=lambda g: -g.box.cx):
            if left - glyph.box.x1 > 1.25 * glyph.size:
                rows.append([])
            rows[-1].append(glyph)
            left = glyph.box.x0
    return rows


def _is_leftward(row: list[Glyph]) -> bool:
    return sum(map(runs_leftwards, row)) > 0.3 * sum(glyph.text.isalpha() for glyph in row)


def _in_reading_order(row: list[Glyph]) -> list[Glyph]:
    """Numbers and Latin words inside the line still run from left to right."""
    spaced = row[:1]
    for glyph in row[1:]:
        if spaced[-1].box.x0 - glyph.box.x1 > 0.22 * glyph.size:
            spaced.append(replace(glyph, text=" "))
        spaced.append(glyph)
    kinds = "".join("R" if runs_leftwards(g) else "L" if g.text.isalnum() else "-" for g in spaced)
    kinds = re.sub("L[L-]*L", lambda stretch: "L" * len(stretch[0]), kinds)
    ordered: list[Glyph] = []
    for kind, pairs in groupby(zip(kinds, spaced, strict=True), key=lambda pair: pair[0]):
        part = [glyph for _, glyph in pairs]
        ordered += reversed(part) if kind == "L" else part
    return ordered
