"""Lesson outlines, and the files made from them."""

from aiprof.documents.escapes import restore_latex
from aiprof.documents.export import file_stem, write_pptx
from aiprof.documents.layout import MOCK_LABEL, display_text
from aiprof.documents.outline import Outline, Slide, SlideKind, read_outline, write_outline

__all__ = [
    "MOCK_LABEL",
    "Outline",
    "Slide",
    "SlideKind",
    "display_text",
    "file_stem",
    "read_outline",
    "restore_latex",
    "write_outline",
    "write_pptx",
]
