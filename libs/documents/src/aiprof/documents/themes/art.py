"""Icons and ornaments, made of native shapes so that they follow the theme's colours."""

import math
from collections.abc import Sequence

from aiprof.documents.scene import Box, Colour, Element, Freeform, Point, Shape


def disc(x: float, y: float, radius: float, colour: Colour) -> Shape:
    return Shape("Disc", Box.around(x, y, radius), fill=colour, ellipse=True)


def bar(box: Box, colour: Colour, radius: float = 0) -> Shape:
    return Shape("Bar", box, fill=colour, radius=radius)


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> tuple[Point, ...]:
    """Clockwise from three o'clock, in degrees."""
    steps = max(8, int(abs(end - start) / (3 if radius > 40 else 10)))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


def sector(x: float, y: float, radius: float, start: float, end: float, colour: Colour) -> Freeform:
    return Freeform(((x, y), *arc(x, y, radius, start, end)), colour)


def star(x: float, y: float, radius: float) -> tuple[Point, ...]:
    corners = [(radius * (0.46 if n % 2 else 1), n * math.pi / 5) for n in range(11)]
    return tuple((x + r * math.sin(angle), y - r * math.cos(angle)) for r, angle in corners)


def wave(left: float, right: float, y: float, swing: float, length: float) -> tuple[Point, ...]:
    xs = [left + (right - left) * step / 96 for step in range(97)]
    return tuple((x, y + swing * math.sin(2 * math.pi * (x - left) / length)) for x in xs)


def outline(box: Box) -> tuple[Point, ...]:
    corners = ((box.left, box.top), (box.right, box.top), (box.right, box.bottom))
    return (*corners, (box.left, box.bottom), corners[0])


# Strokes within a square from -10 to 10.
_ICONS: dict[str, Sequence[Sequence[Point]]] = {
    "objectives": [arc(0, 0, 10), arc(0, 0, 5.5), arc(0, 0, 0.9)],
    "concept": [
        [(-3, 5.5), *arc(0, -3.2, 6.8, 125, 415), (3, 5.5), (-3, 5.5)],
        [(-2.2, 9.3), (2.2, 9.3)],
    ],
    "comparison": [arc(-4, 0, 7), arc(4, 0, 7)],
    "process": [[(-8, -7), (-1, 0), (-8, 7)], [(1, -7), (8, 0), (1, 7)]],
    "example": [[(-9, 9), (-8, 3), (4, -9), (9, -4), (-3, 8), (-9, 9)], [(1, -6), (6, -1)]],
    "vocabulary": [
        [(0, -5), (-4, -7), (-10, -7), (-10, 6), (-4, 6), (0, 8), (0, -5)],
        [(0, -5), (4, -7), (10, -7), (10, 6), (4, 6), (0, 8)],
    ],
    "check": [[*arc(0, -4.5, 5.2, 185, 420), (0, 1.8), (0, 3.6)], arc(0, 9, 0.5)],
    "summary": [star(0, 0.8, 10.5)],
}


def icon(kind: str, x: float, y: float, radius: float, colour: Colour) -> tuple[Element, ...]:
    scale = radius / 10
    strokes = (tuple((x + a * scale, y + b * scale) for a, b in s) for s in _ICONS[kind])
    return tuple(Freeform(points, colour, 1.9 * scale) for points in strokes)
