import random
import re
import wave

import pytest

from aiprof.app.cli import main
from aiprof.documents import to_speech

SAID = r"""
Take $\frac{5}{6}$ or $2\frac{1}{4}$. | Take five sixths or two and one quarter.
$y_j^3 = \sqrt[3]{27}$ | y sub j cubed equals the cube root of twenty-seven
$\frac{x+1}{2}$ | x plus one, all over two
$(x-y)^2$ | x minus y, all squared
$\sum_{k=1}^{n} k$ | the sum from k equals one to n of k
$\lim_{x \to 0} \sin x$ | the limit as x goes to zero of sine of x
$\frac{dy}{dx} = 2m$ | d y by d x equals two m
$3\,\text{km/h}$ at $45^\circ$ | three kilometres per hour at forty-five degrees
$\bar{x} \le \mu$ | x bar is less than or equal to mu
$\frac{1$ and \beta | one and beta
$F = 10$ N at $2\ m/s^2$ | F equals ten newtons at two metres per second squared
a $5 bill or $\$6$ | a five dollar bill or six dollars
A is the root of $a$ | A-is the root of, a
π(t+1) - π(t) = 3% | pi of t plus one, minus pi of t equals three percent
M × V = P × Y | M times V equals P times Y
E = mc² | E equals m c squared
a² + b² | a-squared plus b squared
y = 2m - 1 | y equals two m minus one
7 - 3 = 4 | seven minus three equals four
x = a long list | x equals a long list
the x-axis - a line | the x-axis, a line
-4 and 1,200,000 and 0.05 | minus four and one million two hundred thousand and zero point zero five
In 1905, 1500 people | In nineteen oh-five, one thousand five hundred people
1914–1918 and 10-20% | nineteen fourteen to nineteen eighteen and ten to twenty percent
the 1960s and '80s | the nineteen sixties and eighties
the 22nd, on 2024-03-01 | the twenty-second, on March first, twenty twenty-four
at 9:05 pm, a ratio of 1:10 | at nine oh five P M, a ratio of one to ten
2/3, ¾ and 1 1/2 | two thirds, three quarters and one and a half
$1, $3.05 and £0.50 | one dollar, three dollars and five cents and fifty pence
$2.5bn or €5-€9 | two point five billion dollars or five to nine euros
1 kg, 2 m² and 3 g/cm³ | one kilogram, two square metres and three grams per cubic centimetre
-5 °C at 50 Hz | minus five degrees Celsius at fifty hertz
3 × 10⁸ m/s | three times ten to the eighth metres per second
CH4 + O₂ → CO₂ | C H four plus O two leads to C O two
KCl and H⁺ | K C L and H plus
Prof. Wu, i.e. Fig. 3, etc. | Professor Wu, that is Figure three, et cetera.
See https://www.example.org/notes?id=4. | See example dot org slash notes.
np.linalg.solve and snake_case | N P dot linalg dot solve and snake case
Run `i += 1` or `$HOME` | Run i plus equals one or dollar Home
WHY THE US HAS A HIGH GDP | Why the U S has a high G D P
NAIRU and the OECD | Nairu and the O E C D
LET US SEE WHO IT IS | Let us see who it is
The WHO says DNA is in mRNA | The W H O says D N A-is in M R N A
## **Great** _work_ 🎉👍🏽 | Great work
Read [the notes](https://example.org/a_(b)) <b>now</b> | Read the notes now
"""


@pytest.mark.parametrize(("text", "words"), [row.split(" | ") for row in SAID.strip().splitlines()])
def test_text_is_put_into_words(text, words):
    assert to_speech(text) == words


@pytest.mark.parametrize(
    "text",
    ["I am a well-known teacher, aren't I? Yes: it's so.", "A cat sat. No. In March we met Zoë."],
)
def test_plain_prose_is_unchanged(text):
    assert to_speech(text) == text


def test_lists_and_tables_get_pauses():
    text = "# Fruit\n- Apples\n- Pears\n\n| Kind | Cost |\n|---|---|\n| Fig | low |"
    assert to_speech(text) == "Fruit. Apples. Pears. Kind, Cost. Fig, low"


@pytest.mark.parametrize("text", ["", "🎉", "---", "** **", "..."])
def test_nothing_to_say(text):
    assert to_speech(text) == ""


def test_other_languages_lose_markup_and_keep_numbers():
    assert to_speech(r"**Preis**: 3,5 % von $x^2$ 🎉", "de") == "Preis: 3,5 % von x²"
    assert to_speech("3", "en-GB") == "three"


def test_no_jumble_of_markup_is_read_aloud():
    pieces = r"$ $$ \frac \sqrt \sum \left( { } ^ _ ** ` # [ ] ( ) < & | / - . , : % ² ₂ ½ ° π"
    pieces = [*pieces.split(), " ", " ", "\n", "x", "a", "0", "12", "1999", "km", "CO", "9" * 40]
    choose = random.Random(0)
    for _ in range(1500):
        text = "".join(choose.choices(pieces, k=choose.randint(1, 12)))
        assert not re.search(r"[^A-Za-z ,.;:'-]", to_speech(text)), text


def test_say_prints_the_words_and_writes_audio(tmp_path, capsys):
    path = tmp_path / "said.wav"
    assert main(["say", "It is $x^2$.", "-o", str(path), "--mock"]) == 0
    assert capsys.readouterr().out == "It is x squared.\n"
    with wave.open(str(path)) as audio:
        assert audio.getnframes() > 0


def test_say_loads_no_model_without_an_output(monkeypatch, capsys):
    monkeypatch.delattr("aiprof.inference.Models.speech")
    assert main(["say", "2 kg"]) == 0
    assert capsys.readouterr().out == "two kilograms\n"


@pytest.mark.parametrize(
    ("arguments", "cause"), [([" "], "nothing to say"), (["Hi", "-o", "said.mp3"], ".wav")]
)
def test_say_refuses_bad_input(arguments, cause, capsys):
    assert main(["say", *arguments]) == 2
    assert cause in capsys.readouterr().err
