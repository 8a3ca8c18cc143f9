"""Opening, parsing and drawing a PDF. The only module that imports PyMuPDF."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pymupdf
from pymupdf import mupdf

from aiprof.core import InputError
from aiprof.decks.reading.content import Glyph, PageContent
from aiprof.decks.reading.geometry import Box
from aiprof.decks.reading.pixels import Picture

_MONO = re.compile(r"mono(?!type)|courier|consol|menlo|monaco|code|cmtt|sftt|typewriter", re.I)
_MATHS = re.compile(r"math|cmmi|cmsy|cmex|msbm|msam|mtmi|txmi|pxmi", re.I)
_BOLD = re.compile(r"bold|black|heavy|cmbx|sfbx", re.I)
_PICTOGRAMS = re.compile(r"dings|dingbats|awesome|marvosym", re.I)
_TAIL_BYTES = 1 << 20
_PAGES_IN_STORE = 16

# MuPDF reports what it repairs on standard output.
pymupdf.TOOLS.mupdf_display_errors(False)
pymupdf.TOOLS.mupdf_display_warnings(False)


class PdfFile:
    """Pages are numbered from 1."""

    def __init__(self, path: Path, name: str) -> None:
        _check_whole(path, name)
        try:
            self._document: Any = pymupdf.Document(path, filetype="pdf")
            locked = self._document.needs_pass
            self.page_count: int = 0 if locked else len(self._document)
        except (RuntimeError, ValueError, mupdf.FzErrorBase) as error:
            raise InputError(f"{name} is a damaged PDF. Export it again.") from error
        if locked:
            self.close()
            raise InputError(f"{name} is protected by a password. Save a copy without one.")
        self._name = name
        self._loaded: tuple[int, Page] | None = None

    def close(self) -> None:
        self._loaded = None
        self._document.close()

    def page(self, number: int) -> "Page":
        if self._loaded is None or self._loaded[0] != number:
            # MuPDF would keep every decoded picture and every warning. It keeps its colour
            # transforms in the same store, and they take longer to make than a page does to draw.
            if number % _PAGES_IN_STORE == 0:
                pymupdf.TOOLS.store_shrink(100)
            pymupdf.TOOLS.reset_mupdf_warnings()
            try:
                self._loaded = number, Page(self._document[number - 1])
            except (RuntimeError, ValueError, IndexError, mupdf.FzErrorBase) as error:
                raise InputError(f"Page {number} of {self._name} is damaged.") from error
        return self._loaded[1]

    def frame_numbers(self) -> list[int] | None:
        """One number a page, where page labels mark the steps of a frame, as Beamer's do."""
        try:
            rules = sorted(self._document.get_page_labels(), key=lambda rule: rule["startpage"])
        except (RuntimeError, ValueError, IndexError, mupdf.FzErrorBase):
            return None
        starts = {rule["startpage"]: rule for rule in rules}
        numbers, rule, previous = [0], {"startpage": 0, "style": "D"}, None
        for page in range(self.page_count):
            rule = starts.get(page, rule)
            count = rule.get("firstpagenum", 1) + page - rule["startpage"]
            label = rule.get("prefix"), rule.get("style"), count if rule.get("style") else 0
            numbers.append(numbers[-1] + (label != previous))
            previous = label
        return numbers[1:] if 1 < numbers[-1] < self.page_count else None


def _check_whole(path: Path, name: str) -> None:
    """MuPDF opens the first half of a file without complaint."""
    with path.open("rb") as file:
        head = file.read(1024)
        file.seek(max(path.stat().st_size - _TAIL_BYTES, 0))
        tail = file.read()
    if not head:
        raise InputError(f"{name} is empty.")
    if b"%PDF-" not in head:
        raise InputError(f"{name} is not a PDF.")
    end = tail.rfind(b"startxref")
    if end < 0 or re.search(rb"\d \d+ obj", tail[end:]):
        raise InputError(f"{name} is truncated or damaged: its end is missing. Get it again.")


class Page:
    def __init__(self, page: Any) -> None:
        lines = _text_lines(page)
        _turn_upright(page, lines)
        self._drawing = page.get_displaylist()
        self._matrix = tuple(page.rotation_matrix)
        glyphs = list(self._glyphs(lines, page.rotation))
        self.content = PageContent(Box(*page.rect), glyphs, [], [], [], [])
        self._collect_graphics(page)

    def draw(self, frame: Box, pixels: int, without: list[Box] | None = None) -> Picture:
        """At `pixels` on the longer side, leaving out the text that touches `without`."""
        zoom = pixels / max(frame.width, frame.height)
        matrix = mupdf.FzMatrix(zoom, 0, 0, zoom, -frame.x0 * zoom, -frame.y0 * zoom)
        width, height = (max(round(side * zoom), 1) for side in (frame.width, frame.height))
        pixmap = pymupdf.Pixmap(pymupdf.csRGB, (0, 0, width, height), False)
        pixmap.clear_with(255)
        painter = mupdf.fz_new_draw_device(matrix, pixmap.this)
        device = painter
        if without:
            rects = [mupdf.ll_fz_make_rect(*box) for box in without]
            device = mupdf.fz_new_culling_device_with_rects2(painter, rects)
        area, cookie = mupdf.FzRect(*frame), mupdf.FzCookie()
        mupdf.fz_run_display_list(self._drawing.this, device, mupdf.FzMatrix(), area, cookie)
        mupdf.fz_close_device(device)
        mupdf.fz_close_device(painter)
        return Picture(np.frombuffer(pixmap.samples, np.uint8).reshape(height, width, 3), frame)

    def _shown(self, rect: tuple[float, ...]) -> Box:
        a, b, c, d, e, f = self._matrix
        x0, x1 = a * rect[0] + c * rect[1] + e, a * rect[2] + c * rect[3] + e
        y0, y1 = b * rect[0] + d * rect[1] + f, b * rect[2] + d * rect[3] + f
        return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))

    def _glyphs(self, lines: list[Any], rotation: int) -> Iterator[Glyph]:
        even = _evenly_spaced_fonts(lines)
        _, b, _, d, _, f = self._matrix
        for line in lines:
            angle = (_angle(line) + rotation) % 360
            for span in line["spans"]:
                font, size = span["font"], span["size"]
                if size <= 0:
                    continue
                mono = font in even or bool(_MONO.search(font))
                bold = bool(span["flags"] & pymupdf.TEXT_FONT_BOLD or _BOLD.search(font))
                maths, pictogram = bool(_MATHS.search(font)), _PICTOGRAMS.search(font)
                for char in span["chars"]:
                    box = self._shown(char["bbox"])
                    baseline = b * char["origin"][0] + d * char["origin"][1] + f
                    if not angle:
                        # Fonts declare heights that have little to do with their letters.
                        box = Box(box.x0, baseline - 0.8 * size, box.x1, baseline + 0.22 * size)
                    text = "•" if pictogram and not char["c"].isspace() else char["c"]
                    yield Glyph(text, box, baseline, size, angle, mono, bold, maths)

    def _collect_graphics(self, page: Any) -> None:
        content = self.content
        area = content.frame.area
        for kind, rect in page.get_bboxlog():
            if kind in ("fill-image", "fill-imgmask"):
                box = self._shown(rect).cut(content.frame)
                (content.rules if _is_rule(box) else content.images).append(box)
        content.panels += [box for box in content.images if box.area > 0.025 * area]
        for path in page.get_cdrawings(extended=True):
            if path["type"] == "group" or not path.get("items"):
                continue
            box = self._shown(path.get("rect") or path["scissor"])
            if len(path["items"]) <= 5 and box.area > 0.025 * area:
                content.panels.append(box)
            elif path["type"] != "clip" and _is_rule(box):
                content.rules.append(box)
            elif path["type"] != "s" and len(path["items"]) >= 10 and box.area < 0.2 * area:
                content.outlines.append(box)


def _is_rule(box: Box) -> bool:
    return box.height < 2.5 and box.width > max(3 * box.height, 1)


def _text_lines(page: Any) -> list[Any]:
    blocks = page.get_text("rawdict", flags=pymupdf.TEXT_MEDIABOX_CLIP)["blocks"]
    return [line for block in blocks for line in block.get("lines", ())]


def _angle(line: Any) -> int:
    if line["wmode"]:
        return 0
    return round(math.degrees(math.atan2(line["dir"][1], line["dir"][0])) / 5) * 5 % 360


def _turn_upright(page: Any, lines: list[Any]) -> None:
    """Turns the page, in memory, if all its text lies on its side."""
    angles: Counter[int] = Counter()
    for line in lines:
        angles[_angle(line)] += sum(len(span["chars"]) for span in line["spans"])
    for angle, count in angles.most_common(1):
        alone = count > 0.9 * angles.total() and count >= 12
        # One sideways line beside a picture is its credit.
        evident = len(lines) > 1 or angle == 0
        if alone and evident and angle % 90 == 0 and (angle + page.rotation) % 360:
            page.set_rotation(-angle % 360)


def _evenly_spaced_fonts(lines: list[Any]) -> set[str]:
    """Many fonts have no telling name, and their flags are often wrong."""
    widths: dict[str, dict[str, float]] = defaultdict(dict)
    for line in lines:
        side = 0 if _angle(line) % 180 == 0 else 1
        for span in line["spans"]:
            for char in span["chars"]:
                if "a" <= char["c"] <= "z" and span["size"] > 0:
                    width = char["bbox"][side + 2] - char["bbox"][side]
                    widths[span["font"]][char["c"]] = width / span["size"]
    return {
        font
        for font, seen in widths.items()
        if len(seen) >= 4
        and seen.keys() & set("ijlrtf")
        and 0.45 < min(seen.values()) > 0.97 * max(seen.values())
    }
