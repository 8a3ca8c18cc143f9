"""A small lecture of our own, as a PDF."""

import pymupdf

VOLCANOES = [
    ("How volcanoes work", ["An introduction for first-year students"]),
    (
        "Magma and lava",
        [
            "Magma is molten rock that lies below the ground",
            "It rises because it is less dense than the solid rock around it",
            "Once it reaches the surface we call it lava",
        ],
    ),
    (
        "Shield volcanoes",
        [
            "Runny basalt flows a long way before it cools",
            "Layer upon layer builds a wide mountain with gentle slopes",
            "Mauna Loa in Hawaii is the largest active example",
        ],
    ),
    (
        "Measuring eruptions",
        [
            "VEI stands for Volcanic Explosivity Index",
            "The scale runs from 0 to 8",
            "Pinatubo, in 1991, reached 6",
        ],
    ),
]


def write_lecture(path, slides=VOLCANOES):
    with pymupdf.open() as document:
        for title, bullets in slides:
            page = document.new_page(width=720, height=405)
            page.insert_text((48, 70), title, fontsize=32)
            for row, bullet in enumerate(bullets):
                page.insert_text((48, 140 + 56 * row), bullet, fontsize=19)
        document.save(path)
    return path
