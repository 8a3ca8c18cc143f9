"""Problems on lengths, areas, volumes and angles."""

from fractions import Fraction
from random import Random

from aiprof.agent.arithmetic.expressions import as_decimal
from aiprof.agent.arithmetic.problem import Problem, wrong_answers

_TRIPLES = [
    (scale * a, scale * b, scale * c)
    for a, b, c in ((3, 4, 5), (5, 12, 13), (8, 15, 17), (7, 24, 25), (20, 21, 29))
    for scale in range(1, 1 + 60 // c)
]


def _sides(random: Random) -> tuple[int, int]:
    """A length and a width whose area and perimeter are different numbers."""
    return random.randint(7, 12), random.randint(3, 6)


def rectangle_area(random: Random, grade: int) -> Problem:
    long, wide = _sides(random)
    return Problem(
        "The area of a rectangle",
        f"A garden is a rectangle {long} m long and {wide} m wide. What is its area?",
        ("Use the rule: area = length × width", f"Multiply: {long} × {wide} = {long * wide}"),
        f"{long * wide} m²",
        wrong_answers(long * wide, 2 * (long + wide), long + wide, 2 * long * wide, unit=" m²"),
        "adding up the sides, which gives the perimeter",
    )


def rectangle_perimeter(random: Random, grade: int) -> Problem:
    long, wide = _sides(random)
    answer = 2 * (long + wide)
    return Problem(
        "The perimeter of a rectangle",
        f"A rug is a rectangle {long} m long and {wide} m wide. What is its perimeter?",
        (
            f"Add one length and one width: {long} + {wide} = {long + wide}",
            f"Double it to go all the way around: 2 × {long + wide} = {answer}",
        ),
        f"{answer} m",
        wrong_answers(answer, long + wide, long * wide, 2 * long + wide, unit=" m"),
        "adding only two of the four sides",
    )


def triangle_area(random: Random, grade: int) -> Problem:
    base, height = 2 * random.randint(3, 7), random.randint(3, 9)
    answer = base * height // 2
    return Problem(
        "The area of a triangle",
        f"A triangle has a base of {base} cm and a height of {height} cm. What is its area?",
        (
            f"Multiply the base by the height: {base} × {height} = {2 * answer}",
            f"Halve it: {2 * answer} ÷ 2 = {answer}",
        ),
        f"{answer} cm²",
        wrong_answers(answer, 2 * answer, base + height, 2 * (base + height), unit=" cm²"),
        "forgetting to halve",
    )


def triangle_perimeter(random: Random, grade: int) -> Problem:
    a, b, c = sorted(random.sample(range(6, 13), 3))
    return Problem(
        "The perimeter of a triangle",
        f"A triangle has sides of {a} cm, {b} cm and {c} cm. What is its perimeter?",
        (f"Add two sides: {a} + {b} = {a + b}", f"Add the third: {a + b} + {c} = {a + b + c}"),
        f"{a + b + c} cm",
        wrong_answers(a + b + c, a + b, a * b, 2 * (a + b + c), unit=" cm"),
        "adding only two of the three sides",
    )


def circle_area(random: Random, grade: int) -> Problem:
    radius = random.randint(3, 20)
    answer, *slips = _times_pi(radius**2, 2 * radius, radius, 4 * radius**2)
    return Problem(
        "The area of a circle",
        f"A circle has a radius of {radius} cm. What is its area? Use 3.14 for π.",
        (
            f"Square the radius: {radius} × {radius} = {radius**2}",
            f"Multiply by π: 3.14 × {radius**2} = {answer}",
        ),
        f"{answer} cm²",
        wrong_answers(answer, *slips, unit=" cm²"),
        "doubling the radius instead of squaring it",
    )


def circumference(random: Random, grade: int) -> Problem:
    radius = random.randint(3, 20)
    answer, *slips = _times_pi(2 * radius, radius, radius**2, 4 * radius)
    return Problem(
        "The circumference of a circle",
        f"A circle has a radius of {radius} cm. What is its circumference? Use 3.14 for π.",
        (
            f"Find the diameter: 2 × {radius} = {2 * radius}",
            f"Multiply by π: 3.14 × {2 * radius} = {answer}",
        ),
        f"{answer} cm",
        wrong_answers(answer, *slips, unit=" cm"),
        "using the radius in place of the diameter",
    )


def _times_pi(*numbers: int) -> list[str]:
    return [as_decimal(Fraction(314, 100) * number) for number in numbers]


def box_volume(random: Random, grade: int) -> Problem:
    (long, wide), high = _sides(random), random.randint(2, 5)
    base = long * wide
    return Problem(
        "The volume of a box",
        f"A box is {long} cm long, {wide} cm wide and {high} cm high. What is its volume?",
        (
            f"Find the area of the base: {long} × {wide} = {base}",
            f"Multiply by the height: {base} × {high} = {base * high}",
        ),
        f"{base * high} cm³",
        wrong_answers(base * high, long + wide + high, base, base + high, unit=" cm³"),
        "adding the three lengths",
    )


def hypotenuse(random: Random, grade: int) -> Problem:
    a, b, c = random.choice(_TRIPLES)
    return Problem(
        "Finding the hypotenuse",
        f"A right triangle has legs of {a} cm and {b} cm. How long is its hypotenuse?",
        (
            f"Square the legs: {a}² = {a * a}, {b}² = {b * b}",
            f"Add the squares: {a * a} + {b * b} = {c * c}",
            f"Take the square root: √{c * c} = {c}",
        ),
        f"{c} cm",
        wrong_answers(c, a + b, c * c, a * b, unit=" cm"),
        "adding the legs without squaring them",
    )


def missing_leg(random: Random, grade: int) -> Problem:
    a, b, c = random.choice(_TRIPLES)
    return Problem(
        "Finding a leg",
        f"A right triangle has a hypotenuse of {c} cm and a leg of {a} cm. Find the other leg.",
        (
            f"Square the sides you know: {c}² = {c * c}, {a}² = {a * a}",
            f"Subtract the squares: {c * c} − {a * a} = {b * b}",
            f"Take the square root: √{b * b} = {b}",
        ),
        f"{b} cm",
        wrong_answers(b, c - a, b * b, c + a, unit=" cm"),
        "subtracting the sides without squaring them",
    )


def missing_angle(random: Random, grade: int) -> Problem:
    a, b = random.sample(range(30, 85, 5), 2)
    answer = 180 - a - b
    return Problem(
        "Angles in a triangle",
        f"Two angles of a triangle are {a}° and {b}°. What is the third angle?",
        (
            f"Add the angles you know: {a} + {b} = {a + b}",
            f"Subtract from 180: 180 − {a + b} = {answer}",
        ),
        f"{answer}°",
        wrong_answers(answer, 360 - a - b, a + b, 180 - a, unit="°"),
        "using 360° instead of 180°",
    )
