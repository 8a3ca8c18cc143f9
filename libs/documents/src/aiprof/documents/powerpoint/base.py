"""An empty presentation that is ready for a lesson's slides."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pptx.presentation import Presentation

from aiprof.documents.design import Design
from aiprof.documents.powerpoint.shapes import Placeholders


@dataclass(frozen=True)
class Base:
    """`layouts` holds each frame's slide layout and its placeholders, by the frame's name."""

    presentation: Presentation
    design: Design
    layouts: Mapping[str, tuple[Any, Placeholders]]
