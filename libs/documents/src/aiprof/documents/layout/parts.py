"""The parts of a slide's body, and how they share one page or run over several."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from aiprof.documents.scene import Box, Element, Shape, lowered
from aiprof.documents.text import Paragraph

SMALLEST_SIZE = 18
_COMFORTABLE_SIZE = 24
_GAP = 16


@dataclass(frozen=True)
class Drawing:
    elements: Sequence[Element]
    height: float


@dataclass(frozen=True)
class Part:
    """`render` draws some `items` from the top of an area at a text size, if they fit it."""

    render: Callable[[range, Box, int], Drawing | None]
    role: Literal["lead", "text", "visual", "takeaway"]
    items: range = range(1)
    # Plainer forms of the same content, for when one item alone is too much for a page.
    fallback: Callable[[], list["Part"]] | None = None
    prefers_beside: bool = False

    def draw(self, area: Box, size: int) -> Drawing | None:
        drawing = self.render(self.items, area, size) if area.height > 0 else None
        return drawing if drawing and drawing.height <= area.height + 0.01 else None


def sizes_from(largest: int, smallest: int = SMALLEST_SIZE) -> list[int]:
    smallest = max(smallest, SMALLEST_SIZE)
    return [*range(largest, smallest, -2), smallest]


def filled(model: Shape, box: Box, size: int, *paragraphs: Paragraph) -> Shape:
    return replace(model, box=box, style=replace(model.style, size=size), paragraphs=paragraphs)


def arrange(parts: Sequence[Part], area: Box, size: int) -> list[Element] | None:
    """All of `parts` on one page at this text size, or None."""
    ways = [_stacked, _side_by_side]
    # Large type is for slides with room to spare.
    trial = area.with_height(area.height * 0.92) if size > _COMFORTABLE_SIZE else area
    if any(part.prefers_beside for part in parts) and any(part.role == "text" for part in parts):
        ways = ways[::-1] if size == SMALLEST_SIZE else [_side_by_side]
    for way in ways:
        if way(parts, trial, size) and (drawing := way(parts, area, size)):
            return list(drawing.elements)
    return None


def paginate(parts: Sequence[Part], area: Box) -> list[list[Part]]:
    """As few pages as hold the parts at the smallest size, filled about evenly."""
    usable = [plainer for part in parts for plainer in _usable(part, area)]
    fewest = _flow(usable, area, area.height)
    for share in (0.6, 0.7, 0.8, 0.9) if 1 < len(fewest) < 8 else ():
        even = _flow(usable, area, area.height * share)
        if len(even) == len(fewest):
            return even
    return fewest


def _usable(part: Part, area: Box) -> Iterator[Part]:
    singles = (range(item, item + 1) for item in part.items)
    if not part.fallback or all(replace(part, items=s).draw(area, SMALLEST_SIZE) for s in singles):
        yield part
    else:
        for plainer in part.fallback():
            yield from _usable(plainer, area)


def _flow(parts: Sequence[Part], area: Box, height: float) -> list[list[Part]]:
    def fit(page: list[Part]) -> bool:
        return bool(_stacked(page, area.with_height(height), SMALLEST_SIZE))

    pages: list[list[Part]] = [[]]
    for part in parts:
        # A visual is split only if it would not fit a page of its own.
        whole_elsewhere = part.role == "visual" and part.draw(area, SMALLEST_SIZE)
        for items in [part.items] if whole_elsewhere else (range(n, n + 1) for n in part.items):
            page, piece = pages[-1], replace(part, items=items)
            longer = [*page, piece]
            if page and page[-1].render is part.render:
                longer = [*page[:-1], replace(part, items=range(page[-1].items.start, items.stop))]
            if not page or fit(longer):
                pages[-1] = longer
            else:
                pages.append([piece])
    return pages


def _stacked(parts: Sequence[Part], area: Box, size: int) -> Drawing | None:
    """A visual is drawn last, in the room that the words leave."""
    drawings: dict[int, Drawing] = {}
    room = area.height - _GAP * max(len(parts) - 1, 0)
    for index in sorted(range(len(parts)), key=lambda index: parts[index].role == "visual"):
        drawing = parts[index].draw(area.with_height(room), size)
        if drawing is None:
            return None
        drawings[index] = drawing
        room -= drawing.height
    gap = min(room / (len(parts) + 1), 16)
    top, spare = 0.0, room - gap * (len(parts) - 1)
    elements: list[Element] = []
    for index, part in enumerate(parts):
        if part.role == "visual" or (part.role != "text" and len(parts) == 1):
            top += spare * 0.35
        elif part.role == "takeaway":
            top = area.height - drawings[index].height
        elements += [lowered(element, top) for element in drawings[index].elements]
        top += drawings[index].height + _GAP + gap
    return Drawing(elements, area.height - max(spare, 0))


def _side_by_side(parts: Sequence[Part], area: Box, size: int) -> Drawing | None:
    words = [part for part in parts if part.role == "text"]
    visuals = [part for part in parts if part.role == "visual"]
    if not words or not visuals:
        return None

    def render(_: range, room: Box, size: int) -> Drawing | None:
        share = 0.44 if visuals[0].prefers_beside else 0.5
        left = _stacked(words, room.inset(right=room.width * (1 - share)), size)
        right = _stacked(visuals, room.inset(left=room.width * (share + 0.03)), size)
        if not left or not right:
            return None
        centred = [
            lowered(element, (room.height - left.height) * 0.35) for element in left.elements
        ]
        return Drawing([*centred, *right.elements], room.height)

    leads, takeaways = ([p for p in parts if p.role == role] for role in ("lead", "takeaway"))
    return _stacked([*leads, Part(render, "visual"), *takeaways], area, size)
