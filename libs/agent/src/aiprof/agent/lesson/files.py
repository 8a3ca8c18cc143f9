"""Where a lesson's files go."""

from pathlib import Path

from aiprof.core import InputError
from aiprof.core.files import require_writable
from aiprof.documents import Outline, write_markdown, write_pdf, write_pptx

_SUFFIXES = (".pptx", ".pdf", ".md")


def outline_path(deck: Path) -> Path:
    return deck.with_suffix(".json")


def unfinished_path(deck: Path) -> Path:
    """Where a run that ends early leaves its slides, apart from any earlier outline."""
    return deck.with_suffix(".unfinished.json")


def require_deck_path(deck: Path, template: Path | None = None) -> None:
    """Raise InputError now if the deck or its outline could not be written."""
    if deck.suffix.lower() not in _SUFFIXES:
        raise InputError(f"Cannot write {deck}: the output's name must end in .pptx, .pdf or .md.")
    if template and deck.suffix.lower() != ".pptx":
        raise InputError(f"A template applies to PowerPoint only, so {deck} must end in .pptx.")
    require_writable(deck)
    require_writable(outline_path(deck))


def write_deck(outline: Outline, deck: Path, template: Path | None = None) -> None:
    """Write PowerPoint, PDF or Markdown, as the suffix says. Raises InputError if it cannot."""
    require_deck_path(deck, template)
    match deck.suffix.lower():
        case ".pdf":
            write_pdf(outline, deck)
        case ".md":
            write_markdown(outline, deck)
        case _:
            write_pptx(outline, deck, template)
