"""LaTeX as an equation, a line of text or a picture. What does not parse stays as typed."""

from aiprof.documents.maths.linear import maths_as_text
from aiprof.documents.maths.spans import split_maths

__all__ = ["maths_as_text", "split_maths"]
