"""Sheets as CommonMark. Maths stays LaTeX between dollar signs."""

import re
from collections.abc import Iterable

from aiprof.documents.maths import split_maths
from aiprof.documents.quiz.sheet import (
    Block,
    Columns,
    Fields,
    Heading,
    Item,
    Remark,
    Sheet,
    WordBank,
    one_line,
)


def render_markdown(sheets: Iterable[Sheet]) -> str:
    pages = ("\n\n".join([f"# {_text(s.title)}", *map(_block, s.blocks)]) for s in sheets)
    return "\n\n---\n\n".join(pages) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"## {_text(text)}"
        case Remark(text):
            return f"> {_text(text)}"
        case Fields(labels):
            return " ".join(_text(f"{label}: {'_' * 20}") for label in labels)
        case WordBank(label, words):
            return f"> **{label}:** {' · '.join(map(_text, words))}"
        case Columns(rows):
            cells = [f"| {_text(left)} | {_text(right)} |" for left, right in rows]
            return "\n".join(["| | |", "|---|---|", *cells])
        case Item():
            below = [f"- {_text(line)}" for line in [*block.choices, block.remark] if line]
            return "\n    ".join([f"{block.number}. {_text(block.text)}", *below])


def _text(text: str) -> str:
    escaped = "".join(
        f"${_maths(span.text)}$"
        if span.is_maths
        else re.sub(r"[\\`*_\[\]<>|#&~$]", r"\\\g<0>", span.text)
        for span in split_maths(text)
    )
    # Otherwise "1. " or "- " at the start would open a list.
    return re.sub(r"^(\d*)([-+.)])(?= |$)", r"\1\\\2", one_line(escaped).strip())


def _maths(latex: str) -> str:
    """Safe also for a reader that knows no maths, and takes it for Markdown."""
    return latex.replace("<", r"\lt ").replace("](", "] (")
