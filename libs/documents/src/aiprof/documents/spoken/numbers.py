"""Numbers in words."""

import re
import unicodedata

NUMBER = r"(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+)"
_LONGEST_NUMBER = 15
_BEFORE_A_YEAR = re.compile(r"(?i)\b(?:in|since|until|by|from|year|the|before|after) $")


def _words(value: int, form: str) -> str:
    from num2words import num2words

    return str(num2words(value, to=form)).replace(",", "")


def cardinal(value: int) -> str:
    return _words(value, "cardinal")


def ordinal(value: int) -> str:
    return _words(value, "ordinal")


def year(value: int) -> str:
    return _words(value, "year")


def number(written: str) -> str:
    whole, _, decimals = written.replace(",", "").partition(".")
    by_digit = len(whole) > _LONGEST_NUMBER or (len(whole) > 1 and whole.startswith("0"))
    words = _digits(whole) if by_digit else cardinal(int(whole or 0))
    return f"{words} point {_digits(decimals)}" if decimals else words


def _digits(digits: str) -> str:
    return " ".join(cardinal(int(digit)) for digit in digits)


def fraction(top: int, bottom: int) -> str:
    if not (2 <= bottom <= 20 or bottom in (100, 1000)) or top > 100:
        return f"{cardinal(top)} over {cardinal(bottom)}"
    part = {2: "half", 4: "quarter"}.get(bottom) or ordinal(bottom).removeprefix("one ")
    return f"{cardinal(top)} {part if top == 1 else part.replace('half', 'halve') + 's'}"


def say_numbers(text: str) -> str:
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    text = text.replace("⁄", "/").replace("24/7", "twenty-four seven")
    text = re.sub(r"(?<![\w./])(?:(\d{1,3}) +)?(\d{1,4})/(\d{1,4})(?![\w/]|\.\d)", _fraction, text)
    text = re.sub(r"(?i)\b(\d{1,9})(?:st|nd|rd|th)\b", lambda match: ordinal(int(match[1])), text)
    text = re.sub(r"(?<!\d)\d+(?:\.\d+){2,}", _version, text)
    text = re.sub(r"(?<=\d):(?=\d)", " to ", text)
    return re.sub(NUMBER, _number, text)


def _fraction(match: re.Match[str]) -> str:
    top, bottom = int(match[2]), int(match[3])
    whole = f"{number(match[1])} {'and ' * (top < bottom)}" if match[1] else ""
    return whole + fraction(top, bottom).replace("one half", "a half" if whole else "one half")


def _version(match: re.Match[str]) -> str:
    return " " + " point ".join(map(number, match[0].split(".")))


def _number(match: re.Match[str]) -> str:
    before = match.string[max(0, match.start() - 12) : match.start()]
    after = match.string[match.end() : match.end() + 20]
    words = year(int(match[0])) if _is_year(match[0], before, after) else number(match[0])
    return " " * before[-1:].isalpha() + words + " " * after[:1].isalpha()


def _is_year(written: str, before: str, after: str) -> bool:
    if not re.fullmatch(r"1\d{3}|20\d\d", written):
        return False
    counted = re.match(r" (?!was|is|has|as)(?:[a-z]+s|people|percent)\b", after)
    in_a_sum = re.search(r"(?:equals|plus|minus|times|over) +$", before)
    dated = _BEFORE_A_YEAR.search(before)
    return bool(dated) or not (counted or in_a_sum or int(written) < 1100)
