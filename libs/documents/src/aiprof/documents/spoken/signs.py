"""The names of signs, functions and Greek letters."""

import re
import unicodedata

from aiprof.documents.spoken.numbers import cardinal, ordinal

_NAMES = {
    "=": "equals",
    "≠": "is not equal to",
    "≈≃≅": "is approximately",
    "≡": "is equivalent to",
    "<": "is less than",
    ">": "is greater than",
    "≤⩽": "is less than or equal to",
    "≥⩾": "is greater than or equal to",
    "≪": "is much less than",
    "≫": "is much greater than",
    "∝": "is proportional to",
    "∼": "is distributed as",
    "+": "plus",
    "−": "minus",
    "±": "plus or minus",
    "∓": "minus or plus",
    "×⋅·∗∙": "times",
    "÷": "divided by",
    "%": "percent",
    "‰": "per thousand",
    "°": "degrees",
    "√": "the square root of",
    "∛": "the cube root of",
    "∞": "infinity",
    "∑": "the sum of",
    "∏": "the product of",
    "∫∮": "the integral of",
    "∬": "the double integral of",
    "∭": "the triple integral of",
    "⋃": "the union of",
    "⋂": "the intersection of",
    "∂": "partial",
    "∇": "del",
    "∆": "delta",
    "′": "prime",
    "″": "double prime",
    "∈": "in",
    "∉": "not in",
    "⊂⊆": "is a subset of",
    "⊃⊇": "contains",
    "∪": "union",
    "∩": "intersect",
    "∅": "the empty set",
    "∀": "for all",
    "∃": "there exists",
    "¬": "not",
    "∧&": "and",
    "∨": "or",
    "∴": "therefore",
    "∠": "angle",
    "⊥⟂⫫": "is perpendicular to",
    "∥": "is parallel to",
    "∣": "given",
    "→⟶↦": "leads to",
    "⇒⟹": "implies",
    "←⟵⇐": "comes from",
    "↔⇄": "goes both ways with",
    "⇔⟺": "if and only if",
    "⇌": "is in equilibrium with",
    "↑↗": "up",
    "↓↘": "down",
    "ℝ": "the real numbers",
    "ℤ": "the integers",
    "ℕ": "the natural numbers",
    "ℏ": "h bar",
    "@": "at",
    "§": "section",
    "©": "copyright",
    "№": "number",
    "€": "euros",
    "£": "pounds",
}
SIGNS = {sign: name for signs, name in _NAMES.items() for sign in signs}
FUNCTIONS = {
    "sin": "sine",
    "cos": "cosine",
    "tan": "tangent",
    "cot": "cotangent",
    "arcsin": "arc sine",
    "arccos": "arc cosine",
    "arctan": "arc tangent",
    "sinh": "hyperbolic sine",
    "cosh": "hyperbolic cosine",
    "tanh": "hyperbolic tangent",
    "log": "log",
    "ln": "the natural log",
    "exp": "the exponential",
    "sqrt": "the square root",
    "det": "the determinant",
    "lim": "the limit",
    "max": "the maximum",
    "min": "the minimum",
    "Var": "the variance",
    "Cov": "the covariance",
    "Pr": "the probability",
}
GREEK = "Α-Ωα-ωϵϕϑϱµ"
# Spellings that voices get right: they read "xi" as eleven.
_RESPELT = {"lamda": "lambda", "xi": "ksi"}


def greek(letter: str) -> str:
    name = unicodedata.name(unicodedata.normalize("NFKC", letter), "").split(" ")[-1].lower()
    return _RESPELT.get(name, name)


def power(exponent: str) -> str:
    """How an exponent is said, given as digits or already in words."""
    named = {"2": "squared", "3": "cubed", cardinal(2): "squared", cardinal(3): "cubed"}
    if re.fullmatch(r"[4-9]|1\d", exponent):
        return f"to the {ordinal(int(exponent))}"
    return named.get(exponent, f"to the power of {exponent}")
