import pytest

from aiprof.agent.arithmetic.formulas import equation, is_rounded, written
from aiprof.agent.professor.answering.working import Setup, new_figures, work_out

SLIDE = (
    "Each beat pumps 70 ml. Prices change by 3% less 0.5 times u. A side of 4 or 9, or 64. x = y"
)


def worked(formula, values, question="", unit=""):
    return work_out(Setup(formula=formula, values=values, unit=unit), question, SLIDE)


@pytest.mark.parametrize(
    ("formula", "values", "lines"),
    [
        ("V = 70r", "r = 90", ["70 × 90", "V = 6300"]),
        ("a = heart rate * 70", "heart rate = 1.5", ["1.5 × 70", "a = 105"]),
        (
            "s = ⌊(n − k) / 2⌋ + 1",
            "n = 9, k = 4",
            ["⌊(9 − 4) ÷ 2⌋ + 1", "⌊5 ÷ 2⌋ + 1", "⌊2.5⌋ + 1", "2 + 1", "s = 3"],
        ),
        ("c = 3 - 0.5 * u", "c = 0", ["0 = 3 − 0.5 × u", "u = 6"]),
        ("r = 90 / t", "r = 4", ["4 = 90 ÷ t", "t = 22.5"]),
        ("y = 4 - x^2", "x = -3", ["4 − (−3)^2", "4 − 9", "y = −5"]),
        ("y = 9 + -1 * x", "x = 3", ["9 + (−1 × 3)", "9 + (−3)", "y = 6"]),
        ("y = 9 - (4 - x)", "x = 3", ["9 − (4 − 3)", "9 − 1", "y = 8"]),
        ("v = 4 lambda", "lambda = 9", ["4 × 9", "v = 36"]),
        ("y = (x + 1)(x - 1)", "x = 4", ["(4 + 1) × (4 − 1)", "5 × 3", "y = 15"]),
        ("y = µ * x₁²", "µ = −4; x₁ = 3", ["−4 × 3^2", "−4 × 9", "y = −36"]),
        ("y = 9e1 * x", "x = 0,5", ["90 × 0.5", "y = 45"]),
        ("Δt ≤ (2/ω)", "ω = 4", ["2 ÷ 4", "max Δt = 0.5"]),
        ("m >= 70 * r", "r = 4, m = ?", ["70 × 4", "min m = 280"]),
        ("y = half-life * 70", "half-life = 4", ["4 × 70", "y = 280"]),
        ("y = 70 * conc. / 2", "conc. = 4", ["70 × 4 ÷ 2", "280 ÷ 2", "y = 140"]),
        ("x * 70", "x = 4", ["4 × 70", "y = 280"]),
        ("sqrt(a) = s", "a = 9", ["√(9)", "s = 3"]),
    ],
)
def test_the_working_is_shown_a_step_at_a_time(formula, values, lines):
    found = worked(formula, values, "At 90, or 1,5?")
    assert [written(line) for line in (*found.steps, found.result)] == lines


def test_a_comma_does_not_cut_a_value_short():
    setup = Setup(formula="I = P * r", values="P = 1,500, r = 3", unit="")
    assert written(work_out(setup, "1,500 for 1 year?", SLIDE).result) == "I = 4500"
    assert work_out(setup, "1,500 für 1 Jahr?", SLIDE, ",").names == ["P"]


def test_the_student_is_not_asked_for_the_result():
    assert worked("a + b = total", "a = 4").names == ["b"]


def test_a_rounded_result_is_known_to_be_and_a_small_one_keeps_its_digits():
    result = worked("y = x / 70^3", "x = 1", "1?").result
    assert (written(result), is_rounded(result)) == ("y = 0.000002915", True)


@pytest.mark.parametrize(
    ("unit", "kept"), [("ml", "ml"), ("%", "%"), ("ml/bt", "ml/bt"), ("bananas", ""), ("5 ml", "")]
)
def test_a_unit_is_the_slides_or_the_students(unit, kept):
    assert worked("V = 70 * r", "r = 4", unit=unit).unit == kept


@pytest.mark.parametrize(
    "formula",
    [
        "V = 75 * r",
        "V = r / 0",
        "V = r^64^64",
        "V = (r^64)^64",
        "V = sqrt(-r)",
        "V = r",
        "r ≤ 70 / V",
        "V * r ≤ 70",
        "V = r + 9 + 0 * 9 + 9",
        "r = V * V",
        "V = __import__('os').getpid()",
        "V = r.real",
        "V = [r] * 9",
        "V = " + "r + " * 60 + "r",
    ],
)
def test_what_is_not_the_slides_arithmetic_is_refused(formula):
    with pytest.raises(ValueError):
        worked(formula, "r = 4")


def test_the_board_gets_latex():
    latex = written(equation("top_speed = floor(d / t) * x^2"), latex=True)
    assert latex == r"\text{top speed} = \left\lfloor \frac{d}{t} \right\rfloor \times x^{2}"


@pytest.mark.parametrize(
    ("formula", "values", "question", "result"),
    [
        ("F = m * a", "m = 200 kg, a = 3 m/s²", "200 kg at 3 m/s²?", "F = 600"),
        ("I = P * r", "P = $1,500, r = 4%", "$1,500 at 4%?", "I = 60"),
        ("I = P * r / 100", "P = 500, r = 4%", "500 at 4%?", "I = 20"),
        ("c = 3 - 0.5 * u", "u = 4%", "At 4%?", "c = 1"),
        ("E = h * f", "h = 6.6e-34, f = 5 * 10^35", "6.6 × 10⁻³⁴ and 5e35?", "E = 330"),
        ("A = P(1 + r)^n", "P = 100, r = 0.005, n = 60", "100 at 0.5%, 60 times?", "A = 134.885"),
        ("p(t+1) = p(t) - 0.5 * u", "p(t) = 7, u = 2", "From 7, with 2?", "p(t+1) = 6"),
        ("u¹ = u⁰ - 0.5 * t² * u⁰", "u⁰ = 3, t = 0.2", "From 3, after 0.2?", "u1 = 2.94"),
        ("E(t) = (1/2)(u′)² + w²u²", "u = 2, u' = 4, w = 3", "2, 4 and 3?", "E(t) = 44"),
        ("P = 2π / ω", "ω = 8π", "If ω = 8π?", "P = 0.25"),
        ("A = π * r^2", "r = 10", "A radius of 10?", "A = 314.1593"),
        ("π = 3 - 0.5 * u", "u = 4", "At 4?", "π = 1"),
    ],
)
def test_values_and_formulas_are_read_as_people_write_them(formula, values, question, result):
    assert written(worked(formula, values, question).result) == result


def test_a_function_that_we_lack_is_no_product():
    with pytest.raises(ValueError):
        worked("y = log(x)", "x = 4", "4?")


@pytest.mark.parametrize("value", ["1/2", "3 or 4", "1.500"])
def test_a_value_in_doubt_is_asked_for(value):
    setup = Setup(formula="y = a * b", values=f"a = {value}, b = 4", unit="")
    assert work_out(setup, f"{value} und 4?", SLIDE, ",").names == ["a"]


@pytest.mark.parametrize(
    ("values", "question", "assumed"),
    [
        ("a = 5, b = 0", "With 5?", ["b = 0"]),
        ("a = 5, b = 0", "With 5 and 0?", []),
        ("a = 5, b = -7", "With 5 and a fall of 7?", ["b = −7"]),
        ("a = 5, b = 7", "With 5 and −7?", ["b = 7"]),
        ("a = 5, b = -7", "With 5 and −7?", []),
    ],
)
def test_a_zero_or_a_sign_that_nobody_wrote_is_an_assumption(values, question, assumed):
    assert [*map(written, worked("y = a + b", values, question).assumed)] == assumed


def test_the_slides_own_example_does_not_complete_a_students_sum():
    setup = Setup(formula="v = a * b * c * d", values="a = 5, b = 4, c = 9, d = 64", unit="")
    assert work_out(setup, "Mine has an a of 5.", SLIDE).names == ["b", "c", "d"]
    assert len(work_out(setup, "Mine has an a of 5 and a b of 4.", SLIDE).taken) == 2


@pytest.mark.parametrize(
    ("sentence", "new"),
    [
        ("From 1438 to 1532 is 93 years.", ["93"]),
        ("It is 1150 or 1,150 or 1 150 degrees.", []),
        ("There are 2 of them, and 0.25 is left.", []),
        ("It is 2.5 times as hot.", ["2.5"]),
    ],
)
def test_a_figure_that_the_source_lacks_is_new(sentence, new):
    assert new_figures(sentence, "In 1438 and 1532, both were at 1 150 °C, less 25%.") == new


@pytest.mark.parametrize(
    ("formula", "values"),
    [("days = 240 / speed", "speed = 240"), ("days = (way - day) / day", "way = 720, day = 240")],
)
def test_a_formula_that_no_slide_prints_uses_each_value_once(formula, values):
    setup = Setup(formula=formula, values=values, unit="")
    with pytest.raises(ValueError, match="twice"):
        work_out(setup, "How long for 720 km?", "Runners cover 240 km a day.")


def test_a_figure_that_is_listed_and_already_put_in_is_used_once():
    setup = Setup(formula="cost = 30 * n", values="price = 30, n = 14", unit="")
    assert written(work_out(setup, "For 14?", "Each costs 30.").result) == "cost = 420"


def test_two_of_the_slides_figures_are_compared_for_a_question_that_has_none():
    assert written(worked("gap = 64 - 9", "", "How much longer is it?").result) == "gap = 55"
    with pytest.raises(ValueError):
        worked("gap = 64 - 9", "", "How much longer is my side of 5?")


@pytest.mark.parametrize("hot", ["1150", "1 150", "1\u202f150 °C"])
def test_thousands_may_be_set_apart_by_a_space(hot):
    setup = Setup(formula="d = a - b", values=f"a = {hot}, b = 800", unit="")
    sum = work_out(setup, "De combien ?", "Elle sort à 1 150 °C, et l'autre à 800 °C.", ",")
    assert (written(sum.result), sum.assumed) == ("d = 350", [])


@pytest.mark.parametrize("name", ["t_(1/2)", "t1/2", "t_{1/2}"])
def test_a_subscript_is_no_division(name):
    setup = Setup(formula=f"{name} = 0.693 * V / CL", values="V = 80, CL = 4", unit="")
    sum = work_out(setup, "With 80 L and 4 L/h?", "t_(1/2) = (0.693 × V)/(CL)")
    assert written(sum.result) == "t(1/2) = 13.86"
