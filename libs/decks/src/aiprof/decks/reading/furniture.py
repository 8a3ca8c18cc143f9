"""What a deck repeats on every slide: headers, footers, slide numbers and the template."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from aiprof.decks.reading.content import DOCUMENT_TYPE, Line
from aiprof.decks.reading.geometry import Box
from aiprof.decks.reading.pixels import Pixels, resized, spread

_NUMBER = re.compile(r"(?<![\d,])(?<!\d\.)\d{1,4}(?![\d,%]|\.\d)")
_ONLY_A_NUMBER = re.compile(
    r"\W*(?:slide|page|folie|seite|p\.|第)?\s*(\d{1,4})\s*页?(?:\s*(?:/|of|von)\s*\d+)?\W*", re.I
)
_TEMPLATE_SAMPLE = 60


class Trace(NamedTuple):
    """As much of a line as the whole-deck pass keeps, in fractions of the slide."""

    text: str
    box: Box
    size: float

    @classmethod
    def of(cls, line: Line, frame: Box) -> "Trace":
        return cls(line.text, line.box.within(frame), line.size / frame.height)

    @property
    def in_margin(self) -> bool:
        box = self.box
        return box.y1 < 0.13 or box.y0 > 0.87 or box.x1 < 0.16 or box.x0 > 0.86

    @property
    def heads_a_document(self) -> bool:
        """A document's running head is as large as its text."""
        return self.box.y1 < 0.1 and self.size < DOCUMENT_TYPE

    @property
    def pattern(self) -> str:
        return re.sub(r"\d+", "#", self.text.replace(" ", ""))


class Furniture:
    def __init__(self, slides: Sequence[list[Trace]]) -> None:
        """`slides` holds each slide once, without the steps that build it up."""
        self._rows: list[float] = []
        sizes = [t.size for slide in slides for t in slide if not t.in_margin for _ in t.text[::8]]
        self._body_size = median(sizes) if sizes else 0.04
        self._enough = max(0.4 * len(slides), min(3, max(len(slides), 2)))
        seen: dict[tuple[str, int], set[int]] = defaultdict(set)
        small_print: dict[int, set[int]] = defaultdict(set)
        numbers: dict[tuple[int, int, int], dict[int, int]] = defaultdict(dict)
        for position, slide in enumerate(slides):
            for trace in self._candidates(slide):
                seen[trace.pattern, self._row(trace)].add(position)
                if self._is_small_print(trace):
                    small_print[self._row(trace)].add(position)
                for slot, number in self._numbers(trace):
                    numbers[slot][position] = number
        self._busy_rows = {row for row, on in small_print.items() if len(on) >= self._enough * 1.5}
        self._repeats = {key: len(on) for key, on in seen.items()}
        counting = [slot for slot, on in numbers.items() if _counts_slides(on, len(slides))]
        self._number_slots = sorted(counting, key=lambda slot: -len(set(numbers[slot].values())))
        self._alone = len(slides) == 1

    def split(self, slide: list[Trace]) -> tuple[set[Trace], str | None]:
        """The furniture on a slide, and its printed number."""
        found, labels = set(), {}
        for trace in self._candidates(slide):
            row = self._row(trace)
            bare = _ONLY_A_NUMBER.fullmatch(trace.text)
            for slot, number in self._numbers(trace):
                if slot in self._number_slots:
                    labels[self._number_slots.index(slot)] = str(number)
                    if bare:
                        found.add(trace)
            if bare and self._alone and trace.box.y0 > 0.9:
                found.add(trace)
            repeats = self._repeats.get((trace.pattern, row), 0)
            # A running head changes with the section, but a footnote or a credit is content.
            running = row in self._busy_rows and self._is_small_print(trace)
            if trace.heads_a_document and repeats > 2:
                found.add(trace)
            if (running and (trace.box.cy < 0.5 or repeats > 2)) or (
                repeats >= self._enough and (not bare or not self._number_slots)
            ):
                found.add(trace)
        return found, labels[min(labels)] if labels else None

    def _candidates(self, slide: list[Trace]) -> list[Trace]:
        """A title may repeat, so the largest text at the top is never furniture."""
        heading = max((trace.size for trace in slide if trace.box.y0 < 0.35), default=0)
        return [
            trace
            for trace in slide
            if trace.in_margin
            and (
                trace.box.y0 > 0.87
                or _ONLY_A_NUMBER.fullmatch(trace.text)
                or trace.size < 0.9 * self._body_size
                or (trace.heads_a_document and trace.size < 1.05 * self._body_size)
                or (trace.box.y1 < 0.13 and trace.size < 0.9 * heading)
            )
        ]

    def _is_small_print(self, trace: Trace) -> bool:
        return (trace.box.y1 < 0.08 or trace.box.y0 > 0.94) and trace.size < 0.8 * self._body_size

    def _row(self, trace: Trace) -> int:
        for row, height in enumerate(self._rows):
            if abs(height - trace.box.cy) < 0.008:
                return row
        self._rows.append(trace.box.cy)
        return len(self._rows) - 1

    def _numbers(self, trace: Trace) -> list[tuple[tuple[int, int, int], int]]:
        """Each number with its slot: row, third of the width, and place from the line's end."""
        if 0.13 < trace.box.cy < 0.87:
            return []
        numbers = reversed(_NUMBER.findall(trace.text))
        row, third = self._row(trace), int(trace.box.cx * 3)
        return [((row, third, place), int(number)) for place, number in enumerate(numbers)]


def _counts_slides(numbers: dict[int, int], slide_count: int) -> bool:
    steps = [(b - a, numbers[b] - numbers[a]) for a, b in pairwise(numbers)]
    rising = sum(0 < rise <= distance + 8 for distance, rise in steps)
    falling = sum(rise < 0 for _, rise in steps)
    return len(numbers) >= 0.4 * slide_count and rising >= max(0.5 * len(steps), 3 * falling, 1)


@dataclass
class Template:
    """The logos, bars and background that most slides share, as a thumbnail."""

    shade: Pixels
    shared: Pixels

    @classmethod
    def of(cls, thumbnails: Sequence[Pixels]) -> "Template":
        sample = np.stack(thumbnails[:: len(thumbnails) // _TEMPLATE_SAMPLE + 1]).astype(np.int16)
        shade = np.sort(sample, axis=0)[len(sample) // 2]
        agreement = (np.abs(sample - shade) <= 6).sum(axis=0)
        needed = np.full(shade.shape, max(0.55 * len(sample), 3))
        # In the middle it takes more, as a lecture may dwell on one diagram.
        height, width = shade.shape
        middle = slice(height // 4, height * 5 // 6), slice(width // 6, width * 5 // 6)
        needed[middle] = max(0.8 * len(sample), 6)
        return cls(shade, agreement >= needed)

    def own_part(self, thumbnail: Pixels, shape: tuple[int, ...]) -> Pixels:
        """A mask, of the given shape, of where a slide is not just the template."""
        own = spread(np.abs(thumbnail - self.shade) > 6, 3) | ~self.shared
        return resized(own.astype(np.uint8) * 255, shape[1], shape[0]) > 0
