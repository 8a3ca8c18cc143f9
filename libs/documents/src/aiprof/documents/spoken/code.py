"""Web addresses, file names and code."""

import re

from aiprof.documents.spoken.capitals import is_pronounceable

_ADDRESS = re.compile(
    r"(?:https?://|www\.)[^\s<>()]*[\w/]"
    r"|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
    r"|(?<![\w.-])(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov)\b(?:\.[a-z]{2}\b)?(?:/[^\s<>()]*[\w/])?"
)
_IDENTIFIER = re.compile(
    r"""(?<![\w.])(?:
        [A-Za-z_]\w+(?:\.[a-z_]\w*)+ | [A-Za-z]\w*(?:\.[a-z_]\w+)+  # np.linalg.solve
        | [a-z]\w*(?:\.[A-Za-z]\w*)+(?=\() | [a-z]{2}\.[A-Z][a-z]+[A-Z]\w*
        | _*[A-Za-z][A-Za-z\d]+(?:_+[A-Za-z\d]+)+_*  # snake_case
        | [a-z]{2,}(?:[A-Z][a-z]+)+\b  # camelCase
    )(?:\(\))?""",
    re.VERBOSE | re.ASCII,
)
_OPERATORS = {
    "**": "to the power of",
    "+=": "plus equals",
    "-=": "minus equals",
    "++": "plus plus",
    "&&": "and",
    "||": "or",
    "//": "double slash",
    "%": "mod",
    "/": "slash",
    "\\": "backslash",
    "$": "dollar",
    "*": "times",
}
_SAID_AS = {"numpy": "num pie", "scipy": "sigh pie", "py": "pie", "io": "I O", "uk": "U K"}
_LONGEST_PATH = 24


def say_addresses(text: str) -> str:
    return _ADDRESS.sub(_address, text)


def _address(match: re.Match[str]) -> str:
    address = re.sub(r"^(?:https?://)?(?:www\.)?|[?#].*", "", match[0]).rstrip("/")
    host, _, path = address.partition("/")
    # Nobody can take down a long path by ear.
    address = address if len(path) <= _LONGEST_PATH else host
    return _words(address.replace("/", " slash ").replace("@", " at ").replace("-", " "))


def say_identifiers(text: str) -> str:
    return _IDENTIFIER.sub(lambda match: _words(match[0].removesuffix("()")), text)


def say_code(source: str) -> str:
    source = re.sub(r"(?m)^\s*(?:>>>|\$|#+) ", "", source.strip())
    source = re.sub(r"(?<=\w)\((?!\))", " of ", source).replace("\n", ", ")
    operators = "|".join(map(re.escape, _OPERATORS))
    source = re.sub(operators, lambda match: f" {_OPERATORS[match[0]]} ", source)
    return _words(re.sub(r"""[()\[\]{}"'#]|(?<!\S)--?(?=[a-z]{2})""", " ", source))


def _words(name: str) -> str:
    name = re.sub(r"\.(?=[A-Za-z_])", " dot ", name)
    name = re.sub(r"_+|(?<=[a-z]{2})(?=[A-Z])", " ", name)
    return " ".join(re.sub(r"\b[a-z]{2,}\b", _word, name).split())


def _word(match: re.Match[str]) -> str:
    word = match[0]
    spelt = not re.search("[aeiouy]", word) or (len(word) == 3 and not is_pronounceable(word))
    return _SAID_AS.get(word, " ".join(word.upper()) if spelt else word)
