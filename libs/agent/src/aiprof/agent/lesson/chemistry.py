"""Counting the atoms in a chemical equation, which small models often get wrong."""

import re
from collections import Counter

_TERM = r"(?:\d+ ?)?(?:[A-Z][a-z]?\d*)+(?!\w)"
_SIDE = rf"{_TERM}(?: \+ {_TERM})*"
# An equation with anything else in it, such as brackets, charges or words, is not judged.
_EQUATION = re.compile(
    rf"(?:^|(?<=[a-z:,] ))({_SIDE}) ?(?:→|->) ?({_SIDE})(?=$|[.,;](?!\w)| [a-z])"
)
_ENERGY = re.compile(r" \+ (?:(?:sun)?light energy|(?:sun)?light|energy|heat)\b", re.IGNORECASE)
_PLAIN_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


def wrongly_balanced(text: str) -> bool:
    """True if an equation has coefficients, and yet its two sides hold different atoms.

    Both must name the same elements and one must be a sum, or the letters may be no formulas:
    "2N → N", "… + 38ATP".
    """
    for left, right in _EQUATION.findall(_ENERGY.sub("", text.translate(_PLAIN_DIGITS))):
        has_coefficients = re.search(r"\b\d", f"{left} {right}")
        before, after = _atoms(left), _atoms(right)
        is_reaction = "+" in left + right and before.keys() == after.keys()
        if has_coefficients and is_reaction and before != after:
            return True
    return False


def _atoms(side: str) -> Counter[str]:
    atoms: Counter[str] = Counter()
    for coefficient, formula in re.findall(r"(\d*) ?([A-Z]\w*)", side):
        for element, count in re.findall(r"([A-Z][a-z]?)(\d*)", formula):
            atoms[element] += int(coefficient or 1) * int(count or 1)
    return atoms
