"""Paragraphs that stand side by side become table rows."""

import re
from itertools import pairwise

from aiprof.decks.reading.characters import has_words, word_count
from aiprof.decks.reading.content import Paragraph
from aiprof.decks.reading.geometry import Box


def with_tables(paragraphs: list[Paragraph], least_columns: int) -> list[Paragraph]:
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
