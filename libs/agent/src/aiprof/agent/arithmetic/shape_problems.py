"""Problems on lengths, areas, volumes and angles."""

from fractions import Fraction
from random import Random

from aiprof.agent.arithmetic.expressions import as_decimal
from aiprof.agent.arithmetic.problem import Problem, wrong_answers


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


def circle_area(random: Random, grade: int) -> Problem:
    radius = random.randint(3, 10)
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
    radius = random.randint(3, 10)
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
    a, b, c = random.choice([(3, 4, 5), (6, 8, 10), (5, 12, 13), (9, 12, 15), (8, 15, 17)])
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
