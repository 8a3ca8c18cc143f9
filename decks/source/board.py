"""What the script draws on the whiteboard, as elements of `draw_diagram`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from decks.source import convolution as c
from decks.source.convolution import IMAGE, KERNEL, Grid, correlate, written

Element = dict[str, Any]


def _grid(name: str, cells: list[list[str]]) -> Element:
    return {"type": "grid", "name": name, "rows": len(cells), "cols": len(cells[0]), "cells": cells}


def _window(grid: str, row: int, column: int, side: int) -> Element:
    place = {"row": row + 1, "column": column + 1}
    return {"type": "window", "grid": grid, **place, "rows": side, "cols": side}


@dataclass(frozen=True)
class Scene:
    """A kernel that slides over an input, and fills in the output as it goes."""

    image: Grid
    kernel: Grid
    stride: int = 1
    divisor: int = 1
    # A third grid makes all three small, so it is left out where the slide shows the kernel.
    shows_kernel: bool = False

    @property
    def output(self) -> Grid:
        return correlate(self.image, self.kernel, self.stride) // self.divisor

    def grids(self) -> list[Element]:
        kernel = [_grid("Kernel", written(self.kernel))] if self.shows_kernel else []
        blank = np.full(self.output.shape, "").tolist()
        return [_grid("Input", written(self.image)), *kernel, _grid("Output", blank)]

    def stops(self) -> Iterator[list[Element]]:
        for row, column in np.ndindex(self.output.shape):
            place = {"grid": "Output", "row": row + 1, "column": column + 1}
            yield [
                _window("Input", row * self.stride, column * self.stride, len(self.kernel)),
                _window("Output", row, column, 1),
                {"type": "value", **place, "text": written(self.output)[row][column]},
            ]


def profile(row: int) -> Element:
    """The brightness along a row of the photograph's close-up."""
    values = c.close_up()[row - 1].tolist()
    points = list(enumerate(values, start=1))
    return {"type": "plot", "points": points, "x_label": "Pixel", "y_label": "Brightness"}


GRIDS = {
    "Kernel": _grid("Kernel", written(KERNEL)),
    "Blur": _grid("Blur", np.full(c.BOX.shape, f"1/{c.BOX.sum()}").tolist()),
    "Sharpen": _grid("Sharpen", written(c.SHARPEN)),
    "Edges": _grid("Edges", written(c.SOBEL)),
    "Flat": _grid("Flat", written(10 * c.BOX)),
    "Bump": _grid("Bump", written(np.pad([[12]], 1, constant_values=10))),
}
SCENES = {
    "plain": Scene(IMAGE, KERNEL, shows_kernel=True),
    "speck": Scene(np.pad([[90]], 2), c.BOX, divisor=int(c.BOX.sum())),
    "step": Scene(np.tile([1, 1, 1, 9, 9, 9], (3, 1)), c.SOBEL),
    "padded": Scene(np.pad(IMAGE, 1), KERNEL),
    "strided": Scene(IMAGE, KERNEL, stride=2),
}
