"""Lines become paragraphs."""

import re
from dataclasses import replace
from itertools import pairwise

from aiprof.decks.reading.characters import ADDRESS, CJK, STOPS, has_words, joined, word_count
from aiprof.decks.reading.content import Line, Paragraph
from aiprof.decks.reading.geometry import Box
from aiprof.decks.reading.grids import Grid
from aiprof.decks.reading.unruled_tables import levels

_CODE = re.compile(
    r"^(import [\w.]+( as \w+|(, \w+)*)\s*(#.*)?$|from [\w.]+ import |def \w+\(|class \w+.*[:{]$"
    r"|#include|\$ \w|>>> |(for|while|if) ?\(.*\) ?\{|for \w+(, ?\w+)* in \S+.*:$|[{}];?$"
    r"|[\w, ]+ = .*\w\*\*[\w(]"
    r"|[\w.,\[\] ]{1,20} = \w+\.[A-Za-z_][\w.]*\(.*\)|print\(|.*\w\(.*\);$|(RUN|FROM|ENV) [a-z]\S)"
)


def paragraphs_of(lines: list[Line], frame: Box) -> list[Paragraph]:
    """Text-layer lines come in the order of painting, which keeps a text box together."""
    typed = [line for line in lines if not line.from_ocr]
    found = _joined_across_tabs(_wrapped(typed, frame))
    found += _wrapped(_stacked(_by_rows([line for line in lines if line.from_ocr])), frame)
    _indent_code(found)
    return found


def _by_rows(lines: list[Line]) -> list[Line]:
    return [line for level in levels(lines) for line in level]


def _joined_across_tabs(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A tab in a sentence, or a wide space between two formulas."""
    groups = [[paragraph] for paragraph in paragraphs[:1]]
    for left, right in pairwise(paragraphs):
        size = right.first.size
        single = len(left.lines) == len(right.lines) == 1
        near = 0 < right.box.x0 - left.box.x1 < 3 * size and right.box.gap_y(left.box) < -0.4 * size
        phrase = left.first.bulleted or word_count(left.text) > 3 or left.kind == "equation"
        if single and near and phrase and right.kind != "code" and not right.first.bulleted:
            groups[-1].append(right)
        else:
            groups.append([right])
    return [
        Paragraph(
            [n for p in group for n in p.lines], " ".join(p.text for p in group), group[0].kind
        )
        for group in groups
    ]


def _stacked(lines: list[Line]) -> list[Line]:
    """OCR knows no order, so each line is followed by the one that stands under it."""
    chains: list[list[Line]] = []
    for line in lines:
        chain = next((c for c in reversed(chains) if _stands_under(c[-1], line)), None)
        if chain:
            chain.append(line)
        else:
            chains.append([line])
    return [line for chain in chains for line in chain]


def with_gaps_closed(lines: list[Line], grids: list[Grid]) -> list[Line]:
    """OCR cuts a line at a wide space."""
    result: list[Line] = []
    lone = [line for line in lines if line.spare and line.text not in ("A", "a")]
    for line in _by_rows([line for line in lines if line not in lone]):
        last = result[-1] if result else line
        size = min(last.size, line.size)
        level = abs(last.box.cy - line.box.cy) < 0.4 * size and not (line.angle or last.angle)
        near = (
            -size < line.box.x0 - last.box.x1 < 0.6 * size
            and max(last.size, line.size) < 1.4 * size
        )
        between = line.box._replace(x0=last.box.cx, x1=line.box.cx)
        near = near and not any(grid.walls_across(between) for grid in grids)
        if last is not line and level and near and has_words(last.text + line.text):
            last.text = joined(last.text, line.text)
            last.glyphs += [replace(glyph, text=" ") for glyph in last.glyphs[-1:]] + line.glyphs
            last.spare = False
            last.box = last.box._replace(x1=line.box.x1)
        else:
            result.append(line)
    return result + lone


def _wrapped(lines: list[Line], frame: Box) -> list[Paragraph]:
    found: list[Paragraph] = []
    for line in lines:
        code = (line.mono and not line.text.startswith("http")) or _CODE.match(line.text)
        last = found[-1] if found else None
        if last and last.kind == "code" and _is_comment_on(last.lines[-1], line):
            last.text += f"  {line.text}"
            last.lines.append(line)
        elif last and last.kind == "text" and not code and _wraps(last, line, lines, frame):
            last.text = joined(last.text, line.text)
            last.lines.append(line)
        elif code:
            line.latex = []
            found.append(Paragraph([line], line.text, "code"))
        else:
            formula = line.all_maths and (line.latex or re.search(r"\w.*[=≈≤≥].*\w", line.text))
            found.append(Paragraph([line], line.text, "equation" if formula else "text"))
    return found


def _is_comment_on(code: Line, line: Line) -> bool:
    level = abs(code.baseline - line.baseline) < 0.3 * line.size
    return level and line.box.x0 > code.box.x1 and line.text.startswith(("#", "//", "%"))


def _stands_under(above: Line, line: Line) -> bool:
    size = max(above.size, line.size)
    tolerance = 0.3 if line.from_ocr else 0.08
    if above.angle or line.angle or abs(above.size - line.size) > tolerance * size:
        return False
    if not 0.6 * size < line.baseline - above.baseline < 1.75 * size:
        return False
    a, b = above.box, line.box
    offsets = above.indent - b.x0, a.x0 - b.x0, a.cx - b.cx, a.x1 - b.x1
    hanging = 0 < b.x0 - a.x0 < 1.5 * size and above.bulleted
    first_line_indent = 0 < a.x0 - b.x0 < 3 * size and line.text[0].islower()
    return min(map(abs, offsets)) < 0.6 * size or hanging or first_line_indent


def _wraps(paragraph: Paragraph, line: Line, lines: list[Line], frame: Box) -> bool:
    above = paragraph.lines[-1]
    if line.bulleted or above.faint != line.faint or not _stands_under(above, line):
        return False
    if ADDRESS.fullmatch(line.text) and not paragraph.first.bulleted:
        return False
    if not has_words(above.text) or (
        line.all_maths and line.latex and not paragraph.first.bulleted
    ):
        return False
    tight = line.baseline - above.baseline < (1.6 if line.from_ocr else 1.4) * line.size
    finished = above.text.endswith(tuple(".!?:;。！？：；"))
    full = _is_full(above, line, lines)
    long = above.box.width > 0.3 * frame.width or word_count(above.text) >= 5
    if paragraph.first.bulleted and line.box.x0 > paragraph.first.indent - 0.3 * line.size:
        return full or not (finished or line.text[0].isupper() or line.text[0].isdigit())
    centred = abs(above.box.cx - line.box.cx) < 0.15 * line.size < abs(above.box.x0 - line.box.x0)
    if centred and tight and not finished and max(map(word_count, (above.text, line.text))) <= 3:
        return True
    if paragraph.first.bulleted or (above.bold != line.bold and not line.text[0].islower()):
        return False
    if above.text.endswith((",", "-", "，", "、")):
        return True
    if line.text[0].islower() and not finished:
        return full and (long or tight)
    shouted = line.from_ocr and above.text.isupper() and line.text.isupper()
    return tight and not finished and ((full and (long or _reaches_a_stop(line, lines))) or shouted)


def _reaches_a_stop(line: Line, lines: list[Line]) -> bool:
    """A sentence in a narrow box does, and a stack of labels does not."""
    for below in lines[lines.index(line) + 1 :]:
        if line.text.endswith(STOPS) or below.bulleted or not _stands_under(line, below):
            break
        line = below
    return line.text.endswith(STOPS)


def _is_full(above: Line, line: Line, lines: list[Line]) -> bool:
    """Whether the next word would not have fitted, going by the widest line of the column."""
    column = [n.box for n in lines if abs(n.box.x0 - above.box.x0) < 3 * above.size]
    word = re.match(f"[{CJK}]|[^\\s{CJK}]+", line.text)
    needed = line.box.width * (len(word[0]) + 1 if word else 1) / len(line.text)
    return above.box.x1 + needed + above.size > max(box.x1 for box in column)


def _indent_code(paragraphs: list[Paragraph]) -> None:
    margin = None
    for paragraph in paragraphs:
        line = paragraph.first
        if paragraph.kind != "code":
            margin = None
            continue
        if margin is None or not 0 <= line.box.x0 - margin < 12 * line.size:
            margin = line.box.x0
        paragraph.text = " " * round((line.box.x0 - margin) / (0.55 * line.size)) + paragraph.text
