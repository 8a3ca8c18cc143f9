"""The lecture's pictures and grids. Every result that is shown is computed here."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

Grid = NDArray[np.int64]

IMAGE: Grid = np.array(
    [[1, 2, 0, 1, 3], [3, 4, 1, 0, 2], [0, 1, 5, 2, 1], [2, 0, 3, 6, 1], [1, 2, 0, 1, 4]]
)
KERNEL: Grid = np.array([[0, 1, 0], [1, 2, 1], [0, 1, 0]])
BOX: Grid = np.ones((3, 3), np.int64)
SHARPEN: Grid = np.array([[0, -1, 0], [-1, 5, -1], [0, -1, 0]])
SOBEL: Grid = np.array([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]])
DIAGONAL: Grid = np.array([[0, 1, 2], [-1, 0, 1], [-2, -1, 0]])
LOPSIDED: Grid = np.arange(1, 10).reshape(3, 3)
# The row, column and side of the part of the photograph that is shown as numbers.
CLOSE_UP = (31, 53, 6)


def correlate(image: Grid, kernel: Grid, stride: int = 1) -> Grid:
    """The kernel is not flipped, as in the lecture and in neural networks."""
    windows = sliding_window_view(image, kernel.shape)[::stride, ::stride]
    return np.asarray((windows * kernel).sum(axis=(2, 3)))


def filtered(image: Grid, kernel: Grid) -> Grid:
    """Of the same size. Repeating the border spares a photograph a dark frame."""
    return correlate(np.pad(image, len(kernel) // 2, mode="edge"), kernel)


def blurred(image: Grid) -> Grid:
    return np.asarray(np.rint(filtered(image, BOX) / BOX.sum()), np.int64)


def outline(image: Grid) -> Grid:
    strength = np.hypot(filtered(image, SOBEL), filtered(image, SOBEL.T))
    return np.rint(strength / 2).astype(np.int64)


def photograph(side: int = 144, shrink: int = 2) -> Grid:
    """Few enough pixels that a 3×3 kernel makes a plain difference."""
    right, top, span = 444, 44, side * shrink
    with Image.open(Path(__file__).with_name("camera.png")) as whole:
        return np.asarray(whole.reduce(shrink, (right - span, top, right, top + span)), np.int64)


def close_up() -> Grid:
    row, column, side = CLOSE_UP
    return photograph()[row : row + side, column : column + side]


def written(grid: Grid) -> list[list[str]]:
    return [[str(value).replace("-", "−") for value in row] for row in grid.tolist()]
