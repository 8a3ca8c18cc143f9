"""The lines of text that a student can see on one slide."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING

from aiprof.decks.reading import maths
from aiprof.decks.reading.characters import BULLETS, is_garbled, repaired
from aiprof.decks.reading.content import UNKNOWN, Glyph, Line
from aiprof.decks.reading.geometry import Box, around
from aiprof.decks.reading.right_to_left import leftward_lines, runs_leftwards

if TYPE_CHECKING:
    from aiprof.decks.reading.pixels import Picture, Pixels

_VISIBLE_CONTRAST = 10
_FAINT_SHARE = 0.4
_ITEM_NUMBER = re.compile(r"\(?(\d{1,2}|[a-z]|[ivx]{1,4})[.)]")
# These are bullets only at the start of a line, before a space.
_DASHES = f"-–—*·∙⋆»>§Øüo{UNKNOWN}"


def visible(glyphs: list[Glyph], contrast: "Pixels", picture: "Picture") -> list[Glyph]:
    """`contrast` is how much each pixel changes when the text is left out.

    That finds text which is covered, clipped, transparent or the colour of its background.
    """
    kept: list[Glyph] = []
    for run in _runs([glyph for glyph in glyphs if picture.frame.holds(glyph.box)]):
        marks = [int(contrast[picture.window(_core(glyph))].max(initial=0)) for glyph in run]
        letters = [mark for glyph, mark in zip(run, marks, strict=True) if glyph.text.isalnum()]
        judged = letters or [m for g, m in zip(run, marks, strict=True) if g.text != " "] or [0]
        shown = sum(mark >= _VISIBLE_CONTRAST for mark in judged) / len(judged)
        if shown < 0.4 and not all(glyph.text == UNKNOWN for glyph in run):
            continue
        if shown < 0.9:
            run = _seen_words(run, marks)
        faint = (
            max(judged) < _FAINT_SHARE * 255 * min(run[0].size * picture.zoom / 12, 1)
            if run
            else False
        )
        kept += [replace(glyph, faint=True) for glyph in run] if faint else run
    return repaired(kept)


def _core(glyph: Glyph) -> Box:
    box = glyph.box
    return Box(box.x0, box.y0 + 0.2 * box.height, box.x1, box.y1 - 0.15 * box.height)


def _seen_words(run: list[Glyph], marks: list[int]) -> list[Glyph]:
    kept: list[Glyph] = []
    start = 0
    for end in range(1, len(run) + 1):
        if end == len(run) or run[end - 1].text == " ":
            inked = [marks[n] for n in range(start, end) if run[n].text != " "]
            if max(inked, default=255) >= _VISIBLE_CONTRAST or run[start].text == UNKNOWN:
                kept += run[start:end]
            start = end
    return kept


def garbled(glyphs: list[Glyph]) -> list[Box]:
    """Where the text layer is of no use, so that OCR has to read the letters."""
    runs = _runs(repaired([glyph for glyph in glyphs if not glyph.maths]))
    return [around(g.box for g in run) for run in runs if is_garbled("".join(g.text for g in run))]


def _runs(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """Glyphs that were painted one after another along a line."""
    runs: list[list[Glyph]] = []
    main = last = None
    for glyph in glyphs:
        if main and last and _continues(main, last, glyph):
            runs[-1].append(glyph)
            if glyph.text != " " and (glyph.size > 0.88 * main.size or main.text == " "):
                main = glyph
        else:
            runs.append([glyph])
            main = glyph
        last = glyph
    return runs


def _continues(main: Glyph, last: Glyph, glyph: Glyph) -> bool:
    size = max(main.size, glyph.size)
    if glyph.angle != main.angle:
        return False
    if glyph.angle:
        return max(glyph.box.gap_x(last.box), glyph.box.gap_y(last.box)) < 0.3 * size
    if abs(glyph.baseline - main.baseline) > 0.7 * size:
        return False
    if glyph.box.x1 < last.box.x0:
        return glyph.box.gap_x(last.box) < (2.5 if glyph.size < 0.88 * size else 0.8) * size
    # MuPDF fills a gap with one wide space.
    gap = glyph.box.x0 - (last.box.x0 if last.text == " " else last.box.x1)
    if last.text in BULLETS or main.text in BULLETS:
        return gap < 3 * size
    return gap < (12 if glyph.mono and main.mono else 1.25) * size


def lines_of(glyphs: list[Glyph], rules: list[Box]) -> list[Line]:
    glyphs = maths.with_fractions(glyphs, rules)
    # Large brackets, roots and sums: a formula beside one has lost its structure.
    unknown = [
        glyph.box._replace(y1=glyph.box.y1 + 1.5 * glyph.size)
        for glyph in glyphs
        if glyph.text in "∑∏∫√" or (glyph.text == UNKNOWN and glyph.maths)
    ]
    lines: list[Line] = []
    bullets: list[Box] = []
    leftward, others = leftward_lines(glyphs)
    for run in [*leftward, *map(_spaced, _runs(others))]:
        line = _line(run)
        if line is None:
            bullets += [glyph.box for glyph in run if glyph.text != " "]
        else:
            lines[-60:] = [*(old for old in lines[-60:] if not _hides(line, old)), line]
    for line in lines:
        line.bulleted |= any(is_bullet_of(mark, line) for mark in bullets)
        reach = line.box._replace(x0=line.box.x0 - 2 * line.size).grown(0.6 * line.size)
        if line.latex and any(reach.cut(box).area for box in unknown):
            line.latex = []
    return _with_item_numbers(lines)


def is_bullet_of(mark: Box, line: Line) -> bool:
    beside = -0.1 * line.size < line.box.x0 - mark.x1 < 2.2 * line.size
    small = max(mark.width, mark.height) < 1.5 * line.size
    return beside and small and line.box.y0 < mark.cy < line.box.y1 and not line.angle


def _hides(line: Line, earlier: Line) -> bool:
    """A shadow, or text under a panel whose own text passes for its ink."""
    if line.angle % 90 or line.box.gap_y(earlier.box) > 0:
        return False
    share = earlier.box.share_in(line.box)
    return share > 0.6 if line.text == earlier.text else share > 0.8 and len(earlier.text) > 3


def _spaced(run: list[Glyph]) -> list[Glyph]:
    result = run[:1]
    right = run[0].box.x1
    for glyph in run[1:]:
        apart = glyph.box.x0 - right > 0.22 * max(glyph.size, result[-1].size)
        if apart and not glyph.angle and " " not in (glyph.text, result[-1].text):
            result.append(replace(glyph, text=" ", latex=None))
        result.append(glyph)
        right = max(right, glyph.box.x1)
    return result


def _line(run: list[Glyph]) -> Line | None:
    """None for a run that is only a bullet, or cannot be read."""
    bulleted = False
    while run:
        dash = run[0].text in _DASHES and not run[0].mono and [g.text for g in run[1:2]] == [" "]
        if run[0].text != " " and run[0].text not in BULLETS and (bulleted or not dash):
            break
        bulleted |= run[0].text != " "
        run = run[1:]
    inked = [glyph for glyph in run if glyph.text not in (" ", UNKNOWN)]
    if not inked or is_garbled("".join(glyph.text for glyph in run)):
        return None
    main = maths.main_glyph(run)
    run = _with_ball_number(run, main)
    words = maths.words(run)
    mono = sum(glyph.mono for glyph in inked) > 0.75 * len(inked)
    numbered = len(words) > 1 and not mono and bool(_ITEM_NUMBER.fullmatch(words[0].text))
    text = " ".join(" ".join(word.text for word in words).replace(UNKNOWN, "").split())
    first = inked[min(len(words[0].text), len(inked) - 1) if numbered else 0]
    return Line(
        text=re.sub(r" ?\.( \.){2,}", " …", text).replace("c\u20dd", "©").strip(),
        box=around(glyph.box for glyph in inked),
        size=main.size,
        baseline=main.baseline,
        angle=main.angle,
        mono=mono,
        bold=all(glyph.bold for glyph in inked),
        faint=all(glyph.faint for glyph in inked),
        bulleted=bulleted or numbered,
        indent=0 if runs_leftwards(first) else first.box.x0,
        all_maths=not mono and all(word.is_maths for word in words),
        latex=[] if mono else maths.equations(words[numbered:]),
    )


def _with_ball_number(run: list[Glyph], main: Glyph) -> list[Glyph]:
    """A small number that stands apart at the start numbers the item, and is no superscript."""
    digits = list(takewhile(lambda glyph: glyph.text.isdigit(), run))
    rest = run[len(digits) :]
    apart = bool(rest) and rest[0].text == " "
    if not (apart and 0 < len(digits) < 3) or digits[0].size > 0.88 * main.size:
        return run
    number = [*digits, replace(digits[-1], text=".")]
    return [replace(glyph, size=main.size, baseline=main.baseline) for glyph in number] + rest


def _with_item_numbers(lines: list[Line]) -> list[Line]:
    """An item's number, set apart from its words, joins them."""
    result: list[Line] = []
    for line in lines:
        number = result[-1] if result else None
        if number and _numbers_item(number, line):
            text = f"{number.text}{'.' * number.text.isdigit()} {line.text}"
            result[-1] = replace(line, text=text, box=around([number.box, line.box]), bulleted=True)
        else:
            result.append(line)
    return result


def _numbers_item(number: Line, line: Line) -> bool:
    in_ball = number.text.isdigit() and len(number.text) < 3 and number.size < 0.9 * line.size
    return (in_ball or bool(_ITEM_NUMBER.fullmatch(number.text))) and is_bullet_of(number.box, line)
