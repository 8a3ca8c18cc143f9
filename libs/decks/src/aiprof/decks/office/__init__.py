"""PPTX, PPT and ODP: LibreOffice draws the slides, and their XML supplies what a PDF loses."""

from aiprof.decks.office.conversion import convert
from aiprof.decks.office.presentation import Presentation, complete

__all__ = ["Presentation", "complete", "convert"]
