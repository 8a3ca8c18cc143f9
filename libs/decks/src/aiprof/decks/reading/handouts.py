"""Finding the slides on the pages of a handout."""

from collections import Counter

from aiprof.decks.reading.content import PageContent
from aiprof.decks.reading.geometry import Box
from aiprof.decks.reading.pdf import Page, PdfFile
from aiprof.decks.reading.pixels import patches, spread

_SAMPLED_PAGES = 6
# US Letter, the A series, and US Legal.
_PAPER_SHAPES = (1.294, 1.414, 1.647)


def handout_layout(file: PdfFile) -> list[Box]:
    """The slides' places on a full page; empty if this is no handout.

    Most pages must agree, as one slide may well show four pictures of one size.
    """
    # The last page is seldom full.
    full_pages = max(file.page_count - 1, 1)
    sample = sorted({1 + n * full_pages // _SAMPLED_PAGES for n in range(_SAMPLED_PAGES)})
    layouts = [_grid(file.page(number)) for number in sample]
    count, votes = Counter(map(len, layouts)).most_common(1)[0]
    agreeing = [layout for layout in layouts if len(layout) == count]
    alike = count and all(_same_size(layout[0], agreeing[0][0]) for layout in agreeing)
    return agreeing[0] if alike and votes > len(sample) / 2 else []


def cells_of(page: Page, layout: list[Box]) -> list[Box]:
    """The whole page, unless it follows the layout. A handout's cover does not."""
    content = page.content
    if not layout:
        return [content.frame]
    own = _grid(page)
    if len(own) == len(layout):
        return own
    on_page = all(cell.share_in(content.frame) > 0.98 for cell in layout)
    return layout if on_page and _holds_the_text(layout, content) else [content.frame]


def _grid(page: Page) -> list[Box]:
    frame = page.content.frame
    shape = max(frame.width, frame.height) / min(frame.width, frame.height)
    on_paper = any(abs(shape - paper) < 0.012 for paper in _PAPER_SHAPES)
    # Off paper, only slides that tile the whole page are believed.
    least = 0.2 if on_paper else 0.97
    grid = _best_grid(page.content.panels, page.content, least)
    if not grid and on_paper:
        grid = _best_grid(_borders(page), page.content, least)
    return grid


def _best_grid(panels: list[Box], content: PageContent, least: float) -> list[Box]:
    frame = content.frame
    shaped = [
        box
        for box in dict.fromkeys(panels)
        if 1.2 * box.height < box.width < 1.9 * box.height
        and 0.025 < box.area / frame.area < 0.51
        and box.share_in(frame) > 0.98
    ][:200]
    best: list[Box] = []
    for model in shaped:
        cells: list[Box] = []
        for box in shaped:
            if _same_size(box, model) and all(box.share_in(cell) < 0.03 for cell in cells):
                cells.append(box)
        covered = len(cells) * model.area
        larger = not best or covered > 1.02 * len(best) * best[0].area
        if (
            len(cells) > 1
            and covered > least * frame.area
            and larger
            and _is_handout(cells, content)
        ):
            best = cells
    return _in_order(best)


def _is_handout(cells: list[Box], content: PageContent) -> bool:
    def lined_up(a: Box, b: Box) -> bool:
        return min(abs(a.x0 - b.x0), abs(a.y0 - b.y0)) < 0.04 * a.width

    in_grid = all(any(lined_up(a, b) for b in cells if b is not a) for a in cells)
    return in_grid and _holds_the_text(cells, content)


def _holds_the_text(cells: list[Box], content: PageContent) -> bool:
    """Outside the slides, a handout has only small print in its margins."""
    frame = content.frame
    outside = [
        glyph
        for glyph in content.glyphs
        if glyph.text.isalnum() and not any(cell.holds(glyph.box) for cell in cells)
    ]
    scale = max(frame.width, frame.height) / 842
    if any(glyph.size > 19 * scale for glyph in outside):
        return False
    return sum(0.1 < glyph.box.within(frame).cy < 0.9 for glyph in outside) <= 8 * len(cells)


def _borders(page: Page) -> list[Box]:
    """Rectangles in the page's picture: borders made of four lines, and those of a scan."""
    picture = page.draw(page.content.frame, 700)
    ink = picture.rgb[..., 1] < 225
    near_ink = spread(ink, 9)
    found = []
    for box, _ in patches(ink):
        x0, y0, x1, y1 = map(int, box)
        sides = (
            near_ink[y0, x0:x1],
            near_ink[y1 - 1, x0:x1],
            near_ink[y0:y1, x0],
            near_ink[y0:y1, x1 - 1],
        )
        if box.width > 80 and all(side.mean() > 0.9 for side in sides):
            found.append(picture.on_page(box))
    return found


def _same_size(a: Box, b: Box) -> bool:
    return abs(a.width - b.width) + abs(a.height - b.height) < 0.03 * a.width


def _in_order(cells: list[Box]) -> list[Box]:
    """Row by row, unless they were painted column by column."""

    def place(cell: Box) -> tuple[int, int]:
        row = sum(other.cy < cell.y0 for other in cells)
        return row, sum(other.cx < cell.x0 for other in cells)

    by_column = sorted(cells, key=lambda cell: place(cell)[::-1])
    return cells if cells == by_column else sorted(cells, key=place)
