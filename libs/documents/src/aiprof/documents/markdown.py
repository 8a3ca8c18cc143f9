"""A lesson as CommonMark with tables. Maths stays LaTeX between dollar signs."""

import re
from collections.abc import Iterable, Iterator
from itertools import cycle
from string import ascii_uppercase

from aiprof.documents.languages import citation
from aiprof.documents.maths import split_maths
from aiprof.documents.outline import Outline, Slide
from aiprof.documents.text import MOCK_LABEL, clean
from aiprof.documents.visuals import Cycle, Picture, Process, Table, Visual

_SPECIAL = re.compile(r"[\\`*_\[\]<>|#&~$]")
_OPENS_A_LIST = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+]))(.)")


def render_markdown(outline: Outline) -> str:
    blocks = [f"# {_text(outline.title)}", _text(outline.subtitle)]
    if outline.mock:
        blocks.append(f"**{MOCK_LABEL}**")
    for slide in outline.slides:
        blocks += _slide(slide, outline)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _slide(slide: Slide, outline: Outline) -> Iterator[str]:
    yield f"## {_text(slide.title)}"
    yield _text(slide.lead)
    if slide.kind == "check" and slide.lead and len(slide.bullets) > 1:
        lettered = zip(cycle(ascii_uppercase), slide.bullets)
        yield _list((f"{letter}. {choice}" for letter, choice in lettered), numbered=False)
    else:
        yield _list(slide.bullets, numbered=slide.kind in ("objectives", "example", "check"))
    if slide.visual:
        yield _visual(slide.visual)
    yield _text(slide.takeaway) and f"**{_text(slide.takeaway)}**"
    notes = [*clean(slide.speaker_note).split("\n"), citation(slide, outline)]
    yield "\n>\n".join(f"> {line}" for line in map(_text, notes) if line)


def _visual(visual: Visual) -> str:
    if isinstance(visual, Table):
        width = max(map(len, [visual.header, *visual.rows]))
        rows = [
            [*map(_text, row), *[""] * (width - len(row))] for row in [visual.header, *visual.rows]
        ]
        rows.insert(1, ["---"] * width)
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if isinstance(visual, Picture):
        kind = "png" if visual.content.startswith(b"\x89PNG") else "jpeg"
        address = f"data:image/{kind};base64,{''.join(visual.data.split())}"
        return f"![{_text(visual.alt)}]({address})\n\n{_text(visual.caption)}".strip()
    return _list(visual.lines(), numbered=isinstance(visual, Process | Cycle))


def _list(items: Iterable[str], numbered: bool) -> str:
    shown = enumerate(filter(None, map(_text, items)), start=1)
    return "\n".join(f"{number}. {item}" if numbered else f"- {item}" for number, item in shown)


def _text(text: str) -> str:
    escaped = "".join(
        f"${_maths(span.text)}$" if span.is_maths else _SPECIAL.sub(r"\\\g<0>", span.text)
        for span in split_maths(" ".join(clean(text).split()))
    )
    return _OPENS_A_LIST.sub(r"\1\\\2", escaped)


def _maths(latex: str) -> str:
    """A reader that knows no maths must still find no tag, link or table cell in it."""
    for sign, command in (("<", r"\lt "), (">", r"\gt "), (r"\|", r"\Vert "), ("|", r"\vert ")):
        latex = latex.replace(sign, command)
    return latex.replace("](", "] (").strip()
