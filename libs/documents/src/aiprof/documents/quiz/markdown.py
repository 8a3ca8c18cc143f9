"""Sheets as CommonMark."""

from collections.abc import Iterable

from aiprof.documents.markdown_text import escaped
from aiprof.documents.quiz.sheet import (
    Block,
    Columns,
    Fields,
    Heading,
    Item,
    Remark,
    Sheet,
    WordBank,
)


def render_markdown(sheets: Iterable[Sheet]) -> str:
    pages = ("\n\n".join([f"# {escaped(s.title)}", *map(_block, s.blocks)]) for s in sheets)
    return "\n\n---\n\n".join(pages) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"## {escaped(text)}"
        case Remark(text):
            return f"> {escaped(text)}"
        case Fields(labels):
            return " ".join(escaped(f"{label}: {'_' * 20}") for label in labels)
        case WordBank(label, words):
            return f"> **{label}:** {' · '.join(map(escaped, words))}"
        case Columns(rows):
            cells = [f"| {escaped(left)} | {escaped(right)} |" for left, right in rows]
            return "\n".join(["| | |", "|---|---|", *cells])
        case Item():
            below = [f"- {escaped(line)}" for line in [*block.choices, block.remark] if line]
            return "\n    ".join([f"{block.number}. {escaped(block.text)}", *below])
