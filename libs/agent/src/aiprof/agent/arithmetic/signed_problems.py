"""Problems on negative numbers."""

from random import Random

from aiprof.agent.arithmetic.expressions import as_fraction as signed
from aiprof.agent.arithmetic.problem import Problem, wrong_answers
from aiprof.documents import Mark, NumberLine


def add_negatives(random: Random, grade: int) -> Problem:
    below, rise = random.randint(2, 5), random.randint(6, 9)
    answer = rise - below
    return Problem(
        "Crossing zero",
        f"It is −{below} °C. The temperature rises by {rise} degrees. What is it now?",
        (f"Go up to zero: −{below} + {below} = 0", f"Go up the rest: {rise} − {below} = {answer}"),
        f"{answer} °C",
        wrong_answers(answer, below + rise, -below - rise, -answer, unit=" °C"),
        "ignoring the minus sign",
        visual=NumberLine(start=-6, end=8, marks=[Mark(value=-below), Mark(value=answer)]),
    )


def subtract_negatives(random: Random, grade: int) -> Problem:
    a, b = random.choice([-1, 1]) * random.randint(2, 9), random.randint(2, 9)
    asked, turned = f"{signed(a)} − (−{b})", f"{signed(a)} + {b}"
    return Problem(
        "Subtracting a negative number",
        f"What is {asked}?",
        (f"Add the opposite: {asked} = {turned}", f"Go up {b}: {turned} = {signed(a + b)}"),
        signed(a + b),
        wrong_answers(a + b, a - b, b - a, -a - b),
        "going down instead of up",
        f"{asked} = ?",
    )


def multiply_negatives(random: Random, grade: int) -> Problem:
    a, b = random.randint(2, 9), random.choice([-1, 1]) * random.randint(2, 9)
    return _with_signs("Multiplying", -a, "×", b, -a * b)


def divide_negatives(random: Random, grade: int) -> Problem:
    a, b = random.randint(2, 9), random.choice([-1, 1]) * random.randint(2, 9)
    return _with_signs("Dividing", -a * abs(b), "÷", b, a if b < 0 else -a)


def _with_signs(doing: str, first: int, symbol: str, second: int, answer: int) -> Problem:
    asked = f"{signed(first)} {symbol} {f'({signed(second)})' if second < 0 else second}"
    rule = "Like signs give a positive" if answer > 0 else "Unlike signs give a negative"
    return Problem(
        f"{doing} negative numbers",
        f"What is {asked}?",
        (
            f"Leave out the signs: {abs(first)} {symbol} {abs(second)} = {abs(answer)}",
            f"{rule}: {asked} = {signed(answer)}",
        ),
        signed(answer),
        wrong_answers(answer, -answer, first + second, first - second),
        "giving the answer the wrong sign",
        f"{asked} = ?",
    )
