"""Telling a maths topic from one that borrows its words, such as "cell division"."""

import re

FRACTION = r"fractions?|fracci[oó]n|fraç|bruch|brüche|frazion|分数|дроб"
ADD = r"\badd(?:ing|ition\w*|ieren)?\b|\bsums?\b|\bsuma[rs]?\b|adição|сложени|加"
SUBTRACT = r"subtra|tak\w+ away|\bresta[rs]?\b|soustra|вычитани|减"
MULTIPLY = r"multipl[yi]|times tables?|умножени|乘"
DIVIDE = r"\bdivi(?:d|s[iaã])|делени|除"

_WORDS = r"""
    a an the and or of to in on by for with without within up how what is are s as into from its
    using use about all intro\w* basics? simple easy fun understand\w* find\w* calculat\w+ solv\w+
    work\w* out learn\w* explor\w+ practi[cs]\w+ revi\w+ convert\w* writing naming identifying
    measuring beginners? kids children students pupils grades? graders? year class kindergarten
    lesson first second third fourth fifth sixth \d+(?:st|nd|rd|th) real.(?:life|world)
    (?:everyday|daily).life number.bonds maths? mathematics arithmetic algebra geometry statistics
    numbers? whole large digits? one two three four five ten twenty tens ones hundreds? thousands?
    tenths? hundredths? nearest multi single double steps? long short mental column written facts
    methods? rules? formulas? tables? times word problems? strategies regrouping carrying borrowing
    remainders? arrays? equal groups parts repeated sharing add adding addition sums? subtract
    subtracting subtraction tak(?:e|ing).away multiply multiplying multiplication divide dividing
    division operations order ordering compare comparing round rounding place value simplify\w*
    simplest reducing lowest terms form fractions? halves thirds quarters numerators? denominators?
    equivalent amounts? quantit\w+ sets? like unlike same different common decimals? percents?
    percentages? per.cent discounts? increase decrease change ratios? proportions? rates? unit
    probability chance dice coins area perimeter circumference volume rectangles? rectangular
    squares? triangles? right angles? angled circles? shapes? cubes? cuboids? prisms? box(?:es)?
    pythagoras pythagorean theorem hypotenuse mean median mode range averages? data linear
    quadratics? equations? functions? variables? unknowns? slopes? lines? intercept graphs?
    factoring factori[sz]ing exponents? powers indices roots? negative positive integers
    [pb][eio][md][dm]as
"""
_IN_OTHER_LANGUAGES = r"""
    el la los las le les l d de del des du da das do dos di der die den o os as e y et und i con com
    avec mit von zu à и с introducción introdução einführung números nombres zahlen rechnen
    fracci[oó]n(?:es)? fraç(?:ão|ões) frazion[ei] brüchen? bruchrechn\w+ дроб(?:и|ей) equivalentes
    équivalentes sumas? sumar restas? restar adição subtração additionner soustraction soustraire
    addieren subtrahieren subtraktion multiplica(?:r|ción|ção) multiplizieren multiplikation
    división divisão dividir dividieren сложение вычитание умножение деление porcentajes?
    pourcentages? prozent(?:e|rechnung)? decimales probabilités? ecuaci[oó]n(?:es)? équations?
    gleichung(?:en)? lineales lineare linéaires primer grado premier degré resolver résoudre lösen
    pythagore théorème satz
"""
_UNSPACED = "百分[数比]?|分数|[加减乘除]法?|方程式?|一元一次|简易|初步|认识|意义|以内|[的和与解]"
_KNOWN = re.compile(rf"\b(?:{'|'.join(f'{_WORDS} {_IN_OTHER_LANGUAGES}'.split())})\b|{_UNSPACED}")
_UNMISTAKABLE = re.compile(
    r"\b(?:add|subtract|multipl|divi|compar|simplif|round|equivalent)\w* (?:of )?"
    r"(?:fractions|decimals|integers|negative numbers)\b"
    r"|^(?:fractions|decimals|percentages|ratios)(?::| with | using | for | through )"
    r"|\bplace value|\btimes tables?\b|order of operations|hypotenuse|pythagor\S+ theorem"
)


def is_school_maths(topic: str) -> bool:
    """One unknown word in the casefolded `topic` is enough to make it another subject's."""
    return bool(_UNMISTAKABLE.search(topic)) or not any(map(str.isalpha, _KNOWN.sub("", topic)))
