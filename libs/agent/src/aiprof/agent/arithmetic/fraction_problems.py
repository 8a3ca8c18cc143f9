"""Problems on fractions, decimals, percentages and ratios."""

import math
from fractions import Fraction
from random import Random

from aiprof.agent.arithmetic.expressions import as_decimal
from aiprof.agent.arithmetic.problem import Problem, wrong_answers
from aiprof.documents import Bar, FractionBars, Mark, NumberLine, Table

_Pair = tuple[int, int]


def _proper(random: Random, *denominators: int) -> _Pair:
    bottom = random.choice(denominators)
    return random.choice([n for n in range(1, bottom) if math.gcd(n, bottom) == 1]), bottom


def _bars(*pairs: _Pair) -> FractionBars:
    return FractionBars(bars=[Bar(numerator=top, denominator=bottom) for top, bottom in pairs])


def _simplified(top: int, bottom: int) -> tuple[str, ...]:
    value = Fraction(top, bottom)
    return (f"Simplify: {top}/{bottom} = {value}",) if value.denominator != bottom else ()


def name_fraction(random: Random, grade: int) -> Problem:
    top, bottom = _proper(random, 3, 4, *((5, 6, 8) if grade > 2 else ()))
    food = random.choice(["pizza", "cake", "pie", "melon"])
    return Problem(
        "Naming a fraction",
        f"A {food} is cut into {bottom} equal parts. You eat {top}. What fraction do you eat?",
        (
            f"Count all the equal parts: {bottom}",
            f"Count the parts you eat: {top}",
            f"Put your parts over all the parts: {top}/{bottom}",
        ),
        f"{top}/{bottom}",
        wrong_answers(
            f"{top}/{bottom}",
            f"{bottom}/{top}",
            f"{bottom - top}/{bottom}",
            f"{top}/{bottom + top}",
        ),
        "writing the number of all the parts on top",
        visual=_bars((top, bottom)),
    )


def equivalent_fraction(random: Random, grade: int) -> Problem:
    (top, bottom), scale = _proper(random, 3, 4, 5), random.randint(2, 4)
    new_top, new_bottom = top * scale, bottom * scale
    answer = f"{new_top}/{new_bottom}"
    added = top + new_bottom - bottom
    return Problem(
        "Equivalent fractions",
        f"Write {top}/{bottom} as a fraction with the denominator {new_bottom}.",
        (
            f"See how the denominator grows: {bottom} × {scale} = {new_bottom}",
            f"Do the same to the numerator: {top} × {scale} = {new_top}",
        ),
        answer,
        wrong_answers(answer, *(f"{n}/{new_bottom}" for n in (added, top, new_top + 1, scale))),
        "adding the same number to the top and the bottom instead of multiplying",
        f"{top}/{bottom} = ?/{new_bottom}",
        _bars((top, bottom), (new_top, new_bottom)),
    )


def simplify_fraction(random: Random, grade: int) -> Problem:
    (top, bottom), scale = _proper(random, 3, 4, 5, 6), random.randint(2, 4)
    big_top, big_bottom = top * scale, bottom * scale
    return Problem(
        "Simplifying a fraction",
        f"Write {big_top}/{big_bottom} in its simplest form.",
        (
            f"Find the greatest common factor of {big_top} and {big_bottom}: {scale}",
            f"Divide the numerator: {big_top} ÷ {scale} = {top}",
            f"Divide the denominator: {big_bottom} ÷ {scale} = {bottom}",
        ),
        f"{top}/{bottom}",
        wrong_answers(f"{top}/{bottom}", f"{top}/{big_bottom}", f"{big_top}/{bottom}"),
        "dividing the numerator but not the denominator",
        visual=_bars((big_top, big_bottom), (top, bottom)),
    )


def compare_fractions(random: Random, grade: int) -> Problem:
    small, large = sorted(random.sample([3, 4, 5, 6, 8], 2))
    top = random.randint(1, small - 1)
    return Problem(
        "Comparing fractions",
        f"Which is greater, {top}/{large} or {top}/{small}?",
        (
            f"Look at the numerators: both are {top}",
            f"Fewer parts in the whole means bigger parts: 1/{small} > 1/{large}",
        ),
        f"{top}/{small}",
        (f"{top}/{large}", "They are equal", "You cannot tell"),
        "thinking that a bigger denominator makes a bigger fraction",
        visual=_bars((top, large), (top, small)),
    )


def add_like_fractions(random: Random, grade: int) -> Problem:
    return _combine(*_two_fractions(random, like=True), 1)


def add_fractions(random: Random, grade: int) -> Problem:
    return _combine(*_two_fractions(random, like=False), 1)


def subtract_like_fractions(random: Random, grade: int) -> Problem:
    return _combine(*_two_fractions(random, like=True), -1)


def subtract_fractions(random: Random, grade: int) -> Problem:
    return _combine(*_two_fractions(random, like=False), -1)


def _two_fractions(random: Random, *, like: bool) -> tuple[_Pair, _Pair]:
    """The greater one first, and together less than a whole."""
    unlike = [(2, 3), (2, 5), (2, 6), (2, 8), (3, 4), (3, 6), (3, 9), (4, 6), (4, 8), (5, 10)]
    while True:
        bottoms = [random.choice([5, 7, 8, 9, 10])] * 2 if like else random.choice(unlike)
        first, second = (_proper(random, n) for n in random.sample(bottoms, 2))
        if Fraction(*second) < Fraction(*first) < 1 - Fraction(*second):
            return first, second


def _combine(first: _Pair, second: _Pair, sign: int) -> Problem:
    (a, b), (c, d) = first, second
    symbol, verb = ("+", "Add") if sign > 0 else ("−", "Subtract")
    common = math.lcm(b, d)
    left, right = a * common // b, c * common // d
    top = left + sign * right
    renamed = [f"{n}/{m} = {n * common // m}/{common}" for n, m in (first, second) if m != common]
    start = [f"Find a common denominator: {common}", f"Rename: {', '.join(renamed)}"]
    if sign > 0:
        slip, mistake = f"{a + c}/{b + d}", "adding the denominators as well as the numerators"
    else:
        slip, mistake = f"{top}/{2 * common}", "adding the denominators instead of keeping them"
    sum_ = f"{a}/{b} {symbol} {c}/{d}"
    return Problem(
        f"{verb}ing fractions",
        f"What is {sum_}?",
        (
            *(start if renamed else [f"The parts are the same size, so keep the denominator: {b}"]),
            f"{verb} the numerators: {left}/{common} {symbol} {right}/{common} = {top}/{common}",
            *_simplified(top, common),
        ),
        str(Fraction(top, common)),
        wrong_answers(
            Fraction(top, common), slip, f"{left - sign * right}/{common}", f"{a * c}/{b * d}"
        ),
        mistake,
        f"{sum_} = ?",
        _bars((left, common), (right, common), (top, common)),
    )


def multiply_fractions(random: Random, grade: int) -> Problem:
    (a, b), (c, d) = _proper(random, 2, 3, 4), _proper(random, 3, 5, 6)
    answer = Fraction(a * c, b * d)
    return Problem(
        "Multiplying fractions",
        f"What is {a}/{b} × {c}/{d}?",
        (
            f"Multiply the numerators: {a} × {c} = {a * c}",
            f"Multiply the denominators: {b} × {d} = {b * d}",
            *_simplified(a * c, b * d),
        ),
        str(answer),
        wrong_answers(answer, Fraction(a * d, b * c), f"{a + c}/{b + d}", f"{a * c}/{b + d}"),
        "multiplying crosswise",
        f"{a}/{b} × {c}/{d} = ?",
        _bars((c, d), (a * c, b * d)),
    )


def divide_fractions(random: Random, grade: int) -> Problem:
    (a, b), (c, d) = _proper(random, 2, 3, 4), _proper(random, 5, 6, 8)
    answer = Fraction(a * d, b * c)
    return Problem(
        "Dividing fractions",
        f"What is {a}/{b} ÷ {c}/{d}?",
        (
            f"Flip the second fraction: {c}/{d} → {d}/{c}",
            f"Multiply: {a}/{b} × {d}/{c} = {a * d}/{b * c}",
            *_simplified(a * d, b * c),
        ),
        str(answer),
        wrong_answers(answer, Fraction(a * c, b * d), 1 / answer, Fraction(b * d, a * c)),
        "multiplying without flipping the second fraction",
        f"{a}/{b} ÷ {c}/{d} = ?",
    )


def fraction_of(random: Random, grade: int) -> Problem:
    (top, bottom), share = _proper(random, 3, 4, 5), random.randint(3, 9)
    top = max(top, bottom - top)
    total, answer = bottom * share, top * share
    return Problem(
        "A fraction of an amount",
        f"There are {total} beads, and {top}/{bottom} of them are red. How many are red?",
        (
            f"Find one part: {total} ÷ {bottom} = {share}",
            f"Take {top} parts: {share} × {top} = {answer}",
        ),
        str(answer),
        wrong_answers(answer, share, total - top, total * top),
        "finding one part and stopping there",
        f"{top}/{bottom} × {total} = ?",
        _bars((top, bottom)),
    )


def fraction_to_decimal(random: Random, grade: int) -> Problem:
    top, bottom = _proper(random, 4, 5, 20)
    hundredths, answer = top * 100 // bottom, as_decimal(Fraction(top, bottom))
    return Problem(
        "From a fraction to a decimal",
        f"Write {top}/{bottom} as a decimal.",
        (
            f"Make hundredths: {top}/{bottom} = {hundredths}/100",
            f"Use place value: {hundredths}/100 = {answer}",
        ),
        answer,
        wrong_answers(answer, f"{top}.{bottom}", f"0.{top}{bottom}", f"0.{top}"),
        "reading the fraction bar as a decimal point",
        visual=NumberLine(end=1, step=0.1, marks=[Mark(value=top / bottom)]),
    )


def percent_of(random: Random, grade: int) -> Problem:
    percent, tenth = random.choice([20, 30, 40, 60, 70]), random.choice([3, 4, 6, 8, 12, 15])
    total, answer = 10 * tenth, tenth * percent // 10
    return Problem(
        "A percentage of an amount",
        f"What is {percent}% of {total}?",
        (
            f"Find 10%: {total} ÷ 10 = {tenth}",
            f"Scale up to {percent}%: {tenth} × {percent // 10} = {answer}",
        ),
        str(answer),
        wrong_answers(answer, tenth, total - answer, answer * 10),
        "finding 10% and stopping there",
        f"{percent}% × {total} = ?",
        FractionBars(bars=[Bar(numerator=percent // 10, denominator=10, label=f"{percent}%")]),
    )


def percent_change(random: Random, grade: int) -> Problem:
    percent, price = random.choice([10, 20, 25]), random.choice([40, 60, 80, 120, 200])
    cut = price * percent // 100
    return Problem(
        "A percentage discount",
        f"A coat costs {price} dollars. It is {percent}% off in a sale. What is the new price?",
        (
            f"Find the discount: {percent}% × {price} = {cut}",
            f"Take it off the price: {price} − {cut} = {price - cut}",
        ),
        f"{price - cut} dollars",
        wrong_answers(price - cut, cut, price - percent, price + cut, unit=" dollars"),
        "giving the discount instead of the new price",
    )


def share_in_ratio(random: Random, grade: int) -> Problem:
    (a, b), share = _proper(random, 3, 4, 5), random.randint(3, 9)
    total = (a + b) * share
    return Problem(
        "Sharing in a ratio",
        f"Share {total} counters in the ratio {a}:{b}. How big is the larger share?",
        (
            f"Count the parts: {a} + {b} = {a + b}",
            f"Find one part: {total} ÷ {a + b} = {share}",
            f"Take {b} parts: {share} × {b} = {share * b}",
        ),
        str(share * b),
        wrong_answers(share * b, share, share * a, total - b),
        "finding one part and stopping there",
        visual=_bars((a, a + b), (b, a + b)),
    )


def unit_rate(random: Random, grade: int) -> Problem:
    (few, many), each = sorted(random.sample(range(2, 10), 2)), random.randint(3, 8)
    rows = [[str(count), str(count * each)] for count in (1, few, many)]
    return Problem(
        "Using a unit rate",
        f"{few} tickets cost {few * each} dollars. What do {many} tickets cost?",
        (
            f"Find the cost of one: {few * each} ÷ {few} = {each}",
            f"Multiply by {many}: {each} × {many} = {many * each}",
        ),
        f"{many * each} dollars",
        wrong_answers(
            many * each, few * each + many - few, few * each * many, each, unit=" dollars"
        ),
        "adding the difference instead of multiplying",
        visual=Table(header=["Tickets", "Cost in dollars"], rows=rows),
    )


def probability(random: Random, grade: int) -> Problem:
    red, blue = random.sample(range(2, 8), 2)
    answer = Fraction(red, red + blue)
    return Problem(
        "Finding a probability",
        f"A bag holds {red} red and {blue} blue balls. What is the probability of picking red?",
        (
            f"Count all the outcomes: {red} + {blue} = {red + blue}",
            f"Put the red ones over the total: {red}/{red + blue}",
            *_simplified(red, red + blue),
        ),
        str(answer),
        wrong_answers(answer, Fraction(red, blue), 1 - answer, Fraction(1, red + blue)),
        "comparing red with blue instead of with the total",
        visual=_bars((red, red + blue)),
    )
