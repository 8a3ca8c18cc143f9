"""A lesson as CommonMark with tables. Maths stays LaTeX between dollar signs."""

import base64
import re
from collections.abc import Iterable, Iterator

from aiprof.documents.layout import MOCK_LABEL
from aiprof.documents.outline import Outline, Slide
from aiprof.documents.visuals import Cycle, Picture, Process, Table, Visual


def render_markdown(outline: Outline) -> str:
    blocks = [f"# {_text(outline.title)}", _text(outline.subtitle)]
    if outline.mock:
        blocks.append(f"**{MOCK_LABEL}**")
    for slide in outline.slides:
        blocks += _slide(slide)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _slide(slide: Slide) -> Iterator[str]:
    yield f"## {_text(slide.title)}"
    yield _text(slide.lead)
    yield _list(slide.bullets, numbered=slide.kind in ("example", "check"))
    if slide.visual:
        yield _visual(slide.visual)
    yield _text(slide.takeaway) and f"**{_text(slide.takeaway)}**"
    yield slide.speaker_note and f"> {_text(slide.speaker_note)}"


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
        address = f"data:image/{kind};base64,{base64.b64encode(visual.content).decode()}"
        return f"![{_text(visual.alt)}]({address})\n\n{_text(visual.caption)}".strip()
    return _list(visual.lines(), numbered=isinstance(visual, Process | Cycle))


def _list(items: Iterable[str], numbered: bool) -> str:
    shown = enumerate(filter(None, map(_text, items)), start=1)
    return "\n".join(f"{number}. {item}" if numbered else f"- {item}" for number, item in shown)


def _text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|#&~]", r"\\\g<0>", " ".join(text.split()))
