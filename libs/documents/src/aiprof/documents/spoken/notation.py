"""Maths and chemistry written with ordinary characters."""

import re
import unicodedata

from aiprof.documents.maths.source import FULL_SIZE
from aiprof.documents.spoken.capitals import LETTER_A, is_pronounceable
from aiprof.documents.spoken.numbers import number
from aiprof.documents.spoken.quantities import is_equation
from aiprof.documents.spoken.signs import FUNCTIONS, GREEK, SIGNS, greek, power

_ELEMENT = (
    "(?:A[glru]|B[aer]?|C[adloru]?|Fe?|H[eg]?|I|K|Li|M[gn]|N[aei]?|O|P[bt]?|S[in]?|Ti|U|Zn)"
    "(?![a-z])"
)
_FORMULA = re.compile(
    rf"(?<![^\W\d])(?:(?:{_ELEMENT}|\((?:{_ELEMENT}[\d₀-₉]?){{1,6}}\)(?=[\d₀-₉]))[\d₀-₉]{{0,2}}){{1,12}}"
    r"(?P<charge>[²³]?[⁺⁻](?![⁰¹²³⁴-⁹]))?(?!\w)"
)
_TYPED_SIGNS = {
    "<=>": "⇔", "<->": "↔", "-->": "→", "->": "→", "==>": "⇒", "=>": "⇒", "<-": "←",
    "<=": "≤", ">=": "≥", "!=": "≠", "==": "=", ":=": "=", "+/-": "±", "<<": "≪", ">>": "≫",
}  # fmt: skip
_TYPED = re.compile("|".join(re.escape(sign) + r"(?!\d)" * (sign == "<-") for sign in _TYPED_SIGNS))
_LETTER = rf"(?<![^\W\d])(?<!['’])[A-Za-z{GREEK}]"
_VALUE_END = rf"(?:[\d)%²³₀-₉]|{_LETTER})"
_VALUE_START = rf"(?:[\d(√{GREEK}]|\.\d|(?![aAI] [a-z]{{2}})[A-Za-z](?![A-Za-z'’]))"
_OPERATOR = "[=+−×÷<>≤≥≠≈^²³/*]"
_PRODUCT = re.compile(r"(?<![A-Za-z])[A-Za-z]{2,3}(?![A-Za-z])")
_SHORT_WORDS = re.compile(
    "(?i)an|as|at|be|by|do|go|he|if|in|is|it|me|my|no|of|on|or|so|to|up|us|we|pi|mu|ln"
)


def say_chemistry(text: str) -> str:
    return _FORMULA.sub(_formula, text)


def _formula(match: re.Match[str]) -> str:
    formula = match[0].removesuffix(match["charge"] or "")
    symbols = re.findall("[A-Z][a-z]?", formula)
    counted = re.search(r"[\d₀-₉]", formula)
    # NaCl is a formula, but CO and In need a count or a charge to be one.
    mixed = len(symbols) > 1 and not formula.isupper()
    if not (counted or mixed or match["charge"]):
        return match[0]
    pieces = re.findall(r"[A-Z]|\d+", formula.translate(FULL_SIZE).upper())
    charge = (match["charge"] or "").translate(FULL_SIZE)
    pieces += [{"+": "plus", "-": "minus"}.get(sign, sign) for sign in charge]
    words = " ".join(number(piece) if piece.isdigit() else piece for piece in pieces)
    return " " * match.string[: match.start()][-1:].isdigit() + words


def say_notation(text: str) -> str:
    text = _TYPED.sub(lambda match: _TYPED_SIGNS[match[0]], text)
    text = re.sub(r"(?<=[a-z]{2})\(s\)", "s", text)
    text = re.sub(r"(?<=\S)\s*\*\*\s*(?=\d)", "^", text)
    text = _say_operators(text)
    text = _PRODUCT.sub(_product, text)
    text = re.sub(
        rf"(?<![A-Za-z])a(?= ?{_OPERATOR}|[_₀-₉])|(?:(?<={_OPERATOR})|(?<=\d))a\b", LETTER_A, text
    )
    text = re.sub(rf"(?<={_OPERATOR} )a\b(?! [a-z]{{3}})", LETTER_A, text)
    return _say_brackets(_say_scripts(text))


def _say_operators(text: str) -> str:
    text = re.sub(rf"({_VALUE_END})( ?)[-–]( ?)(?={_VALUE_START})", _minus, text)
    text = re.sub(r"(?<=\S) [-–] (?=\S)", lambda m: " − " if is_equation(m) else m[0], text)
    text = re.sub(rf"(?<![\w)%-])[-–](?=[$£€]?\.?\d|[a-z{GREEK}](?![A-Za-z]))", "−", text)
    text = re.sub(r"(?<=[\w)])\*(?=[\w(])|(?<=\S) \* (?=\S)|(?<=\d) ?x ?(?=\d)", " × ", text)
    text = re.sub(rf"({_LETTER})\*", r"\1 star", text)
    text = re.sub(rf"({_LETTER})['’](?=\(| ?=)", r"\1′", text)
    text = re.sub(rf"((?<!\w)(?:\d+|n))!(?= ?{_OPERATOR})", r"\1 factorial", text)
    text = re.sub(r"(?<![\w|])\|(?=\S)([^|]{1,20})(?<=\S)\|", r"the absolute value of \1", text)
    text = re.sub(r"[~∼≈] ?(?=[$£€]?\d)", _about, text)
    text = re.sub(r"(?<=\s)·(?= [A-Za-z]{3})", ",", text)
    return re.sub(r"(?<!\d)/|/(?!\d)", _slash, text)


def _minus(match: re.Match[str]) -> str:
    left, right = match[1], match.string[match.end()]
    spaced = match[2] and match[3]
    subtracts = spaced or is_equation(match) or (left.islower() and right.isdigit())
    return f"{left} − " if subtracts and match[2] == match[3] else match[0]


def _about(match: re.Match[str]) -> str:
    after_value = re.search(rf"{_VALUE_END} ?$", match.string[: match.start()][-8:])
    return " is approximately " if after_value else " about "


def _slash(match: re.Match[str]) -> str:
    before, after = match.string[: match.start()][-8:], match.string[match.end() :][:8]
    if re.match(r"(?:year|month|week|day|hour|minute|second|person|capita)", after):
        return " per "
    values = re.search(rf"{_VALUE_END} ?$", before) and re.match(f" ?{_VALUE_START}", after)
    if values or is_equation(match) or re.match(r"d[a-z]\b", after):
        return " over "
    return " or " if re.search("[a-z]{2} ?$", before) and after.strip()[:2].isalpha() else " "


def _product(match: re.Match[str]) -> str:
    """Letters side by side in a formula, as in mc² and F = ma, are said one by one."""
    word = match[0]
    before, after = match.string[: match.start()][-3:], match.string[match.end() :][:3]
    touches = re.search(rf"(?:\d|{_OPERATOR} ?)$", before) or re.match(f" ?{_OPERATOR}", after)
    ordinal_ending = before[-1:].isdigit() and word.lower() in ("st", "nd", "rd", "th")
    wordlike = _SHORT_WORDS.fullmatch(word) or (len(word) == 3 and is_pronounceable(word))
    if not touches or ordinal_ending or word in FUNCTIONS or word.isupper():
        return word
    if wordlike and not (after[:1] in ("²", "^") or before[-1:].isdigit()):
        return word
    return " ".join(word).replace("a", LETTER_A)


def _say_scripts(text: str) -> str:
    text = re.sub(r"(?<=[a-z]{4})[¹²³⁴-⁹](?=[.,]|$)|(?<=[a-z][.,])[¹²³⁴-⁹]+", _footnote, text)
    text = re.sub(r"(\([^()]*[+−][^()]*\))(?=[²³^])", r"\1 all", text)
    text = re.sub("[⁰¹²³⁴-⁹⁺⁻ⁿⁱ]+", lambda run: _power(run[0].translate(FULL_SIZE)), text)
    text = re.sub(
        r"\^(?:\{([^{}]*)\}|\(([^()]*)\)|([-−+]?(?:\d+(?:\.\d+)?|\w+)))",
        lambda match: _power("".join(match.groups(""))),
        text,
    )
    text = re.sub(
        "[₀-₉₊₋ₐ-ₜᵢⱼ]+", lambda run: f" sub {unicodedata.normalize('NFKC', run[0])} ", text
    )
    return re.sub(r"(?<=[^\W_])_(?=[^\W_]|[{(])", " sub ", text)


def _footnote(match: re.Match[str]) -> str:
    return match[0] if is_equation(match) else ""


def _power(exponent: str) -> str:
    return f" {power(exponent.replace('-', '−').lstrip('+'))} "


def _say_brackets(text: str) -> str:
    names = "|".join(FUNCTIONS)
    text = re.sub(rf"({_LETTER}′?|\b(?:{names}))[(\[]([^()\[\]]+)[)\]]", _applied, text)
    text = re.sub(r"\b(?:sin|cos|tan)(?= ?[θαβφx]\b| squared)", lambda m: FUNCTIONS[m[0]], text)
    text = re.sub(r"(?<=[\d)])\((?=[^()]*[+−])", " times (", text)
    return re.sub(r"√\(", "√ ", text)


def _applied(match: re.Match[str]) -> str:
    argument = match[2].replace("|", " given ")
    pause = "," if re.search("[+−]", argument) else ""
    return f" {FUNCTIONS.get(match[1], match[1])} of {argument}{pause} "


def say_signs(text: str) -> str:
    """Name the signs that remain, and drop whatever a voice could only stumble over."""
    text = re.sub(rf"(?<![Ͱ-Ͽ]{{3}})[{GREEK}](?![Ͱ-Ͽ]{{3}})", lambda m: f" {greek(m[0])} ", text)
    text = text.replace("\u0302", " hat ").replace("\u0304", " bar ").replace("\u0307", " dot ")
    text = re.sub(r"^\s*[→⇒]|[\u20d0-\u20ff]|(?<=\s)\.(?=\w)|(?<=\w)-(?= to )", "", text)
    text = re.sub(r"\u0338 ?=", "≠", text)
    text = re.sub(r"[()\[\]|•—–]|\s-+\s|--+|\.{3,}(?=.)|…(?=.)", ", ", text)
    text = re.sub(r"(?<=\w) -(?=\w)", "-", text.replace("…", "."))
    return "".join(map(_sign, text))


def _sign(character: str) -> str:
    if character in SIGNS:
        return f" {SIGNS[character]} "
    is_markup = character in "_*#{}\\/" or unicodedata.category(character).startswith("S")
    return " " if is_markup else character
