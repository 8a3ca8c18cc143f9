"""A sum that a question asks for: the model sets it up, and code works it out."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction

from pydantic import BaseModel, Field

from aiprof.agent.arithmetic import formulas
from aiprof.agent.arithmetic.formulas import Operation, Term, as_typed
from aiprof.core.text import runs

_FIGURE = re.compile(r"(\d+(?:[.,]\d+)*)(?:(?:[eE]| ?[×x*·] ?10\^)([-+−]?\d\d?)\b)?")
_LISTED = re.compile(r"([^=,;]+)=((?:[^,;]|,(?=\d))*)")
_LIMIT = re.compile(r"([^\W\d]\w*) ?([≤≥]|[<>]=)(.+)")
_IN_A_NAME = re.compile(r"(?<=[^\W\d]{2})(?:-(?=[^\W\d]{2})|\.)")
_SUBSCRIPTED = re.compile(r"([^\W\d_]+)_\((\w+[+/-]\w+)\)")
# A unit may follow, but no other figure.
_VALUE = re.compile(rf"(-?)[$€£]?{_FIGURE.pattern}\s*(%?)(?:[^\d]|\^-?\d)*")
# Formulas halve, double, count from one and take percentages without printing the figure.
_UNPRINTED = {Fraction(n) for n in (0, 1, 2, 100)}
_ABBREVIATION = 3
_LARGEST_IN_WORDS = 12
_SPACED_THOUSANDS = re.compile(r"(?<=\d)\s(?=\d{3}(?!\d))")
_PI = Fraction(math.pi)
_TIMES_PI = re.compile(r"(?<=\d) ?[*×·]? ?(π|pi\b)")
# A slide's constants can complete a student's sum. More values than this are its own example.
_MOST_FILLED_IN = 2


class Setup(BaseModel):
    """The model's reply."""

    formula: str = Field(max_length=formulas.LONGEST)
    values: str = Field(max_length=formulas.LONGEST)
    unit: str = Field(max_length=30)


@dataclass(frozen=True)
class Calculation:
    formula: Operation
    # The values that are the slide's, and which the student may not have meant.
    taken: list[Operation]
    # A zero or a sign that the model read from the student's words.
    assumed: list[Operation]
    # From the formula with its values put in, to the line before the result.
    steps: list[Term]
    # The quantity that was asked for, and its value.
    result: Operation
    unit: str


@dataclass(frozen=True)
class Lacking:
    """The formula's quantities that nobody has given."""

    formula: Operation
    names: list[str]


def figures(text: str) -> set[Fraction]:
    """Each way in which its numbers can be read, since "4.500" is two numbers in two countries."""
    return {
        reading
        for typed in _spellings(text)
        for digits, power in _FIGURE.findall(typed)
        for number in _readings(digits).values()
        for reading in (number, number * Fraction(10) ** int(power or 0))
    }


def new_figures(sentence: str, source: str, *, may_count: bool = True) -> list[str]:
    """`may_count` allows small numbers, which a source may spell out or leave to be counted."""
    known = figures(source)
    known |= {figure * scale for figure in known for scale in (100, Fraction(1, 100))}
    known |= {*map(Fraction, range(_LARGEST_IN_WORDS + 1) if may_count else ())}
    written = _FIGURE.finditer(_SPACED_THOUSANDS.sub("", as_typed(sentence)))
    return [found[0] for found in written if (own := figures(found[0])) and not own & known]


def _spellings(text: str) -> set[str]:
    """A space may set thousands apart, or two numbers."""
    typed = as_typed(text)
    return {typed, _SPACED_THOUSANDS.sub("", typed)}


def _readings(digits: str) -> dict[str, Fraction]:
    """By decimal sign. A sign can group thousands only in threes."""
    found = {}
    for point, group in (".,", ",."):
        whole, _, decimals = digits.partition(point)
        grouped = re.fullmatch(rf"\d+|[1-9]\d{{0,2}}(?:[{group}]\d{{2,3}})*[{group}]\d{{3}}", whole)
        if grouped and (decimals or "0").isdecimal() and len(digits) < 30:
            found[point] = Fraction(f"{whole.replace(group, '')}.{decimals or 0}")
    return found


def work_out(setup: Setup, question: str, slide: str, point: str = ".") -> Calculation | Lacking:
    """Raises ValueError, in words for the model, if it cannot be worked out.

    `point` is the student's decimal sign.
    """
    listed, text = dict[str, str](), _with_indices(setup.formula, slide)
    for name, stated in _LISTED.findall(as_typed(_with_indices(setup.values, slide))):
        # Once a name is listed, its hyphen or stop is known to be no arithmetic.
        plain = _IN_A_NAME.sub(" ", name.strip())
        text = text.replace(name.strip(), plain)
        listed[formulas.quantity(plain)] = stated.strip()
    formula = formulas.equation(_as_equation(text, listed), listed)
    known = figures(question) | figures(slide)
    constants = {abs(leaf) for leaf in formulas.leaves(formula) if isinstance(leaf, Fraction)}
    # A percentage may be written as a share.
    known |= {figure / 100 for figure in known if "%" in question + slide}
    if strange := constants - known - _UNPRINTED:
        raise ValueError(f"{formulas.written(min(strange))} is not in the slide's formula")
    # A percentage stays one beside a 100, and in a sum that is all in percentages.
    of_an_amount = any(figures(text) and "%" not in text for text in listed.values())
    is_share = of_an_amount and 100 not in constants and "%" not in setup.unit
    values = {name: _value(text, point, is_share) for name, text in listed.items()}
    # "No padding" is 0, but any other figure that nobody gave is a guess.
    given = {
        n: value for n, value in values.items() if value is not None and abs(value) in {0, *known}
    }
    used = constants | {abs(value) for value in given.values()}
    # "How much longer?" has no figure of its own, and compares two of the slides'.
    is_gap = not figures(question) and getattr(formula.parts[1], "sign", "") == "−"
    if not (len(formulas.names(formula)) > 1 or used & figures(question) or is_gap):
        raise ValueError("it has none of the student's figures")
    named = [leaf for leaf in formulas.leaves(formula) if isinstance(leaf, str) and leaf in given]
    is_reused = len(named) > len({*named}) or (constants - _UNPRINTED) & {*map(given.get, named)}
    # With no equation to copy, that is how the model makes up for a value or a rule that it lacks.
    if is_reused and "=" not in slide:
        raise ValueError("it uses one value twice")
    if any(formulas.leaves(formula).count(figure) > 2 for figure in constants - _UNPRINTED):
        raise ValueError("it repeats a figure, in place of the slide's formula")
    filled = formulas.filled(formula, _with_pi(formula, given, listed))
    assert isinstance(filled, Operation)
    # What stands alone on one side is what the formula is for.
    wanted, *others = sorted(formulas.names(filled), key=lambda n: n not in filled.parts) or [""]
    if others:
        return Lacking(formula, others)
    if not (wanted and any(isinstance(side, Operation) for side in formula.parts)):
        raise ValueError("there is nothing left to calculate")
    value: Term
    if wanted in filled.parts and formulas.leaves(filled).count(wanted) == 1:
        *steps, value = formulas.steps(filled.parts[1 - filled.parts.index(wanted)])
    else:
        steps, value = formulas.steps(filled), formulas.solved(filled)
    asked = figures(question) | {figure / 100 for figure in figures(question)}
    taken, assumed = list[Operation](), list[Operation]()
    for name in filter(given.__contains__, formulas.names(formula)):
        source = question if abs(given[name]) in asked or not given[name] else slide
        if not _states(source, given[name]):
            assumed.append(Operation("=", (name, given[name])))
        elif source is slide:
            taken.append(Operation("=", (name, given[name])))
    filled_in = [str(each.parts[0]) for each in (*taken, *assumed)]
    if taken and used & figures(question) and len(filled_in) > _MOST_FILLED_IN:
        return Lacking(formula, filled_in)
    unit = setup.unit.strip() if _is_unit(setup.unit.strip(), f"{question} {slide}") else ""
    return Calculation(formula, taken, assumed, steps, Operation("=", (wanted, value)), unit)


def _with_indices(text: str, slide: str) -> str:
    """The model flattens a slide's t_(1/2) to t1/2, which would be a division."""
    for name, index in _SUBSCRIPTED.findall(slide):
        typed = rf"\b{name}_?(?:{re.escape(index)}(?!\w)|[({{]{re.escape(index)}[)}}])"
        text = re.sub(typed, f"{name}({index})", text)
    return text


def _as_equation(formula: str, listed: dict[str, str]) -> str:
    """A slide may give a limit, or an amount that it does not name."""
    if limit := _LIMIT.fullmatch(formula):
        if figures(listed.get(formulas.quantity(limit[1]), "")):
            raise ValueError("it is a condition, and gives no value")
        return f"{'max' if limit[2][0] in '≤<' else 'min'} {limit[1]} = {limit[3]}"
    unused = next((name for name in "xyz" if name not in runs(formula)), "")
    return formula if "=" in formula else f"{unused} = {formula}"


def _with_pi(
    formula: Operation, given: dict[str, Fraction], listed: dict[str, str]
) -> dict[str, Fraction]:
    """Away from a circle's usual factors, π may be a quantity, as it is in economics."""
    values = {n: value * (_PI if _TIMES_PI.search(listed[n]) else 1) for n, value in given.items()}
    is_constant = re.search(r"(?<![\d.])[24] × (π|pi)\b|\b(π|pi) × r\b", formulas.written(formula))
    return {"π": _PI, "pi": _PI} | values if is_constant else values


def _value(text: str, point: str, percent_is_share: bool) -> Fraction | None:
    """One that could be read in two ways is left out, so that the student is asked for it."""
    if not (found := _VALUE.fullmatch(_SPACED_THOUSANDS.sub("", text))):
        return None
    sign, digits, power, percent = found.groups()
    readings = _readings(digits)
    # The model writes its figures in the student's way or in English, and does not say which.
    if not readings or (len({*readings.values()}) > 1 and point != "."):
        return None
    value = next(iter(readings.values())) * Fraction(10) ** int(power or 0)
    return (-value if sign else value) / (100 if percent and percent_is_share else 1)


def _states(text: str, value: Fraction) -> bool:
    """Whether `text` has the figure with its sign, perhaps as a percentage."""
    return any(
        bool(found[1]) == (value < 0) and {abs(value), abs(value) * 100} & figures(found[0])
        for typed in _spellings(text)
        for found in re.finditer(rf"((?<![\w)])-)?{_FIGURE.pattern}", typed)
    )


def _is_unit(unit: str, text: str) -> bool:
    """Whether `text` has it, or the words for which it is short."""
    words = runs(text)

    def is_known(part: str) -> bool:
        spelt_out = re.compile(".*".join(map(re.escape, part)))
        return part in words or (len(part) <= _ABBREVIATION and any(map(spelt_out.match, words)))

    return not figures(unit) and all(map(is_known, runs(unit))) and bool(runs(unit) or unit in text)
