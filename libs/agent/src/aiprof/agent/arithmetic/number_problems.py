"""Problems on whole numbers, equations and averages."""

from random import Random

from aiprof.agent.arithmetic.expressions import as_fraction as signed
from aiprof.agent.arithmetic.problem import Problem, wrong_answers
from aiprof.documents import Mark, NumberLine

_THINGS = ("apples", "shells", "stickers", "marbles", "books")
_LAST_GRADE_TO_COUNT_ON = 1


def _line(start: int, end: int, *values: int, step: int = 1) -> NumberLine:
    return NumberLine(start=start, end=end, step=step, marks=[Mark(value=v) for v in values])


def _counted(first: int, last: int) -> str:
    step = 1 if last >= first else -1
    return ", ".join(signed(n) for n in range(first, last + step, step))


def add(random: Random, grade: int) -> Problem:
    things = random.choice(_THINGS)
    if grade <= _LAST_GRADE_TO_COUNT_ON:
        a, b = random.randint(2 + grade, 6 + 7 * grade), random.randint(1 + grade, 4)
        steps = [f"Start at: {a}", f"Count on {b}: {_counted(a + 1, a + b)}"]
        slip, mistake = a + b - 1, "counting the starting number as the first step"
    else:
        most = 4 if grade == 2 else 45
        a, b = (10 * random.randint(1, most) + random.randint(5, 9) for _ in range(2))
        tens, ones = a - a % 10 + b - b % 10, a % 10 + b % 10
        steps = [
            f"Add the ones: {a % 10} + {b % 10} = {ones}",
            f"Add the rest: {a - a % 10} + {b - b % 10} = {tens}",
            f"Put them together: {tens} + {ones} = {a + b}",
        ]
        slip, mistake = a + b - 10, "forgetting to carry the ten"
    return Problem(
        "Adding",
        f"You have {a} {things}. You get {b} more. How many do you have now?",
        tuple(steps),
        str(a + b),
        wrong_answers(a + b, slip, abs(a - b), a + b + 1),
        mistake,
        f"{a} + {b} = ?",
        _line(0, 10 + 10 * grade, a, a + b) if grade <= _LAST_GRADE_TO_COUNT_ON else None,
    )


def subtract(random: Random, grade: int) -> Problem:
    things = random.choice(_THINGS)
    if grade <= _LAST_GRADE_TO_COUNT_ON:
        a = random.randint(3 + 2 * grade, 10 + 8 * grade)
        b = random.randint(1 + grade, min(4, a - 1))
        steps = [f"Start at: {a}", f"Count back {b}: {_counted(a - 1, a - b)}"]
        slip, mistake = a - b + 1, "counting the starting number as the first step"
    else:
        scale = 1 if grade == 2 else 10
        a = 10 * random.randint(5 * scale, 9 * scale) + random.randint(1, 4)
        tens, ones = 10 * random.randint(1, 3 * scale), random.randint(5, 9)
        b = tens + ones
        steps = [
            f"Take away {tens} first: {a} − {tens} = {a - tens}",
            f"Take away the ones: {a - tens} − {ones} = {a - b}",
            f"Check by adding: {a - b} + {b} = {a}",
        ]
        slip = a - a % 10 - tens + ones - a % 10
        mistake = "taking the smaller digit from the larger one in the ones column"
    return Problem(
        "Subtracting",
        f"You have {a} {things}. You give away {b}. How many are left?",
        tuple(steps),
        str(a - b),
        wrong_answers(a - b, slip, a + b, a - b - 1),
        mistake,
        f"{a} − {b} = ?",
        _line(0, 10 + 10 * grade, a - b, a) if grade <= _LAST_GRADE_TO_COUNT_ON else None,
    )


def multiply(random: Random, grade: int) -> Problem:
    a, small = random.randint(3, 6), grade <= 3
    if small:
        b = random.randint(3, 9)
        steps = [
            f"Add {a} equal groups: {' + '.join([str(b)] * a)} = {a * b}",
            f"Write it the short way: {a} × {b} = {a * b}",
        ]
        slip, mistake = a + b, "adding the two numbers"
    else:
        tens, ones = 10 * random.randint(1, 7), random.randint(3, 9)
        b = tens + ones
        steps = [
            f"Multiply the tens: {a} × {tens} = {a * tens}",
            f"Multiply the ones: {a} × {ones} = {a * ones}",
            f"Add the two parts: {a * tens} + {a * ones} = {a * b}",
        ]
        slip, mistake = a * tens + ones, "multiplying the tens but not the ones"
    return Problem(
        "Multiplying",
        f"There are {a} boxes with {b} {random.choice(_THINGS)} in each. How many in all?",
        tuple(steps),
        str(a * b),
        wrong_answers(a * b, slip, a * b - b, a * b + a),
        mistake,
        f"{a} × {b} = ?",
        _line(0, (a + 1) * b, a * b, step=b) if small else None,
    )


def divide(random: Random, grade: int) -> Problem:
    groups, ones = random.randint(3, 6), random.randint(2, 9)
    tens = 0 if grade <= 3 else 10 * random.randint(1, 3)
    each = tens + ones
    total = groups * each
    split = [
        f"Share the easy part: {groups * tens} ÷ {groups} = {tens}",
        f"Share what is left: {groups * ones} ÷ {groups} = {ones}",
        f"Add the two parts: {tens} + {ones} = {each}",
    ]
    recall = [
        f"Use a times table fact: {groups} × {each} = {total}",
        f"Turn it around: {total} ÷ {groups} = {each}",
    ]
    return Problem(
        "Dividing",
        f"{groups} friends share {total} {random.choice(_THINGS)} equally. How many does each get?",
        tuple(split if tens else recall),
        str(each),
        wrong_answers(each, total - groups, each + 1, each - 1),
        "subtracting instead of sharing",
        f"{total} ÷ {groups} = ?",
        None if tens else _line(0, total, total, step=each),
    )


def divide_with_remainder(random: Random, grade: int) -> Problem:
    groups, each = random.randint(3, 9), random.randint(3, 9 if grade <= 3 else 30)
    left = random.randint(1, groups - 1)
    total, answer = groups * each + left, f"{each} remainder {left}"
    return Problem(
        "Dividing with a remainder",
        f"Divide {total} by {groups}, and give the remainder.",
        (
            f"Find how many {groups}s fit: {groups} × {each} = {total - left}",
            f"See what is left: {total} − {total - left} = {left}",
        ),
        answer,
        wrong_answers(
            answer, f"{each - 1} remainder {left + groups}", f"{each + 1} remainder {left}", each
        ),
        "stopping while another group still fits",
    )


def round_number(random: Random, grade: int) -> Problem:
    unit = 10 if grade <= 3 else 100
    low = unit * random.randint(2, 8)
    number = low + random.choice([n for n in range(1, unit) if n != unit // 2])
    answer, other = sorted((low, low + unit), key=lambda end: abs(end - number))
    return Problem(
        "Rounding",
        f"Round {number} to the nearest {unit}.",
        (
            f"Find the {unit}s on each side: {low} and {low + unit}",
            f"Compare with halfway: {number} {'<' if answer == low else '>'} {low + unit // 2}",
        ),
        str(answer),
        wrong_answers(answer, other, low - unit, low + 2 * unit),
        "rounding the wrong way",
        visual=_line(low, low + unit, number, step=unit // 10),
    )


def place_value(random: Random, grade: int) -> Problem:
    digits = random.sample(range(1, 10), min(max(grade + 1, 2), 4))
    parts = [digit * 10**power for power, digit in enumerate(digits)][::-1]
    position = random.randrange(len(parts) - 1)
    digit, answer = digits[::-1][position], parts[position]
    return Problem(
        "Place value",
        f"What is the value of the digit {digit} in {sum(parts)}?",
        (
            f"Split the number by place: {' + '.join(map(str, parts))} = {sum(parts)}",
            f"Pick the part that starts with {digit}: {answer}",
        ),
        str(answer),
        wrong_answers(answer, *(digit * 10**power for power in range(4))),
        "giving the digit without its place",
    )


def order_of_operations(random: Random, grade: int) -> Problem:
    a, b, c = random.sample(range(2, 10), 3)
    return Problem(
        "Order of operations",
        f"What is {a} + {b} × {c}?",
        (f"Multiply first: {b} × {c} = {b * c}", f"Then add: {a} + {b * c} = {a + b * c}"),
        str(a + b * c),
        wrong_answers(a + b * c, (a + b) * c, a + b + c, a * b + c),
        "working from left to right",
        f"{a} + {b} × {c} = ?",
    )


def power(random: Random, grade: int) -> Problem:
    exponent, raised, largest = random.choice([(2, "²", 15), (3, "³", 10), (4, "⁴", 5)])
    base = random.randint(3, largest)
    answer = base**exponent
    return Problem(
        "Working out a power",
        f"What is {base}{raised}?",
        (
            f"Write it out: {base}{raised} = {' × '.join([str(base)] * exponent)}",
            f"Multiply in turn: {answer // base} × {base} = {answer}",
        ),
        str(answer),
        wrong_answers(answer, base * exponent, answer // base, base + exponent),
        "multiplying the base by the exponent",
        f"{base}{raised} = ?",
    )


def one_step_equation(random: Random, grade: int) -> Problem:
    x, b = random.randint(3, 15), random.randint(2, 12)
    return Problem(
        "A one-step equation",
        f"Solve x + {b} = {x + b}.",
        (f"Subtract {b} from both sides: x = {x + b} − {b}", f"Check: {x} + {b} = {x + b}"),
        f"x = {x}",
        tuple(f"x = {n}" for n in wrong_answers(x, x + 2 * b, x + b, x - 1)),
        f"adding {b} instead of subtracting it",
        f"x + {b} = {x + b}, x = ?",
    )


def two_step_equation(random: Random, grade: int) -> Problem:
    x, a = random.randint(2, 9), random.randint(2, 5)
    b = a * random.randint(1, 4)
    total = a * x + b
    return Problem(
        "A two-step equation",
        f"Solve {a}x + {b} = {total}.",
        (
            f"Subtract {b} from both sides: {a}x = {a * x}",
            f"Divide both sides by {a}: x = {x}",
            f"Check: {a} × {x} + {b} = {total}",
        ),
        f"x = {x}",
        tuple(f"x = {n}" for n in wrong_answers(x, (total + b) // a, a * x, total // a)),
        f"adding {b} instead of subtracting it",
        f"{a}x + {b} = {total}, x = ?",
    )


def quadratic_equation(random: Random, grade: int) -> Problem:
    p, q = sorted(random.sample(range(2, 8), 2))
    equation = f"x² − {p + q}x + {p * q} = 0"
    pairs = ((p, q), (-p, -q), (p, -q), (p + q, p * q))
    answer, *wrong = (f"x = {signed(m)}, x = {signed(n)}" for m, n in pairs)
    return Problem(
        "Solving by factoring",
        f"Solve {equation}.",
        (
            f"Find two numbers with product {p * q} and sum −{p + q}: −{p}, −{q}",
            f"Factor: (x − {p})(x − {q}) = 0",
            f"Set each factor to zero: x − {p} = 0, x − {q} = 0",
        ),
        answer,
        tuple(wrong),
        "reading the roots from the brackets without changing their signs",
        f"{equation}, x = ?",
    )


def slope(random: Random, grade: int) -> Problem:
    x, y, run, rate = (random.randint(*ends) for ends in ((1, 4), (1, 6), (2, 4), (2, 5)))
    rise = run * rate
    return Problem(
        "Finding a slope",
        f"What is the slope of the line through ({x}, {y}) and ({x + run}, {y + rise})?",
        (
            f"Find the rise: {y + rise} − {y} = {rise}",
            f"Find the run: {x + run} − {x} = {run}",
            f"Divide the rise by the run: {rise} ÷ {run} = {rate}",
        ),
        str(rate),
        wrong_answers(rate, f"1/{rate}", -rate, rise),
        "dividing the run by the rise",
    )


def mean(random: Random, grade: int) -> Problem:
    answer = random.randint(6, 14)
    gaps = random.choice([(-4, -1, 2, 3), (-3, -2, 1, 4), (-5, 1, 2, 2), (-3, -1, -1, 5)])
    values = [answer + gap for gap in random.sample(gaps, 4)]
    return Problem(
        "Finding the mean",
        f"What is the mean of {', '.join(map(str, values))}?",
        (
            f"Add the values: {' + '.join(map(str, values))} = {sum(values)}",
            f"Divide by how many there are: {sum(values)} ÷ 4 = {answer}",
        ),
        str(answer),
        wrong_answers(answer, sum(values), max(values) - min(values), max(values)),
        "adding the values and forgetting to divide",
        visual=_line(answer - 6, answer + 6, *sorted(set(values))),
    )


def median(random: Random, grade: int) -> Problem:
    ordered = sorted(random.sample(range(1, 20), 5))
    values = [ordered[n] for n in (3, 0, 4, 2, 1)]
    return Problem(
        "Finding the median",
        f"What is the median of {', '.join(map(str, values))}?",
        (
            f"Put the values in order: {', '.join(map(str, ordered))}",
            f"Take the middle one: {ordered[2]}",
        ),
        str(ordered[2]),
        wrong_answers(ordered[2], values[2], ordered[1], ordered[3]),
        "taking the middle value without sorting first",
        visual=_line(0, 20, *ordered),
    )
