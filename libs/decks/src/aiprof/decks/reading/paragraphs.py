"""Lines become paragraphs and table rows, in reading order."""

import re
from collections.abc import Callable
from itertools import pairwise

from aiprof.decks.reading.characters import ADDRESS, CJK, has_words, joined, word_count
from aiprof.decks.reading.content import Line, Paragraph
from aiprof.decks.reading.geometry import Box

_CODE = re.compile(
    r"^(import [\w.]+( as \w+|(, \w+)*)\s*(#.*)?$|from [\w.]+ import |def \w+\(|class \w+.*[:{]$"
    r"|#include|\$ \w|>>> |(for|while|if) ?\(.*\) ?\{|for \w+(, ?\w+)* in \S+.*:$|[{}];?$"
    r"|[\w, ]+ = .*\w\*\*[\w(]"
    r"|[\w.,\[\] ]{1,20} = \w+\.[A-Za-z_][\w.]*\(.*\)|print\(|.*\w\(.*\);$|(RUN|FROM|ENV) [a-z]\S)"
)


def paragraphs_of(lines: list[Line], frame: Box) -> list[Paragraph]:
    """Text-layer lines come in the order of painting, which keeps a text box together."""
    typed = [line for line in lines if not line.from_ocr]
    found = _with_tables(_wrapped(typed, frame), least_columns=2)
    seen = [Paragraph([line], line.text) for line in _by_rows([n for n in lines if n.from_ocr])]
    seen = _with_tables(seen, least_columns=3)
    loose = [paragraph.first for paragraph in seen if paragraph.kind != "table"]
    found += [paragraph for paragraph in seen if paragraph.kind == "table"]
    found += _wrapped(_stacked(loose), frame)
    _indent_code(found)
    return found


def _by_rows(lines: list[Line]) -> list[Line]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.box.cy):
        if rows and line.box.cy - rows[-1][0].box.cy < 0.5 * min(line.size, rows[-1][0].size):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.box.x0)]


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


def with_gaps_closed(lines: list[Line]) -> list[Line]:
    """OCR cuts a line at a wide space."""
    result: list[Line] = []
    for line in _by_rows(lines):
        last = result[-1] if result else line
        size = min(last.size, line.size)
        level = abs(last.box.cy - line.box.cy) < 0.4 * size and not (line.angle or last.angle)
        near = (
            -size < line.box.x0 - last.box.x1 < 0.6 * size
            and max(last.size, line.size) < 1.4 * size
        )
        if last is not line and level and near and has_words(last.text + line.text):
            last.text = joined(last.text, line.text)
            last.box = last.box._replace(x1=line.box.x1)
        else:
            result.append(line)
    return result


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
    return tight and not finished and ((full and long) or shouted)


def _is_full(above: Line, line: Line, lines: list[Line]) -> bool:
    """Whether the next word would not have fitted, going by the widest line of the column."""
    column = [n.box for n in lines if abs(n.box.x0 - above.box.x0) < 3 * above.size]
    word = re.match(f"[{CJK}]|[^\\s{CJK}]+", line.text)
    needed = line.box.width * (len(word[0]) + 1 if word else 1) / len(line.text)
    return above.box.x1 + needed + above.size > max(box.x1 for box in column)


def _with_tables(paragraphs: list[Paragraph], least_columns: int) -> list[Paragraph]:
    rows: list[list[Paragraph]] = []
    for cell in paragraphs:
        left = rows[-1][-1] if rows else None
        if left and cell.box.x0 > left.box.x1 and cell.box.gap_y(left.box) < -0.4 * cell.first.size:
            rows[-1].append(cell)
        else:
            rows.append([cell])
    runs: list[list[list[Paragraph]]] = []
    for row in rows:
        if runs and _same_columns(runs[-1][-1], row, least_columns):
            runs[-1].append(row)
        else:
            runs.append([row])
    found = []
    for run in runs:
        if _is_table(run):
            found += [_row(row, " | ", table=True) for row in run]
        else:
            found += [part for row in run for part in _close_cells_joined(row)]
    return found


def _same_columns(above: list[Paragraph], row: list[Paragraph], least: int) -> bool:
    if min(len(above), len(row)) < least or row[0].box.cy <= above[0].box.cy:
        return False
    size = row[0].first.size

    def lined_up(a: Box, b: Box) -> bool:
        return min(abs(a.x0 - b.x0), abs(a.cx - b.cx), abs(a.x1 - b.x1)) < 0.7 * size

    matches = sum(any(lined_up(cell.box, other.box) for other in above) for cell in row)
    near = row[0].box.y0 - max(cell.box.y1 for cell in above) < 3.5 * size
    return near and matches >= max(least, min(len(above), len(row)) - 1)


def _is_table(rows: list[list[Paragraph]]) -> bool:
    """Ticks on two axes, and numbered equations, line up too."""
    cells = [cell for row in rows for cell in row]
    numbered = any(re.fullmatch(r"\(\d+\)", row[-1].text) for row in rows)
    worded = any(has_words(cell.text) for cell in cells) or len(cells) >= 3 * len(rows)
    return len(rows) >= 3 and worded and not numbered and any(c.kind != "code" for c in cells)


def _close_cells_joined(row: list[Paragraph]) -> list[Paragraph]:
    """A tab in a sentence, or a wide space between two formulas."""
    groups = [[row[0]]]
    for left, cell in pairwise(row):
        single = len(left.lines) == len(cell.lines) == 1 and not cell.first.from_ocr
        near = cell.box.x0 - left.box.x1 < 3 * cell.first.size and not cell.first.bulleted
        phrase = left.first.bulleted or word_count(left.text) > 3 or left.kind == "equation"
        if single and near and phrase and cell.kind != "code":
            groups[-1].append(cell)
        else:
            groups.append([cell])
    return [_row(group, " ", table=False) for group in groups]


def _row(cells: list[Paragraph], separator: str, *, table: bool) -> Paragraph:
    lines = [line for cell in cells for line in cell.lines]
    text = separator.join(cell.text for cell in cells)
    return Paragraph(lines, text, "table" if table else cells[0].kind)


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


def in_reading_order(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """From top to bottom; where there are columns, one after the other."""
    if len(paragraphs) < 2:
        return paragraphs
    columns = _columns(paragraphs)
    if len(columns) > 1:
        return [paragraph for column in columns for paragraph in in_reading_order(column)]
    bands = _split(paragraphs, lambda box: (box.y0 + 0.1 * box.height, box.y1 - 0.1 * box.height))
    if len(bands) == 1:
        return sorted(paragraphs, key=lambda paragraph: (paragraph.box.y0, paragraph.box.x0))
    sections = [bands[0]]
    for band in bands[1:]:
        if len(_columns(sections[-1])) > 1 and len(_columns(sections[-1] + band)) > 1:
            sections[-1] = sections[-1] + band
        else:
            sections.append(band)
    return [paragraph for section in sections for paragraph in in_reading_order(section)]


def _columns(paragraphs: list[Paragraph]) -> list[list[Paragraph]]:
    """Columns stand side by side: a centred formula under a short line is none."""
    columns = _split(paragraphs, lambda box: (box.x0, box.x1))
    beside = any(
        a.box.gap_y(b.box) < 0 for left, right in pairwise(columns) for a in left for b in right
    )
    return columns if beside else [paragraphs]


def _split(
    paragraphs: list[Paragraph], extent: Callable[[Box], tuple[float, float]]
) -> list[list[Paragraph]]:
    groups: list[list[Paragraph]] = []
    reached = float("-inf")
    for paragraph in sorted(paragraphs, key=lambda paragraph: extent(paragraph.box)):
        start, end = extent(paragraph.box)
        if start > reached:
            groups.append([])
        groups[-1].append(paragraph)
        reached = max(reached, end)
    return groups
