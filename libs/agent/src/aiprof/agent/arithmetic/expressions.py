"""Reading school arithmetic with a small parser of our own, in exact fractions."""

import math
import re
import unicodedata
from fractions import Fraction

_MOST_TOKENS = 120
_MOST_BITS = 256
_LARGEST_POWER = 64

VULGAR = "¼-¾⅐-⅞"
DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+"
_TOKEN = re.compile(
    rf"\s*(?:(?P<whole>\d+)(?: (?=\d)| ?(?=[{VULGAR}]))(?P<part>\d+/\d+|[{VULGAR}])"
    rf"|(?P<number>{DIGITS}|[{VULGAR}])|(?P<sign>[-+*/÷^%()√]))"
)
_SPELLINGS = tuple(
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\\(?:left|right|[,;! ])|\\?[$€£¥]", ""),
        (r"(?<=\d) ?\\[dt]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2"),
        (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
        (r"\\times|\\cdot|[×·⋅]|\b(?:times|multiplied by|of)\b|(?<= )x(?= )|x(?=\d)", "*"),
        (r"\\div|\bdivided by\b", "÷"),
        (r"\\sqrt", "√"),
        (r"\\%|\bper ?cent\b", "%"),
        (r"\bplus\b", "+"),
        (r"[−–]|\bminus\b", "-"),
        (r"²|\bsquared\b", "^2"),
        (r"³|\bcubed\b", "^3"),
        (r"⁄", "/"),
        (r"[{\[]", "("),
        (r"[}\]]", ")"),
    )
)

_Token = Fraction | str


def evaluate(expression: str) -> Fraction | None:
    """The exact value of, say, "1 1/2 ÷ 3/4" or "25% of 80", in plain text or LaTeX.

    None for anything else: words, units, unknowns, division by zero or an enormous result.
    """
    if len(expression) > 8 * _MOST_TOKENS:
        return None
    try:
        return _Parser(_tokens(expression)).whole()
    except (ValueError, ZeroDivisionError):
        return None


def as_decimal(value: Fraction, places: int = 6) -> str:
    """Rounded half up, as pupils do, and without trailing zeros."""
    scaled = math.floor(abs(value) * 10**places + Fraction(1, 2))
    whole, rest = divmod(scaled, 10**places)
    digits = f"{whole}.{rest:0{places}}".rstrip("0").rstrip(".")
    return f"−{digits}" if value < 0 and scaled else digits


def as_fraction(value: Fraction | int) -> str:
    return str(value).replace("-", "−")


def _tokens(expression: str) -> list[_Token]:
    text = expression.lower()
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    text, position = text.strip(), 0
    tokens: list[_Token] = []
    while position < len(text):
        token = _TOKEN.match(text, position)
        if token is None or len(tokens) >= _MOST_TOKENS:
            raise ValueError("not arithmetic")
        if token["whole"]:
            tokens.append(_number(token["whole"]) + _number(token["part"]))
        else:
            tokens.append(token["sign"] or _number(token["number"]))
        position = token.end()
    return tokens


def _number(text: str) -> Fraction:
    return _bounded(
        Fraction(re.sub("⁄", "/", unicodedata.normalize("NFKC", text)).replace(",", ""))
    )


def _bounded(value: Fraction) -> Fraction:
    if max(value.numerator.bit_length(), value.denominator.bit_length()) > _MOST_BITS:
        raise ValueError("too large")
    return value


class _Parser:
    def __init__(self, tokens: list[_Token]):
        self._rest = tokens[::-1]

    def whole(self) -> Fraction:
        value = self._sum()
        if self._rest:
            raise ValueError("something is left over")
        return value

    def _take(self, *signs: str) -> _Token | None:
        return self._rest.pop() if self._rest and self._rest[-1] in signs else None

    def _sum(self) -> Fraction:
        value = self._product()
        while sign := self._take("+", "-"):
            value = _bounded(value + self._product() * (1 if sign == "+" else -1))
        return value

    def _product(self) -> Fraction:
        value = self._fraction()
        while (sign := self._take("*", "÷")) or self._rest[-1:] == ["("]:
            other = self._fraction()
            value = _bounded(value / other if sign == "÷" else value * other)
        return value

    def _fraction(self) -> Fraction:
        # A fraction bar binds tighter than ÷, so that 1/2 ÷ 1/4 is 2.
        value = self._signed()
        while self._take("/"):
            value = _bounded(value / self._signed())
        return value

    def _signed(self) -> Fraction:
        if sign := self._take("+", "-"):
            return self._signed() * (1 if sign == "+" else -1)
        value = self._atom()
        if self._take("^"):
            power = self._signed()
            if power.denominator != 1 or abs(power) > _LARGEST_POWER:
                raise ValueError("not a small whole power")
            value = _bounded(value**power.numerator)
        return value / 100 if self._take("%") else value

    def _atom(self) -> Fraction:
        if self._take("√"):
            square = self._atom()
            root = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
            if root * root != square:
                raise ValueError("not an exact root")
            return root
        if self._take("("):
            value = self._sum()
            if not self._take(")"):
                raise ValueError("a bracket is left open")
            return value
        number = self._rest.pop() if self._rest else None
        if not isinstance(number, Fraction):
            raise ValueError("a number is missing")
        return number
