"""An equation with named quantities: filled in, worked a step at a time, and written out.

Python's parser reads it, and nothing is ever run.
"""

import ast
import math
import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from keyword import iskeyword

from aiprof.agent.arithmetic.expressions import as_decimal

LONGEST = 140
_MOST_BITS = 400
_LARGEST_EXACT_POWER = 8
_PLACES = 4
_SIGNS = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷", ast.Pow: "^"}
_BINDING = {"=": 0, "+": 1, "−": 1, "×": 2, "÷": 2, "negative": 2, "^": 3}
_FUNCTIONS = {"floor": "⌊{}⌋", "sqrt": "√({})"}
_LATEX = {
    "floor": r"\left\lfloor {} \right\rfloor",
    "sqrt": r"\sqrt{{{}}}",
    "÷": r"\frac{{{}}}{{{}}}",
}
_TYPED = str.maketrans({"×": "*", "·": "*", "÷": "/", "^": "**", "⌊": "floor(", "⌋": ")"})
_RAISED = re.compile("⁻?[⁰¹²³⁴-⁹]+")
# Nobody writes these powers, so "u⁰" and "u¹" are two quantities.
_RAISED_INDEX = re.compile(r"(?<=[^\W\d])\^([01])(?![.,]?\d)")
# The modifier letter can be part of a name.
_PRIMES = str.maketrans("′'", "ʹʹ")
_INDEXED = re.compile(r"([^\W\d]\w*)\([\w +/-]+\)")
# Where a times sign is left out. The "e" of 6.6e-34 is no quantity.
_UNWRITTEN_TIMES = re.compile(r"((?<![\w.])[\d.]+(?![eE][-+]?\d)|\)) ?(?=[^\W\d]|\()")


@dataclass(frozen=True)
class Operation:
    sign: str
    parts: tuple["Term", ...]


# A name stands for a quantity.
Term = Fraction | str | Operation


def equation(text: str, quantities: Collection[str] = ()) -> Operation:
    """Raises ValueError for anything but two sides of school arithmetic.

    Only its `quantities` tell a product, "P(1 + r)", from one name, "p(t + 1)".
    """
    if len(text) > LONGEST or text.count("=") != 1:
        raise ValueError("not one equation")
    plain = as_typed(text).translate(_TYPED | _PRIMES)
    listed = {*map(quantity, quantities), quantity(plain.partition("=")[0])}
    indexed = {
        found[0]: f"_indexed{number}"
        for number, found in enumerate(_INDEXED.finditer(plain))
        if found[1] not in _FUNCTIONS and quantity(found[0]) in listed
    }
    plain = _INDEXED.sub(lambda found: indexed.get(found[0], found[0]), plain)
    plain = re.sub(r"(\w+) ?(?=\()", lambda name: name[0] + "*" * (name[1] in listed), plain)
    plain = re.sub(r"(?<=[^\W\d]) +(?=\w)", "_", _UNWRITTEN_TIMES.sub(r"\1*", plain))
    # A quantity may be called "lambda" or "yield".
    plain = re.sub(r"\w+", lambda word: word[0] + "_" * iskeyword(word[0]), plain)
    try:
        sides = (ast.parse(side.strip(), mode="eval").body for side in plain.split("="))
        spelt = {stand_in: quantity(name) for name, stand_in in indexed.items()}
        return Operation("=", tuple(filled(_term(side), spelt) for side in sides))
    except SyntaxError as error:
        raise ValueError("not arithmetic") from error


def as_typed(text: str) -> str:
    """With a keyboard's digits, minus sign and powers."""
    plain = unicodedata.normalize("NFKC", _RAISED.sub(r"^\g<0> ", text)).replace("−", "-")
    return _RAISED_INDEX.sub(r"\1", plain)


def quantity(name: str) -> str:
    """As an equation's terms spell it."""
    plain = as_typed(name).translate(_PRIMES).strip()
    return re.sub(" +", "" if "(" in plain else "_", plain)


def _term(node: ast.expr) -> Term:
    match node:
        case ast.Constant(int() | float() as number) if not isinstance(number, bool):
            return _bounded(Fraction(repr(number)))
        case ast.Name(name):
            return name[:-1] if name.endswith("_") and iskeyword(name[:-1]) else name
        case ast.UnaryOp(ast.USub(), part):
            term = _term(part)
            return -term if isinstance(term, Fraction) else Operation("negative", (term,))
        case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
            return Operation(_SIGNS[type(sign)], (_term(left), _term(right)))
        case ast.Call(ast.Name(name), [part], []) if name in _FUNCTIONS:
            return Operation(name, (_term(part),))
    raise ValueError("not arithmetic")


def leaves(term: Term) -> list[Fraction | str]:
    if isinstance(term, Operation):
        return [leaf for part in term.parts for leaf in leaves(part)]
    return [term]


def names(term: Term) -> list[str]:
    return list(dict.fromkeys(leaf for leaf in leaves(term) if isinstance(leaf, str)))


def filled(term: Term, values: Mapping[str, Term]) -> Term:
    if isinstance(term, Operation):
        return Operation(term.sign, tuple(filled(part, values) for part in term.parts))
    return values.get(term, term) if isinstance(term, str) else term


def steps(term: Term) -> list[Term]:
    """From `term` to its simplest form. Raises ValueError for what has no value, or is enormous."""
    found = [term]
    while (simpler := _step(found[-1])) != found[-1]:
        found.append(simpler)
    return found


def solved(filled_in: Operation) -> Fraction:
    """Its one unknown, if that is multiplied by, or divided into, and no more."""
    (name,) = names(filled_in)

    def gap(value: Fraction) -> Fraction:
        difference = steps(filled(Operation("−", filled_in.parts), {name: value}))[-1]
        assert isinstance(difference, Fraction)
        return difference

    for power in (1, -1):
        # Unround figures, at which no formula is likely to divide by zero or to seem straight.
        first, second, third = (gap(Fraction(n * 7, 3) ** power) for n in (11, 12, 13))
        if first != second and second - first == third - second:
            root = Fraction(7, 3) * (11 - first / (second - first))
            if (root or power == 1) and gap(root**power) == 0:
                return root**power
    raise ValueError("not a simple equation")


def _step(term: Term) -> Term:
    if not isinstance(term, Operation):
        return term
    numbers = [part for part in term.parts if isinstance(part, Fraction)]
    if term.sign == "=" or len(numbers) < len(term.parts):
        return Operation(term.sign, tuple(map(_step, term.parts)))
    try:
        return _bounded(_worked(term.sign, numbers[0], numbers[-1]))
    except (ZeroDivisionError, OverflowError) as error:
        raise ValueError("it has no value") from error


def _worked(sign: str, first: Fraction, last: Fraction) -> Fraction:
    match sign:
        case "+":
            return first + last
        case "−":
            return first - last
        case "×":
            return first * last
        case "÷":
            return first / last
        case "negative":
            return -first
        case "floor":
            return Fraction(math.floor(first))
    power = Fraction(1, 2) if sign == "sqrt" else last
    is_short = first.denominator == 1 or abs(power) <= _LARGEST_EXACT_POWER
    if power.denominator == 1 and is_short and abs(power) <= _MOST_BITS:
        return first**power.numerator
    rounded = math.pow(first, power)
    if first and not rounded:
        raise ValueError("too small")
    return Fraction(f"{rounded:.14g}")


def _bounded(value: Fraction) -> Fraction:
    if max(value.numerator.bit_length(), value.denominator.bit_length()) > _MOST_BITS:
        raise ValueError("too large")
    return value


def is_rounded(term: Term) -> bool:
    """Whether `written` shows less than all of one of its figures."""
    numbers = (leaf for leaf in leaves(term) if isinstance(leaf, Fraction))
    return any((number * 10 ** _places(number)).denominator != 1 for number in numbers)


def _places(number: Fraction) -> int:
    """A small number keeps as many digits as any other."""
    return _PLACES + max(0, -math.floor(math.log10(abs(number))) - 1) if number else 0


def written(term: Term, *, latex: bool = False) -> str:
    if isinstance(term, Fraction):
        figure = as_decimal(term, _places(term))
        return figure.replace("−", "-") if latex else figure
    if isinstance(term, str):
        name = term.replace("_", " ").replace("ʹ", "′")
        return rf"\text{{{name}}}" if latex and len(name) > 1 else name
    parts = [written(part, latex=latex) for part in term.parts]
    if shape := (_LATEX if latex else _FUNCTIONS).get(term.sign):
        return shape.format(*parts)
    parts = [
        f"({text})" if _needs_brackets(term, n, text) else text for n, text in enumerate(parts)
    ]
    if term.sign == "^":
        return f"{parts[0]}^{{{parts[1]}}}" if latex else "^".join(parts)
    text = f"−{parts[0]}" if term.sign == "negative" else f" {term.sign} ".join(parts)
    return text.replace("−", "-").replace("×", r"\times") if latex else text


def _needs_brackets(whole: Operation, place: int, text: str) -> bool:
    part, outer = whole.parts[place], _BINDING[whole.sign]
    follows_a_sign = outer > 0 and (place > 0 or whole.sign in ("negative", "^"))
    if text.startswith(("−", "-")) and follows_a_sign:
        return True
    if not isinstance(part, Operation) or part.sign == "negative":
        return False
    inner = _BINDING.get(part.sign, math.inf)
    return inner < outer or (inner == outer and follows_a_sign)
