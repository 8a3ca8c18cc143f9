"""Problems on decimals."""

from fractions import Fraction
from random import Random

from aiprof.agent.arithmetic.expressions import as_decimal
from aiprof.agent.arithmetic.problem import Problem, wrong_answers


def _not_round(random: Random, least: int, most: int) -> int:
    return random.choice([n for n in range(least, most) if n % 10])


def _hundredths(*counts: int) -> list[str]:
    return [as_decimal(Fraction(count, 100)) for count in counts]


def add_decimals(random: Random, grade: int) -> Problem:
    a, b = _not_round(random, 11, 60), _not_round(random, 111, 400)
    total = 10 * a + b
    first, second, answer, *slips = _hundredths(10 * a, b, total, a + b, total + 10, total - 100)
    return Problem(
        "Adding decimals",
        f"What is {first} + {second}?",
        (
            f"Give both the same number of places: {first} → {first}0",
            f"Line up the points and add: {first}0 + {second} = {answer}",
        ),
        answer,
        wrong_answers(answer, *slips),
        "lining up the last digits instead of the decimal points",
        f"{first} + {second} = ?",
    )


def subtract_decimals(random: Random, grade: int) -> Problem:
    a, b = 10 * _not_round(random, 51, 99), _not_round(random, 111, 400)
    first, second, answer, *slips = _hundredths(a, b, a - b, a - b + 2 * (b % 10), a + b)
    return Problem(
        "Subtracting decimals",
        f"What is {first} − {second}?",
        (
            f"Give both the same number of places: {first} → {first}0",
            f"Line up the points and subtract: {first}0 − {second} = {answer}",
        ),
        answer,
        wrong_answers(answer, *slips),
        "bringing the last digit down instead of subtracting it",
        f"{first} − {second} = ?",
    )


def multiply_decimals(random: Random, grade: int) -> Problem:
    a, b = _not_round(random, 11, 40), random.randint(2, 9)
    first, second = as_decimal(Fraction(a, 10)), as_decimal(Fraction(b, 10))
    answer, *slips = (as_decimal(Fraction(a * b, n)) for n in (100, 10, 1000, 1))
    return Problem(
        "Multiplying decimals",
        f"What is {first} × {second}?",
        (
            f"Leave out the points: {a} × {b} = {a * b}",
            f"Put back two decimal places: {a * b} ÷ 100 = {answer}",
        ),
        answer,
        wrong_answers(answer, *slips),
        "keeping one decimal place, as in addition",
        f"{first} × {second} = ?",
    )


def divide_decimals(random: Random, grade: int) -> Problem:
    tenths, answer = random.randint(2, 9), random.choice([3, 4, 6, 7, 8, 9, 12])
    whole = tenths * answer
    first, second, *slips = _hundredths(10 * whole, 10 * tenths, 10 * answer, 1000 * answer, answer)
    return Problem(
        "Dividing decimals",
        f"What is {first} ÷ {second}?",
        (
            f"Multiply both by 10: {first} × 10 = {whole}, {second} × 10 = {tenths}",
            f"Divide the whole numbers: {whole} ÷ {tenths} = {answer}",
        ),
        str(answer),
        wrong_answers(answer, *slips),
        "moving the point in the second number only",
        f"{first} ÷ {second} = ?",
    )


def round_decimal(random: Random, grade: int) -> Problem:
    low, last = (
        10 * random.choice([n for n in range(11, 99) if 0 < n % 10 < 9]),
        random.randint(1, 9),
    )
    near, far = (low + 10, low) if last >= 5 else (low, low + 10)
    number, answer, *slips = _hundredths(low + last, near, far, low - low % 100, low - 10)
    return Problem(
        "Rounding decimals",
        f"Round {number} to the nearest tenth.",
        (
            f"Look at the hundredths digit: {last}",
            f"{'Five or more rounds up' if last >= 5 else 'Less than five rounds down'}: {answer}",
        ),
        answer,
        wrong_answers(answer, *slips),
        "rounding the wrong way",
    )


def compare_decimals(random: Random, grade: int) -> Problem:
    whole, tenths = random.randint(0, 5), random.randint(4, 9)
    larger, smaller = f"{whole}.{tenths}", f"{whole}.{_not_round(random, 11, 10 * tenths)}"
    return Problem(
        "Comparing decimals",
        f"Which is greater, {' or '.join(random.sample([larger, smaller], 2))}?",
        (
            f"Give both the same number of places: {larger} → {larger}0",
            f"Compare from the left: {larger}0 > {smaller}",
        ),
        larger,
        (smaller, "They are equal", "You cannot tell"),
        "thinking that more digits make a greater number",
    )
