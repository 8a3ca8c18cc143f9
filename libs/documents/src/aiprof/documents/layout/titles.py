"""Fitting a heading to its placeholder."""

from dataclasses import replace

from aiprof.documents.layout.parts import SMALLEST_SIZE, filled, sizes_from
from aiprof.documents.scene import Shape
from aiprof.documents.text import Paragraph
from aiprof.documents.typesetting import fits, text_area, text_width

# In characters. More is no longer a heading, whether or not it could be made to fit.
_LONGEST = 400
_LAST_RESORT_SIZES = (SMALLEST_SIZE, 16, 14)


def fitted(slot: Shape, text: str) -> Shape | None:
    """At the largest size that fits, and on one line if that costs little."""
    if len(text) > _LONGEST:
        return None
    paragraphs = [Paragraph.literal(line) for line in text.split("\n")]
    largest = max(slot.style.size, SMALLEST_SIZE)
    shapes = [filled(slot, slot.box, size, *paragraphs) for size in sizes_from(largest)]
    one_line = [
        shape
        for shape in shapes
        if shape.style.size >= 0.84 * largest
        and text_width(text, shape.style) <= text_area(shape).width
    ]
    if best := next(filter(fits, [*one_line, *shapes]), None):
        return best
    left, _, right, _ = slot.style.padding
    tight = replace(slot, style=replace(slot.style, padding=(left, 0, right, 0)))
    shapes = [filled(tight, slot.box, size, *paragraphs) for size in _LAST_RESORT_SIZES]
    return next((shape for shape in shapes if fits(shape, break_words=True)), None)


def shortened(slot: Shape, text: str) -> Shape:
    """As much of `text` as reads well, for when the whole is shown somewhere else."""
    text = " ".join(text.split())
    for length in (160, 120, 90, 60, 40, 20):
        shape = fitted(slot, text[:length].rsplit(" ", 1)[0] + "…")
        if shape and shape.style.size >= SMALLEST_SIZE:
            return shape
    return filled(slot, slot.box, _LAST_RESORT_SIZES[-1], Paragraph.literal("…"))
