"""Lesson outlines, and the files made from them."""

from aiprof.documents.escapes import restore_latex

__all__ = ["restore_latex"]
