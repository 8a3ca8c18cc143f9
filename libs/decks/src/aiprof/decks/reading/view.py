"""One slide-sized part of a page, seen with and without its text."""

from dataclasses import dataclass

from aiprof.decks.reading import lines
from aiprof.decks.reading.content import Line
from aiprof.decks.reading.geometry import Box
from aiprof.decks.reading.pdf import Page
from aiprof.decks.reading.pixels import Picture, difference


@dataclass
class View:
    picture: Picture
    # The picture without the text that the text layer gave.
    graphics: Picture
    lines: list[Line]
    images: list[Box]
    # Where there may be letters that are neither usable text nor part of an image.
    lettering: list[Box]

    @property
    def frame(self) -> Box:
        return self.picture.frame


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
    return View(
        picture,
        graphics,
        lines.lines_of(seen, [rule for rule in content.rules if frame.holds(rule)]),
        [box.cut(frame) for box in content.images if box.cut(frame).area],
        garbled + [box for box in content.outlines if frame.holds(box)],
    )
