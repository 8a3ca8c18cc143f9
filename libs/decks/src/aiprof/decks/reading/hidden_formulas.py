"""A formula that is drawn as a picture, with its text laid invisibly over it.

OCR reads a fraction's rows as separate lines, which makes another formula of it.
"""

from collections import Counter
from dataclasses import replace

from aiprof.decks.reading.content import Line
from aiprof.decks.reading.geometry import around

# Hidden text is believed only so far as the picture shows the same letters and figures.
_ALIKE = 0.8


def with_hidden_formulas(seen: list[Line], hidden: list[Line]) -> list[Line]:
    for formula in (line for line in hidden if "=" in line.text):
        reach = formula.box.grown(formula.box.height)
        parts = [line for line in seen if line.from_ocr and line.box.share_in(reach) > 0.5]
        shown, typed = (
            Counter(filter(str.isalnum, text.casefold()))
            for text in ("".join(line.text for line in parts), formula.text)
        )
        if parts and (shown & typed).total() >= _ALIKE * (shown | typed).total():
            whole = replace(formula, box=around(line.box for line in parts))
            seen = [*(line for line in seen if line not in parts), whole]
    return seen
