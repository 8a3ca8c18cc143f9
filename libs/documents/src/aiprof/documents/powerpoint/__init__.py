"""Writing a lesson as a PowerPoint file, in a built-in theme or a teacher's template."""

from aiprof.documents.powerpoint.writer import render_pptx

__all__ = ["render_pptx"]
