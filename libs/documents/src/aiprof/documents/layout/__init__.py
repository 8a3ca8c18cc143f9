"""From an outline to measured pages, which the PowerPoint and PDF writers both draw."""

from aiprof.documents.layout.pages import lay_out

__all__ = ["lay_out"]
