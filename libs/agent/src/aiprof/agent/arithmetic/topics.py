"""Which problems suit a topic. "Cell division" and "volume of sound" must get none."""

import re
from itertools import cycle, islice
from random import Random

from aiprof.agent.arithmetic import fraction_problems as parts
from aiprof.agent.arithmetic import number_problems as numbers
from aiprof.agent.arithmetic import shape_problems as shapes
from aiprof.agent.arithmetic.problem import Maker, Problem

_UNIVERSITY = 13
_TRIES_A_PROBLEM = 20
_FRACTION = r"fraction|fracci[oó]n|fraç|bruch|brüche|frazion|分数|дроб"
_ADD = r"\badd(?:ing|ition)?\b|\bsums?\b|\bsumas?\b|加法"
_SUBTRACT = r"subtract|tak\w+ away|\brestas?\b|soustraction|减法"
_MULTIPLY = r"multipl[yi]|times tables?|乘法"
_DIVIDE = r"\bdivi(?:de|ding|si[oó]n)\b|除法"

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
            (_FRACTION, parts.fraction_to_decimal),
            (_MULTIPLY, parts.multiply_decimals),
            ("", parts.add_decimals),
            ("", parts.fraction_to_decimal),
        ),
    ),
    (
        rf"{_FRACTION}|denominator|mixed numbers|halves",
        (
            (_ADD, parts.add_fractions),
            (_SUBTRACT, parts.subtract_fractions),
            (_MULTIPLY, parts.multiply_fractions),
            (_DIVIDE, parts.divide_fractions),
            (r"equivalen", parts.equivalent_fraction),
            (r"simpl|reduc|lowest", parts.simplify_fraction),
            (r"compar|order", parts.compare_fractions),
            (r"of (?:an? )?(?:amount|number|quantit|set)", parts.fraction_of),
            ("", parts.name_fraction),
            ("", parts.equivalent_fraction),
            ("", parts.fraction_of),
        ),
    ),
    (
        r"\bratios?\b|proportion|unit rates?",
        ((r"proportion|rate\b|rates", parts.unit_rate), (r"ratio", parts.share_in_ratio)),
    ),
    (r"probabilit", (("", parts.probability),)),
    (r"pythagor|hypotenuse", (("", shapes.hypotenuse),)),
    (r"\bangles?\b.*triangle|triangle.*\bangles?\b", (("", shapes.missing_angle),)),
    (
        r"circumference|area.*circle|circle.*area",
        (("area", shapes.circle_area), ("circumference", shapes.circumference)),
    ),
    (r"area.*triangle|triangle.*area", (("", shapes.triangle_area),)),
    (
        r"\barea\b|perimeter",
        (("area", shapes.rectangle_area), ("perimeter", shapes.rectangle_perimeter)),
    ),
    (r"\bvolume", (("", shapes.box_volume),)),
    (r"quadratic", (("", numbers.quadratic_equation),)),
    (r"\bslopes?\b|linear (?:function|graph)", (("", numbers.slope),)),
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
    (r"negative numbers?|integers", (("", numbers.add_negatives),)),
    (r"exponents?\b|\bpowers\b|indices", (("", numbers.power),)),
    (r"rounding", (("", numbers.round_number),)),
    (r"place value", (("", numbers.place_value),)),
    (
        rf"{_ADD}|{_SUBTRACT}|{_MULTIPLY}|{_DIVIDE}|arithmetic|four operations",
        (
            (_ADD, numbers.add),
            (_SUBTRACT, numbers.subtract),
            (_MULTIPLY, numbers.multiply),
            (_DIVIDE, numbers.divide),
            *(("", maker) for maker in (numbers.add, numbers.multiply, numbers.subtract)),
        ),
    ),
)
# These words have other meanings, so they count only if the rest of the topic is about maths too.
_EVERYDAY = re.compile(
    r"\b(?:add|addition|adding|sums?|divi\w+|multipl\w+|area|volumes?|mean|averages?|powers|slopes?"
    r"|equations?|ratios?|proportions?|algebra|indices|fractional|integers|arithmetic)\b"
)
_PLAINLY_MATHS = re.compile(
    r"(?:\W|\d|\b(?:a|an|the|and|or|of|to|in|on|by|for|with|without|within|up|how|what|is|are|using"
    r"|intro\w*|basics?|simple|understanding|finding|calculating|solving|working|learning|practice"
    r"|maths?|mathematics|numbers?|whole|digits?|one|two|three|multi|single|double|ten|twenty|steps?"
    r"|long|short|mental|column|written|facts|tables?|times|word|problems?|strategies|regrouping"
    r"|carrying|borrowing|remainders?|arrays?|equal|groups|repeated|sharing|subtract\w*|perimeter"
    r"|rectang\w+|squares?|triangles?|circles?|circumference|shapes?|cubes?|cuboids?|prisms?|box\w*"
    r"|median|mode|range|data|linear|quadratic|variables?|unknowns?|lines?|intercept|graphs?|rates?"
    r"|unit|exponents?|roots?|negative|positive|factoring|factorising|equivalent|amounts?|like"
    r"|unlike|same|different|denominators?|fractions?|decimals?|percent\w*|mixed|operations)\b)*"
)
_BEYOND_THESE = re.compile(
    r"partial fraction|continued fraction|algebraic|linear algebra|distill|conditional|distribution"
    r"|yield|composition|dewey|bayes|identit"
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
    problems: dict[str, Problem] = {}
    for maker in islice(cycle(makers), count * _TRIES_A_PROBLEM):
        if len(problems) == count:
            break
        problem = maker(random, level)
        problems.setdefault(problem.question, problem)
    return list(problems.values())


def _makers(topic: str, level: int) -> list[Maker]:
    others = _EVERYDAY.sub("", topic)
    in_doubt = others != topic and topic.isascii() and not re.search(_FRACTION, others)
    if _BEYOND_THESE.search(topic) or (in_doubt and not _PLAINLY_MATHS.fullmatch(others)):
        return []
    entries = next((entries for words, entries in _FAMILIES if re.search(words, topic)), ())
    named = [maker for words, maker in entries if words and re.search(words, topic)]
    makers = named or [maker for words, maker in entries if not words]
    unlike = re.search(r"unlike|different", topic)
    if not unlike and (level <= 4 or re.search(r"\blike\b|same", topic)):
        makers = [_ONE_DENOMINATOR.get(maker, maker) for maker in makers]
    return makers[:1] if level <= 2 and not named else makers
