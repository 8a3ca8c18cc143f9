"""Each slide's figure, between its title and its sentences."""

from collections.abc import Callable

import numpy as np

from decks.source import convolution as c
from decks.source.convolution import IMAGE, KERNEL, Grid, correlate, filtered, photograph
from decks.source.page import (
    BLUE,
    GREY,
    INK,
    MARGIN,
    ORANGE,
    QUIET,
    TEAL,
    WHITE,
    Box,
    Page,
    Tint,
)

TOP, MIDDLE = 338, 554


def cover(page: Page) -> None:
    photo = photograph(112, 3)
    pictures = {
        "Original": photo,
        "Blurred": c.blurred(photo),
        "Sharpened": filtered(photo, c.SHARPEN),
        "Edges": c.outline(photo),
    }
    for place, (name, pixels) in enumerate(pictures.items()):
        box = page.regions[name] = page.picture(pixels, (MARGIN + 368 * place, 390))
        page.frame(box, "334155", 2)
        page.caption(name, box, "E2E8F0")
    credit = "Photo: Lav Varshney, CC0, from scikit-image"
    page.text(credit, (MARGIN, 850), 24, "94A3B8")


def pixels(page: Page) -> None:
    row, column, count = c.CLOSE_UP
    photo = _picture(page, "Photograph", photograph(), 240)
    spot = photo.cells(len(photograph()), row, column, count)
    zoom = page.regions["Numbers"] = Box(928, TOP, 432, 432)
    page.line((spot.right, spot.y), (zoom.x, zoom.y), colour="F97316", width=3)
    page.line((spot.right, spot.bottom), (zoom.x, zoom.bottom), colour="F97316", width=3)
    page.frame(spot, "F97316", 4)
    for (down, across), value in np.ndenumerate(c.close_up()):
        cell = zoom.cells(count, down, across)
        page.fill(cell, f"{value:02X}" * 3)
        page.centred(str(value), cell.centre, 30, WHITE if value < 125 else INK, "bold")
    page.frame(zoom, "F97316", 5)
    page.caption("Pixel values", zoom)
    page.note_grid("Pixel values", c.written(c.close_up()), zoom)
    page.regions["Top row"] = zoom._replace(height=zoom.height / count)


def one_step(page: Page) -> None:
    patch = IMAGE[:3, :3]
    _grid(page, "Pixels", patch, 80, 104, BLUE, shaded=c.BOX)
    _grid(page, "Kernel", KERNEL, 492, 104, ORANGE)
    _grid(page, "Products", patch * KERNEL, 904, 104, GREY)
    page.centred("×", (442, MIDDLE), 72, QUIET)
    page.centred("=", (854, MIDDLE), 72, QUIET)
    page.arrow(1250, 1346, MIDDLE)
    _grid(page, "Sum", correlate(patch, KERNEL), 1380, 140, TEAL)


def sliding(page: Page) -> None:
    image = _grid(page, "Input", IMAGE, 150, 86, BLUE, shaded=np.pad(c.BOX, (0, 2)))
    page.frame(image.cells(5, 0, 0, 3), ORANGE.strong)
    page.arrow(615, 675, MIDDLE)
    _grid(page, "Kernel", KERNEL, 710, 86, ORANGE)
    page.arrow(1003, 1063, MIDDLE)
    output = _grid(page, "Output", correlate(IMAGE, KERNEL), 1098, 116, TEAL)
    page.frame(output.cells(3, 0, 0), ORANGE.strong)


def equation(page: Page) -> None:
    page.fill(Box(MARGIN, TOP, 1440, 432), GREY.pale, 24)
    terms = [
        ("O(i, j)", "Output pixel", TEAL.strong),
        (" = ", "", INK),
        ("∑_m ∑_n", "Add up", INK),
        ("  ", "", INK),
        ("K(m, n)", "Kernel weight", ORANGE.strong),
        (" · ", "", INK),
        ("I(i + m, j + n)", "Input pixel under it", BLUE.strong),
    ]
    x = 152.0
    for term, meaning, colour in terms:
        box = page.maths(term, (x, MIDDLE - 14), 79, colour)
        x = box.right
        if meaning:
            page.centred(meaning, (box.centre[0], MIDDLE + 84), 34, colour, "bold")
            page.regions[meaning] = Box(box.x - 6, box.y - 14, box.width + 12, 222)
    page.note_formula(
        "".join(term for term, _, _ in terms),
        r"O(i,j) = \sum_m \sum_n K(m,n)\, I(i+m, j+n)",
        Box(152, box.y, x - 152, box.height),
    )


def blur(page: Page) -> None:
    _before_and_after(page, "Blurred", c.BOX, c.blurred(photograph()), f"/{c.BOX.sum()}")


def sharpen(page: Page) -> None:
    _before_and_after(page, "Sharpened", c.SHARPEN, filtered(photograph(), c.SHARPEN))


def edges(page: Page) -> None:
    directions = [("Sobel x", "Vertical", c.SOBEL, 80), ("Sobel y", "Horizontal", c.SOBEL.T, 842)]
    for name, direction, kernel, x in directions:
        _grid(page, name, kernel, x, 74, ORANGE)
        _picture(page, f"{direction} edges", abs(filtered(photograph(), kernel)) // 2, x + 246)


def padding(page: Page) -> None:
    padded, inside = np.pad(IMAGE, 1), np.pad(np.ones_like(IMAGE), 1)
    image = _grid(page, "Input with a border of zeros", padded, 250, 62, BLUE, shaded=inside)
    page.frame(image.cells(7, 0, 0, 3), ORANGE.strong)
    page.arrow(760, 900, MIDDLE)
    output = _grid(page, "Output of the same size", correlate(padded, KERNEL), 976, 74, TEAL)
    page.frame(output.cells(5, 0, 0), ORANGE.strong)


def stride(page: Page) -> None:
    stops = np.pad(np.array([[1, 0, 1], [0, 0, 0], [1, 0, 1]]), 1)
    image = _grid(page, "Stride 2 makes four stops", IMAGE, 80, 86, BLUE, shaded=stops)
    page.frame(image.cells(5, 0, 0, 3), ORANGE.strong)
    page.arrow(540, 600, MIDDLE)
    output = _grid(page, "Output", correlate(IMAGE, KERNEL, 2), 630, 100, TEAL)
    page.frame(output.cells(2, 0, 0), ORANGE.strong)
    card = page.regions["Formula"] = Box(900, MIDDLE - 176, 620, 352)
    page.fill(card, GREY.pale, 24)
    formula = "size = ⌊(n + 2p − k) / s⌋ + 1"
    box = page.maths(formula, (card.x + 44, card.y + 116), 46)
    page.note_formula(formula, r"\text{size} = \lfloor (n + 2p - k) / s \rfloor + 1", box)
    legend = ["Here n is the input size, p the padding,", "k the kernel size and s the stride."]
    for row, words in enumerate(legend):
        page.text(words, (card.x + 44, card.y + 224 + 42 * row), 34, QUIET)


def flipping(page: Page) -> None:
    kernels = {"Cross-correlation": (c.LOPSIDED, 280), "Convolution": (np.flip(c.LOPSIDED), 960)}
    for name, (kernel, x) in kernels.items():
        _grid(page, name, kernel, x, 120, ORANGE, shaded=np.where(kernel <= 3, 1, 0))
    page.arrow(700, 900, MIDDLE)
    page.centred("Flip both ways", (800, MIDDLE - 50), 32, QUIET, "bold")


def network(page: Page) -> None:
    _picture(page, "Input", photograph(), MARGIN)
    page.arrow(545, 625, MIDDLE)
    for place, kernel in enumerate([c.SOBEL, c.SOBEL.T, c.DIAGONAL, np.flipud(c.DIAGONAL)]):
        x, y = 660 + 454 * (place % 2), TOP - 6 + 228 * (place // 2)
        page.grid(f"Kernel {place + 1}", kernel, (x, y + 24), 56, ORANGE)
        page.picture(filtered(photograph(), kernel)[::2, ::2], (x + 190, y))
    maps = page.regions["Feature maps"] = Box(660, TOP - 6, 860, 444)
    page.caption("Feature maps of four fixed kernels", maps._replace(height=438))


def recap(page: Page) -> None:
    photo = photograph()
    results = {
        "Blur": c.blurred(photo),
        "Sharpen": filtered(photo, c.SHARPEN),
        "Find edges": c.outline(photo),
    }
    for place, (name, result) in enumerate(results.items()):
        _picture(page, name, result, MARGIN + 504 * place)


def _before_and_after(page: Page, name: str, kernel: Grid, result: Grid, suffix: str = "") -> None:
    _picture(page, "Original", photograph(), MARGIN)
    page.arrow(545, 617, MIDDLE)
    _grid(page, "Kernel", kernel, 650, 100, ORANGE, suffix=suffix)
    page.arrow(983, 1055, MIDDLE)
    _picture(page, name, result, 1088)


def _picture(page: Page, name: str, values: Grid, x: float) -> Box:
    box = page.regions[name] = page.picture(values, (x, TOP))
    page.caption(name, box)
    return box


def _grid(
    page: Page,
    name: str,
    values: Grid,
    x: float,
    side: float,
    tint: Tint,
    *,
    shaded: Grid | None = None,
    suffix: str = "",
) -> Box:
    at = (x, MIDDLE - side * len(values) / 2)
    box = page.regions[name] = page.grid(name, values, at, side, tint, shaded=shaded, suffix=suffix)
    page.caption(name, box, tint.strong)
    return box


FIGURES: dict[str, Callable[[Page], None]] = {
    draw.__name__: draw
    for draw in (
        *(cover, pixels, one_step, sliding, equation, blur, sharpen, edges),
        *(padding, stride, flipping, network, recap),
    )
}
