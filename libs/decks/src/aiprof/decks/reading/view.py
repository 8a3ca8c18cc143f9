"""One slide-sized part of a page, seen with and without its text."""

from dataclasses import dataclass, field, replace

import numpy as np

from aiprof.decks.reading import lines
from aiprof.decks.reading.content import Line
from aiprof.decks.reading.geometry import Box
from aiprof.decks.reading.pdf import Page
from aiprof.decks.reading.pixels import Picture, difference

_MOST_STAMPED = 40


@dataclass
class View:
    picture: Picture
    # The picture without the text that the text layer gave.
    graphics: Picture
    lines: list[Line]
    # The same in the order of painting, among the lone dots that a table's cells may hold.
    with_dots: list[Line]
    images: list[Box]
    # Where there may be letters that are neither usable text nor part of an image.
    lettering: list[Box]
    # Text that does not show.
    hidden: list[Line] = field(default_factory=list)

    @property
    def frame(self) -> Box:
        return self.picture.frame

    @property
    def is_scan(self) -> bool:
        """A scanner's app may add its name, or a page number."""
        pictured = sum(image.area for image in self.images) > 0.5 * self.frame.area
        small = all(line.size < 0.03 * self.frame.height for line in self.lines)
        return pictured and small and sum(len(line.text) for line in self.lines) < _MOST_STAMPED

    def turned(self) -> "View":
        """By a quarter, against the clock."""
        old = self.frame

        def moved(box: Box) -> Box:
            return Box(box.y0 - old.y0, old.x1 - box.x1, box.y1 - old.y0, old.x1 - box.x0)

        picture, graphics = (
            Picture(np.ascontiguousarray(np.rot90(each.rgb)), moved(old))
            for each in (self.picture, self.graphics)
        )
        typed = [replace(n, box=moved(n.box), angle=(n.angle - 90) % 360) for n in self.lines]
        images, lettering = (list(map(moved, boxes)) for boxes in (self.images, self.lettering))
        return View(picture, graphics, typed, typed, images, lettering)


def look_at(page: Page, frame: Box, pixels: int) -> View:
    content = page.content
    glyphs = [glyph for glyph in content.glyphs if frame.holds(glyph.box)]
    picture = page.draw(frame, pixels)
    graphics = page.draw(frame, pixels, without=[frame]) if glyphs else picture
    seen = lines.visible(glyphs, difference(picture.rgb, graphics.rgb), picture)
    garbled = lines.garbled(glyphs)
    if garbled:
        graphics = Picture(graphics.rgb.copy(), frame)
        for box in garbled:
            window = picture.window(box.grown(0.1 * box.height))
            graphics.rgb[window] = picture.rgb[window]
    found = lines.lines_of(seen, [rule for rule in content.rules if frame.holds(rule)])
    shown = {glyph.box for glyph in seen}
    return View(
        picture,
        graphics,
        [line for line in found if not line.spare],
        found,
        [box.cut(frame) for box in content.images if box.cut(frame).area],
        garbled + [box for box in content.outlines if frame.holds(box)],
        lines.lines_of([glyph for glyph in glyphs if glyph.box not in shown], []),
    )
