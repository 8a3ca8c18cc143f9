"""Finding the sums that a text states, and putting wrong results right.

Whatever could be read in two ways is left alone: a false correction is worse than none.
"""

import re
from dataclasses import dataclass
from fractions import Fraction

from aiprof.agent.arithmetic.expressions import DIGITS, VULGAR, as_decimal, as_fraction, evaluate

_LONGEST_SENTENCE = 600
_NUMBER = (
    rf"(?:\d+ ?)?(?:\\[dt]?frac\{{\d+\}}\{{\d+\}}|[{VULGAR}])|(?:\d+ )?\d+/\d+(?![.,]?\d)|{DIGITS}"
)
_OPERATOR = (
    r"(?:[-+−–×*·÷/]|\\(?:times|cdot|div)|(?<=\d)x(?=\d)"
    r"|(?<= )(?:x|of|plus|minus|times|multiplied by|divided by)(?= ))"
)
_NOT_A_UNIT = (
    r"(?:x|of|plus|minus|times|multiplied|divided|is|equals?|makes|gives|and|or|so|because|which"
    r"|in|to|as|but|then|when|since|for|remainder|r|with)\b"
)
_UNIT = rf"(?: (?:square |cubic )?(?!{_NOT_A_UNIT})[a-z]+|[cmk][mlg]\b)(?:[²³]|\^[23])?"
_TERM = (
    rf"[(√]*(?:[-−]\(*)?(?:\\?[$€£])?(?>{_NUMBER})\)*(?:[²³]|\^\{{?-?\d+\}}?| squared| cubed)?"
    rf"(?: ?\\?%| per ?cent)?(?:(?<!\)){_UNIT})?\)*"
)
_SIDE = rf"(?>{_TERM}(?: ?{_OPERATOR} ?{_TERM})*)"
_EQUALS = r" ?= ?| (?:is equal to|equals|makes|gives|is) (?=[-−$€£\\.\d])"
_CHAIN = re.compile(rf"(?<![\w.^/\\{{}}]){_SIDE}(?:(?:{_EQUALS}){_SIDE})+")
_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\d))+[.!?]?")
# The statement is part of something longer, such as algebra, a time or a decimal comma.
_JOINED_BEFORE = re.compile(
    r"(?:[+×*·÷/^_√)]|\S ?[-−–]|\d[,:'’]?|\d ?[a-z]|\\[a-z]+|\b(?:x|of|plus|minus|times|by|log|ln"
    r"|sin|cos|tan|root|half|twice|double)|\d (?:and|to|in|from))\s?$",
    re.IGNORECASE,
)
_JOINED_AFTER = re.compile(
    r"[\w^_{⁰-⁹]|[,:'’]\d|\.\.|…|\s?(?:[-+−×*·÷/\\(π√] ?\S|\d)| (?:x|of|times) "
)
_NOT_A_CLAIM = re.compile(
    r"\?|≠|n['’]t|\b(?:not|never|thinks?|believes?|says|said|claims?|writes|wrote|binar\w+"
    r"|(?:pupils|students|children|people|some|many)(?: \w+)? (?:say|write|get)"
    r"|base[- ](?:\d|two|eight)|mod|modulo|clock|boolean|python|flip\w*|reciprocal"
    r"|estimat\w+|round\w*|about|roughly|approximately)\b",
    re.IGNORECASE,
)
# These speak of the sentences beside them too.
_SHOWN_AS_A_MISTAKE = re.compile(
    r"\b(?:wrong\w*|mistak\w+|incorrect\w*|fals[eo]|falsch|faux|errors?|erreur|misconceptions?"
    r"|not (?:right|correct|true))\b|\b(?:right|correct|true|agree)\?|[错錯]",
    re.IGNORECASE,
)
_CLAUSE_START = re.compile(
    r"(?:^|[,:;(]|\b(?:so|then|and|that|because|since|now|but))\W*$", re.IGNORECASE
)
_GOVERNED = re.compile(r"\b(?:for|in|from)\W*$", re.IGNORECASE)
_CARRIES_ON = re.compile(r",? and\b(?!.*=)| (?!(?:and|so|because|but|which|then|since)\b)[a-z]")
_REMAINDER = re.compile(r",? (?:with )?(?:a )?(?:remainder|r\b|R\d|r\d|\d+ left)", re.IGNORECASE)
_SCALES = re.compile(
    r"\b(?:hundred|thousand|[mb]illion|dozen|tens?|ones?|halves|half|third|quarter|\w+ths?|more|less"
    r"|fewer|greater|bigger|smaller|larger|out|over|point|pi)s?\b"
)
_MEASURES = re.compile(
    r"\b(?:second|minute|hour|day|week|month|year|inche|yard|mile|\w*met(?:re|er)|\w*lit(?:re|er)"
    r"|\w*gram|ounce|pound|lb|ton|cup|pint|quart|gallon|degree|radian|cent|dollar|euro|\w*byte)s\b"
)


@dataclass(frozen=True)
class Correction:
    wrong: str
    right: str


@dataclass(frozen=True)
class CheckedSums:
    # The text with every wrong result replaced.
    text: str
    # How many statements were recomputed, right or wrong.
    checked: int
    corrections: tuple[Correction, ...]


def check_sums(text: str) -> CheckedSums:
    """Recompute statements such as "3/4 + 1/8 = 7/8" and "25% of 80 is 20".

    Questions, algebra, estimates, mixed units and mistakes shown as mistakes are left alone.
    """
    verdicts: list[Correction] = []

    def in_sentence(sentence: re.Match[str]) -> str:
        if len(sentence[0]) > _LONGEST_SENTENCE or _NOT_A_CLAIM.search(sentence[0]):
            return sentence[0]
        return _CHAIN.sub(in_chain, sentence[0])

    def in_chain(chain: re.Match[str]) -> str:
        right = _put_right(chain)
        if right is not None:
            verdicts.append(Correction(chain[0], right))
        return right or chain[0]

    corrected = "\n".join(
        line if _SHOWN_AS_A_MISTAKE.search(line) else _SENTENCE.sub(in_sentence, line)
        for line in text.split("\n")
    )
    return CheckedSums(corrected, len(verdicts), tuple(v for v in verdicts if v.wrong != v.right))


def _put_right(chain: re.Match[str]) -> str | None:
    """The chain as it should read, or None if it cannot be judged."""
    before, after = chain.string[: chain.start()], chain.string[chain.end() :]
    if _JOINED_BEFORE.search(before) or _JOINED_AFTER.match(after) or _REMAINDER.match(after):
        return None
    pieces = re.split(f"({_EQUALS})", chain[0])
    sides = pieces[::2]
    value, *stated = (evaluate(_bare(side)) for side in sides)
    if value is None or None in stated or not _claims_a_result(sides[0], pieces[1]):
        return None
    for position, side in enumerate(sides[1:], start=1):
        if not _agrees(value, _bare(side)):
            if not (_stands_alone(chain, pieces[1]) and _comparable(sides, value)):
                return None
            if _is_running_total(sides, position) or _is_whole_part(value, _bare(side)):
                return None
            return "".join(pieces[: 2 * position]) + _written_like(value, sides[-1], sides[0])
    return chain[0]


def _stands_alone(chain: re.Match[str], equals: str) -> bool:
    """Not so in "the last digit in 7 × 8 is 6", or in "5² is 5 multiplied by itself"."""
    before, after = chain.string[: chain.start()], chain.string[chain.end() :]
    starts = not _GOVERNED.search(before) if "=" in equals else bool(_CLAUSE_START.search(before))
    return starts and (chain[0].endswith(")") or not _CARRIES_ON.match(after))


def _is_whole_part(value: Fraction, stated: str) -> bool:
    """What is left over from "17 ÷ 5 = 3" may be told in any words, and later."""
    return value > 1 and evaluate(stated) == int(value)


def _bare(side: str) -> str:
    """Without its units, or a bracket that belongs to the sentence around it."""
    text = re.sub(_UNIT, "", re.sub(" per ?cent", "%", side).replace(" squared", "²"))
    surplus = text.count("(") - text.count(")")
    return text.removeprefix("(" * surplus).removesuffix(")" * -surplus)


def _is_one_number(side: str) -> bool:
    return bool(re.fullmatch(rf"\(?[-−]?\\?[$€£]?(?:{_NUMBER}) ?\\?%?\)?", _bare(side)))


def _claims_a_result(first: str, equals: str) -> bool:
    if _is_one_number(first):
        # "1/2 = 2/4" is arithmetic; "1 = 100" is a key to something else.
        return equals.strip() != "is" and bool(re.search(rf"[/%{VULGAR}]|frac", first))
    if span := re.fullmatch(r"(\d+)[-–](\d+)|(\d{4}) [-–] (\d{4})", first):
        start, end = map(int, filter(None, span.groups()))
        # "1914-1918 = 4" is a span.
        return start >= end and equals.strip() == "="
    # "3 of 4" is a share, and no product.
    return not re.search(r"(?<![\d/.])\d+(?: (?!percent)[a-z]+)? of ", first)


def _agrees(value: Fraction, side: str) -> bool:
    stated = evaluate(side)
    if stated is None or stated == value:
        return stated is not None
    percent = "%" in side
    if percent and stated * 100 == value:
        return True
    decimals = re.fullmatch(r"\D*[\d,]*(?:\.(\d+))?\D*", side)
    if not decimals or not (decimals[1] or percent):
        return False
    # A result may be rounded or cut short, if it is the long tail of a division that is lost.
    unit = Fraction(1, 10 ** len(decimals[1] or "")) / (100 if percent else 1)
    endless = (value * 10**12).denominator != 1
    return abs(stated - value) < unit if endless else abs(stated - value) <= unit / 2


def _units(side: str) -> set[str]:
    found = re.findall(_UNIT, re.sub(" (?:per ?cent|squared)", "", side))
    return {re.sub(r"square |cubic |s?\W*[\d²³]*$", "", unit.strip()) for unit in found}


def _comparable(sides: list[str], value: Fraction) -> bool:
    first, last = _units(sides[0]), _units(sides[-1])
    if _SCALES.search(" ".join(sides)) or "cubed" in sides[0]:
        return False
    # In much of the world, 1.000 is a thousand.
    if re.search(r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?!\d)", " ".join(sides)):
        return False
    if re.search("[$€£]", sides[-1]) and not re.search("[$€£]", sides[0]):
        return False
    if any(len(unit) == 1 and unit not in "mgl" for unit in first | last):
        return False
    if _is_one_number(sides[0]):
        # "1/4 = 2 slices" and "25% = 20" speak of a share of something.
        return not (first or last) and not re.fullmatch(r"\W*\d+\W?", sides[-1].replace("%", "%%"))
    if "%" in sides[0] and re.search(r"[-+−]", sides[0]) and "%" not in sides[-1]:
        return False
    if last and not first:
        return _merely_counts(value, sides[-1])
    return len(first) <= 1 and first == last


def _merely_counts(value: Fraction, result: str) -> bool:
    """True of "6 × 7 = 43 seeds". In "2 × 500 = 1 kg" and "4 + 4 + 4 is 3 fours", units convert."""
    stated = evaluate(_bare(result))
    if not (stated and value) or _MEASURES.search(result) or not result.endswith("s"):
        return False
    converts = 1 in ((value / stated).denominator, (stated / value).denominator)
    return value.denominator == stated.denominator == 1 and not converts


def _is_running_total(sides: list[str], position: int) -> bool:
    """ "2 + 3 = 5 × 4 = 20" is loosely written, but no number in it is wrong."""
    start = re.match(_TERM, sides[position])
    return bool(start) and evaluate(_bare(sides[position - 1])) == evaluate(
        _bare(start[0] if start else "")
    )


def _written_like(value: Fraction, stated: str, first: str) -> str:
    """`value` in the notation of the wrong result, with its sign of money and its unit."""
    single = re.fullmatch(rf"[-−]?(\\?[$€£])?({_NUMBER})(.*)", stated)
    if not (single and _is_one_number(stated)):
        return as_fraction(value)
    money, number, rest = single[1] or "", single[2], single[3]
    if re.match(r" ?\\?%| per ?cent", rest):
        value *= 1 if re.search(r"\b100\)?$", first) else 100
    elif re.search(rf"[/{VULGAR}]|frac", number) or (
        value.denominator != 1 and re.search(r"\d/\d|frac", first) and "." not in number
    ):
        return _fraction_like(value, number, first) + rest
    digits = as_decimal(value, 6 if (value * 10**6).denominator == 1 else 3)
    if money and re.search(r"\.\d$", digits):
        digits += "0"
    return f"{money}{digits}{rest}"


def _fraction_like(value: Fraction, number: str, first: str) -> str:
    top, bottom = value.numerator, value.denominator
    if _is_one_number(first) and re.search("/|frac", first):
        # Two fractions said to be equal: keep the second one's denominator if it can be kept.
        wanted = int(([str(bottom), *re.findall(r"\d+", number)])[-1])
        scale = wanted // bottom if wanted % bottom == 0 else 1
        scale = 2 if re.findall(r"\d+", first) == [str(top * scale), str(bottom * scale)] else scale
        top, bottom = top * scale, bottom * scale
    if bottom == 1:
        return as_fraction(top)
    return rf"\frac{{{top}}}{{{bottom}}}" if "frac" in number else f"{as_fraction(top)}/{bottom}"
