"""Which problems suit a topic. "Cell division" and "volume of sound" must get none."""

import math
import re
from itertools import cycle, islice
from random import Random

from aiprof.agent.arithmetic import decimal_problems as decimals
from aiprof.agent.arithmetic import fraction_problems as parts
from aiprof.agent.arithmetic import number_problems as numbers
from aiprof.agent.arithmetic import shape_problems as shapes
from aiprof.agent.arithmetic import signed_problems as signed
from aiprof.agent.arithmetic.problem import Maker, Problem
from aiprof.agent.arithmetic.vocabulary import (
    ADD,
    DIVIDE,
    FRACTION,
    MULTIPLY,
    SUBTRACT,
    is_school_maths,
)

_UNIVERSITY = 13
_TRIES_A_PROBLEM = 20
_COMPARE = r"compar|\border(?:ing)?\b(?! of)"
_RECTANGLE = r"^(?:(?=.*(?:rectang|square))|(?!.*(?:triangle|circle|circumference)))"
_LIMIT = re.compile(r"\b(?:within|to) (\d{1,6})\b")
# The first grade's sums stay within 20, and so on.
_GRADE_WITHIN = {10: 0, 20: 1, 100: 2}

# The first family that the topic names is used, with each of its entries that the topic names.
# An entry with no words is for a topic that names none of the others.
_FAMILIES: tuple[tuple[str, tuple[tuple[str, Maker], ...]], ...] = (
    (
        r"percent|per cent|porcentaj|pourcent|prozent|百分",
        (("", parts.percent_of), ("", parts.percent_change)),
    ),
    (
        r"decimal",
        (
            (FRACTION, parts.fraction_to_decimal),
            (ADD, decimals.add_decimals),
            (SUBTRACT, decimals.subtract_decimals),
            (MULTIPLY, decimals.multiply_decimals),
            (DIVIDE, decimals.divide_decimals),
            ("round", decimals.round_decimal),
            (_COMPARE, decimals.compare_decimals),
            ("", decimals.add_decimals),
            ("", parts.fraction_to_decimal),
        ),
    ),
    (
        rf"{FRACTION}|denominator|halves",
        (
            (ADD, parts.add_fractions),
            (SUBTRACT, parts.subtract_fractions),
            (MULTIPLY, parts.multiply_fractions),
            (DIVIDE, parts.divide_fractions),
            (r"quivalen", parts.equivalent_fraction),
            (r"simplif|simplest|reduc|lowest", parts.simplify_fraction),
            (_COMPARE, parts.compare_fractions),
            (r"of (?:an? )?(?:amount|number|quantit|set)", parts.fraction_of),
            ("", parts.name_fraction),
            ("", parts.equivalent_fraction),
            ("", parts.fraction_of),
        ),
    ),
    (
        r"\bratios?\b|proportion|unit rates?",
        ((r"proportion|\brates?\b", parts.unit_rate), (r"\bratio", parts.share_in_ratio)),
    ),
    (r"probabilit", (("", parts.probability),)),
    (r"pythagor|hypotenuse", (("", shapes.hypotenuse), ("", shapes.missing_leg))),
    (r"\bangles?\b.*triangle|triangle.*\bangles?\b", (("angle", shapes.missing_angle),)),
    (
        r"\barea\b|perimeter|circumference",
        (
            (rf"{_RECTANGLE}.*area", shapes.rectangle_area),
            (rf"{_RECTANGLE}.*perimeter", shapes.rectangle_perimeter),
            (r"^(?=.*triangle).*area", shapes.triangle_area),
            (r"^(?=.*triangle).*perimeter", shapes.triangle_perimeter),
            (r"^(?=.*circ).*area", shapes.circle_area),
            (r"^(?=.*circle).*perimeter|circumference", shapes.circumference),
        ),
    ),
    (r"\bvolume", (("", shapes.box_volume),)),
    (r"quadratic", (("quadratic", numbers.quadratic_equation),)),
    (r"\bslopes?\b|linear (?:function|graph)", (("slope|linear", numbers.slope),)),
    (
        r"equation|ecuaci|équation|gleichung|\balgebra\b|方程",
        (
            (r"one.step", numbers.one_step_equation),
            ("", numbers.two_step_equation),
            ("", numbers.one_step_equation),
        ),
    ),
    (
        r"\bmean\b|median|averages?\b",
        ((r"mean|average", numbers.mean), (r"median", numbers.median)),
    ),
    (r"order of operations|[pb][eio][md][dm]as", (("", numbers.order_of_operations),)),
    (
        r"negative numbers?|integers",
        (
            (ADD, signed.add_negatives),
            (SUBTRACT, signed.subtract_negatives),
            (MULTIPLY, signed.multiply_negatives),
            (DIVIDE, signed.divide_negatives),
            ("", signed.add_negatives),
        ),
    ),
    (r"exponents?\b|\bpowers\b|indices", (("", numbers.power),)),
    (r"rounding", (("round", numbers.round_number),)),
    (r"place value", (("", numbers.place_value),)),
    (
        rf"{ADD}|{SUBTRACT}|{MULTIPLY}|{DIVIDE}|arithmetic|four operations",
        (
            (ADD, numbers.add),
            (SUBTRACT, numbers.subtract),
            (MULTIPLY, numbers.multiply),
            (rf"^(?!.*(?<!without )remainder).*(?:{DIVIDE})", numbers.divide),
            (r"(?<!without )remainder", numbers.divide_with_remainder),
            *(("", maker) for maker in (numbers.add, numbers.multiply, numbers.subtract)),
        ),
    ),
)
# A family's usual problems are the wrong kind for a topic that asks for one of these.
_SKILLS = re.compile(
    rf"{ADD}|{SUBTRACT}|{MULTIPLY}|{DIVIDE}|{_COMPARE}|round|place value|equation|negative"
    r"|order of operations|exponent|\barea\b"
)
_BEYOND_THESE = re.compile(
    r"algebraic|linear algebra|quadratic (?:formula|function|graph)|graph.* quadratic|area \d"
    r"|\bby (?:10+|ten|powers)\b"
)
_ONE_DENOMINATOR: dict[Maker, Maker] = {
    parts.add_fractions: parts.add_like_fractions,
    parts.subtract_fractions: parts.subtract_like_fractions,
}


def make_problems(topic: str, grade: str | int = 6, count: int = 1, seed: int = 0) -> list[Problem]:
    """Up to `count` different problems, or none if `topic` is not school maths that code can set.

    `grade` is "K", 1 to 12 or "university". The same arguments give the same problems.
    """
    level = int(grade) if str(grade).isdigit() else {"K": 0}.get(str(grade), _UNIVERSITY)
    makers = _makers(topic.casefold(), level) if level < _UNIVERSITY else []
    random = Random(f"{topic}{level}{seed}")
    level, largest = _size(topic.casefold(), level, makers)
    problems: dict[str, Problem] = {}
    for maker in islice(cycle(makers), count * _TRIES_A_PROBLEM):
        if len(problems) == count:
            break
        problem = maker(random, level)
        if max(map(int, re.findall(r"\d+", f"{problem.question} {problem.answer}"))) <= largest:
            problems.setdefault(problem.question, problem)
    return list(problems.values())


def _size(topic: str, level: int, makers: list[Maker]) -> tuple[int, float]:
    """The grade whose numbers the topic asks for, and the largest that it allows."""
    if (limit := _LIMIT.search(topic)) and {numbers.add, numbers.subtract} >= {*makers}:
        largest = int(limit[1])
        return min([level, *(g for most, g in _GRADE_WITHIN.items() if largest <= most)]), largest
    if re.search(r"(?:three|3).digit", topic):
        return max(level, 3), math.inf
    return min(level, 3) if "times table" in topic else level, math.inf


def _makers(topic: str, level: int) -> list[Maker]:
    if _BEYOND_THESE.search(topic) or not is_school_maths(topic):
        return []
    family, entries = next((f for f in _FAMILIES if re.search(f[0], topic)), ("", ()))
    named = [maker for words, maker in entries if words and re.search(words, topic)]
    if not named and _SKILLS.search(re.sub(family, "", topic)):
        return []
    makers = named or [maker for words, maker in entries if not words]
    unlike = re.search(r"unlike|different", topic)
    if not unlike and (level <= 4 or re.search(r"\blike\b|same", topic)):
        makers = [_ONE_DENOMINATOR.get(maker, maker) for maker in makers]
    return makers[:1] if level <= 2 and not named else makers
