import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest

from aiprof.agent.arithmetic import check_sums
from aiprof.agent.arithmetic.expressions import evaluate
from aiprof.agent.arithmetic.topics import make_problems
from aiprof.agent.lesson import review
from aiprof.documents import Outline, Slide


def arithmetic_warnings(problem, question, answer):
    """The numbers of the slides that are warned of: 1 is the example and 2 the check."""
    slides = [
        Slide(title="Work", kind="example", bullets=problem.steps, takeaway=f"Answer: {answer}"),
        Slide(title="Try", kind="check", bullets=[question], speaker_note=f"Answers:\n1. {answer}"),
    ]
    found = review(Outline(title="Sums", slides=slides)).findings
    return [f.slide for f in found if (f.check, f.level) == ("arithmetic", "warning")]


def test_an_edit_that_parts_an_answer_from_its_sum_is_warned_of():
    problem = make_problems("addition", 3)[0]
    assert arithmetic_warnings(problem, "What is 12 + 9?", problem.answer) == [2]
    assert arithmetic_warnings(problem, "5000 + 4999 = ?", "9999") == [1]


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
        ("So 6 × 7 is 43, and 2 + 2 = 4.", "So 6 × 7 is 42, and 2 + 2 = 4."),
        ("Say: 3 - 5 = 2", "Say: 3 - 5 = −2"),
        ("We get 6 × 7 = 43 seeds.", "We get 6 × 7 = 42 seeds."),
        ("1/2 of 10 is 6.", "1/2 of 10 is 5."),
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
        "The common denominator for 1/2 + 1/3 is 6.",
        "The LCD for 1/2 + 1/3 = 6.",
        "5² is 5 multiplied by itself.",
        "10³ is 1 followed by 3 zeros.",
        "10^6 is 1 with 6 zeros.",
        "4 + 4 + 4 is 3 fours.",
        "3 + 4 is 3 and 4 more.",
        "The last digit in 7 × 8 is 6.",
        "3 of 4 is 75%.",
        "3 of 8 = 3/8",
        "17 ÷ 5 = 3, and 2 are left over.",
        "17 ÷ 5 = 3. Two are left.",
        "7 ÷ 2 = 3 and 1/2",
        "2 × 500 = 1 kg",
        "3 × 20 = 1 hour",
        "4 × 25 = $1",
        "2 × 8 = 10 miles",
        "3 + 3 = 3 pairs",
        "9 ÷ 2 = 5 buses",
        "1914–1918 = 4 years",
        "1914 – 1918 = 4",
        "25 × 40 = 1\u00a0000",
        "1\u202f200 + 5 = 1205",
        "500 + 500 = 1.000",
        "Sam says 1/2 + 1/3 = 2/5. Is he right?",
        "1/2 + 1/3 = 2/5. That is wrong.",
        "Many pupils write 1/2 + 1/3 = 2/5.",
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
    "division with remainders",
    "subtracting, dividing, rounding and comparing decimals",
    "subtracting, multiplying and dividing integers",
    "perimeter of triangles and circles",
]


@pytest.mark.parametrize("topic", MATHS)
def test_problems_are_sound(topic):
    for grade in ("K", 1, 2, 3, 4, 6, 9):
        problems = make_problems(topic, grade, 12)
        assert len({problem.question for problem in problems}) == len(problems) >= 5
        for problem in problems:
            assert not check_sums("\n".join(problem.steps)).corrections
            assert not arithmetic_warnings(problem, problem.question, problem.answer)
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
        "Refraction of light",
        "Diffraction",
        "Crude oil and its fractions",
        "Der Vulkanausbruch",
        "Electrical grounding",
        "Surrounding environment",
        "Proportional representation",
        "Subtractive colour mixing",
        "Median nerve",
        "Binary to decimal",
        "La división celular",
        "Ecuaciones químicas",
        "化学方程式",
        "Newton’s equations of motion",
    ],
)
def test_other_subjects_get_no_problems(topic):
    assert make_problems(topic, 8) == []


@pytest.mark.parametrize(
    ("topic", "name"),
    [
        ("Dividing decimals", "Dividing decimals"),
        ("Subtracting decimals", "Subtracting decimals"),
        ("Rounding decimals", "Rounding decimals"),
        ("Comparing decimals", "Comparing decimals"),
        ("Multiplying integers", "Multiplying negative numbers"),
        ("Subtracting negative numbers", "Subtracting a negative number"),
        ("Perimeter of a triangle", "The perimeter of a triangle"),
        ("Perimeter of a circle", "The circumference of a circle"),
        ("Area of a circle", "The area of a circle"),
        ("Sum of the angles in a triangle", "Angles in a triangle"),
        ("Addition for kids", "Adding"),
        ("Multiplication of whole numbers for grade 4", "Multiplying"),
        ("Adding fractions with pizza", "Adding fractions"),
        ("Suma de fracciones", "Adding fractions"),
        ("Brüche addieren", "Adding fractions"),
        ("分数的加法", "Adding fractions"),
        ("Ecuaciones de primer grado", "A two-step equation"),
        ("Simple equations with fractions", None),
        ("Ordering negative numbers", None),
        ("Decimal place value", None),
        ("Area of a trapezoid", None),
        ("The quadratic formula", None),
    ],
)
def test_a_topic_gets_its_own_kind_of_problem_or_none(topic, name):
    assert next((problem.name for problem in make_problems(topic, 6)), None) == name


@pytest.mark.parametrize("limit", [5, 10, 20, 100])
def test_sums_stay_within_the_topics_limit(limit):
    problems = make_problems(f"Addition and subtraction within {limit}", 3, 8)
    numbers = re.findall(r"\d+", " ".join(f"{p.question} {p.answer}" for p in problems))
    assert len(problems) == 8
    assert limit // 2 < max(map(int, numbers)) <= limit


def test_decimals_are_rounded_and_compared_rightly():
    for problem in make_problems("rounding and comparing decimals", 5, 60):
        shown = [Decimal(number) for number in re.findall(r"\d\.\d+", problem.question)]
        right = max(shown) if shown[1:] else shown[0].quantize(Decimal("0.1"), ROUND_HALF_UP)
        assert Decimal(problem.answer) == right


def test_problems_fit_the_grade_and_can_do_without_words():
    young, older = (make_problems("adding fractions", grade)[0] for grade in (3, 6))
    assert "same size" in young.steps[0]
    assert "common denominator" in older.steps[0]
    bare = older.without_words()
    assert not any(character.isalpha() for character in "".join([bare.question, *bare.steps]))
