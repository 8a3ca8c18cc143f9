"""One LaTeX expression as an editable equation, a line of text or a picture.

Every function falls back to the LaTeX as plain text when it does not parse.
"""

from aiprof.documents.maths.linear import is_simple, maths_as_text, to_unicode
from aiprof.documents.maths.omml import to_omml
from aiprof.documents.maths.picture import Picture, to_picture
from aiprof.documents.maths.spans import Span, split_maths

__all__ = [
    "Picture",
    "Span",
    "is_simple",
    "maths_as_text",
    "split_maths",
    "to_omml",
    "to_picture",
    "to_unicode",
]
