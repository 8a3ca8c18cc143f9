from fractions import Fraction

import pytest

from aiprof.agent.arithmetic import check_sums, evaluate, make_problems


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("2 + 3 × 4", 14),
        ("1/2 ÷ 1/4", 2),
        ("1 1/2 + ½", 2),
        ("2½ x 2", 5),
        ("0.1 + 0.2", Fraction(3, 10)),
        ("25% of 80", 20),
        ("1,200 − 200", 1000),
        (r"$\frac{3}{4} \times \frac{2}{3}$", Fraction(1, 2)),
        ("-3² + √16", -5),
        ("2(3 + 4)", 14),
        ("12 divided by 4 plus 1", 4),
    ],
)
def test_values(expression, value):
    assert evaluate(expression) == value


@pytest.mark.parametrize(
    "text",
    ["", "1/0", "2x + 1", "3 cm", "9^9^9^9", "√2", "√-4", "(" * 900, "9" * 900, "print(1)", "1 2"],
)
def test_what_is_not_small_exact_arithmetic_has_no_value(text):
    assert evaluate(text) is None


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("So 7 × 8 = 54.", "So 7 × 8 = 56."),
        ("1/2 + 1/3 = 2/5", "1/2 + 1/3 = 5/6"),
        ("1/2 + 1/4 = 2/4 + 1/4 = 3/8, see.", "1/2 + 1/4 = 2/4 + 1/4 = 3/4, see."),
        ("25% of 80 is 25.", "25% of 80 is 20."),
        ("Area = 5 cm × 3 cm = 16 cm².", "Area = 5 cm × 3 cm = 15 cm²."),
        ("3 apples plus 4 apples equals 8 apples", "3 apples plus 4 apples equals 7 apples"),
        ("It costs $2.50 + $1.20 = $3.60.", "It costs $2.50 + $1.20 = $3.70."),
        (
            r"$\frac{1}{2} + \frac{1}{4} = \frac{2}{6}$",
            r"$\frac{1}{2} + \frac{1}{4} = \frac{3}{4}$",
        ),
        ("1/2 = 3/4", "1/2 = 2/4"),
        ("3/4 = 70%", "3/4 = 75%"),
        ("Add them (2 + 2 = 5) now. 3² + 4² = 24", "Add them (2 + 2 = 4) now. 3² + 4² = 25"),
        ("- 0.5 + 0.25 = 0.30", "- 0.5 + 0.25 = 0.75"),
    ],
)
def test_wrong_results_are_corrected(wrong, right):
    checked = check_sums(wrong)
    assert checked.text == right
    assert checked.corrections
    assert check_sums(right).checked == checked.checked
    assert not check_sums(right).corrections


@pytest.mark.parametrize(
    "text",
    [
        "2x + 3 = 7",
        "x + 3 + 2 = 9",
        "x - 3 + 2 = 9",
        "2 + 3 = 5x",
        "1 m = 100 cm",
        "2 m + 50 cm = 2.5 m",
        "1/2 hour = 30 minutes",
        "1/4 = 2 slices",
        "7 ÷ 2 = 3 remainder 1",
        "1/3 = 0.33 and 2/3 = 67%",
        "3/4 × 100 = 75%",
        "1/2 + 1/3 = 2/5 is a common mistake.",
        "Is 2 + 2 = 5?",
        "In binary, 1 + 1 = 10.",
        "1,5 + 2 = 3,5",
        "3 + 4 is 2 more than 5.",
        "1914-1918 is 4 years.",
        "2 + 3 = 5 × 4 = 20",
        "300 × 10 = 3 thousand",
        "80 - 25% = 60",
        "Half of 6 + 2 = 5",
        "2H2 + O2 = 2H2O",
        "1 + " * 5000,
    ],
)
def test_what_may_be_right_is_left_alone(text):
    assert check_sums(text).text == text


MATHS = [
    "fractions",
    "Adding and subtracting fractions with unlike denominators",
    "multiplying and dividing fractions",
    "comparing and simplifying fractions",
    "decimals",
    "multiplying decimals",
    "percentages",
    "ratios and proportions",
    "probability",
    "The Pythagorean theorem",
    "angles in a triangle",
    "area and circumference of circles",
    "area of triangles",
    "area and perimeter",
    "volume of cuboids",
    "quadratic equations",
    "slope of a line",
    "solving linear equations",
    "mean, median and mode",
    "order of operations",
    "negative numbers",
    "exponents",
    "rounding",
    "place value",
    "addition and subtraction within 20",
    "multiplication and long division",
]


@pytest.mark.parametrize("topic", MATHS)
def test_problems_are_sound(topic):
    for grade in ("K", 1, 2, 3, 4, 6, 9):
        problems = make_problems(topic, grade, 12)
        assert len({problem.question for problem in problems}) == len(problems) >= 5
        for problem in problems:
            assert not check_sums("\n".join(problem.steps)).corrections
            choices = [problem.answer, *problem.distractors]
            assert len({evaluate(choice) or choice for choice in choices}) == 4
            if (value := evaluate(problem.symbols.removesuffix(" = ?"))) is not None:
                assert evaluate(problem.answer) == value


@pytest.mark.parametrize(
    "topic",
    [
        "cell division",
        "balancing chemical equations",
        "the Bay Area",
        "separation of powers",
        "fractional distillation",
        "What does democracy mean?",
        "differential equations",
        "vector addition",
        "linear algebra",
        "photosynthesis",
    ],
)
def test_other_subjects_get_no_problems(topic):
    assert make_problems(topic, 8) == []


def test_problems_fit_the_grade_and_can_do_without_words():
    young, older = (make_problems("adding fractions", grade)[0] for grade in (3, 6))
    assert "same size" in young.steps[0]
    assert "common denominator" in older.steps[0]
    bare = older.without_words()
    assert not any(character.isalpha() for character in "".join([bare.question, *bare.steps]))
