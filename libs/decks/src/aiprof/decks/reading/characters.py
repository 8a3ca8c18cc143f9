"""Repairs to the characters of a text layer."""

import re
import unicodedata
from dataclasses import replace

from aiprof.decks.reading.content import UNKNOWN, Glyph
from aiprof.decks.word_frequencies import share_of_words

CJK = "\u2e80-\u2fdf\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
STOPS = tuple(".!?。！？")
BULLETS = "•◦▪▫■□●○◆◇♦▶►▸▹▷‣⁃➢➤➔❖✓✔✗❑❏★☆⚫◼◻⬤☐☑☒✘"
# These say something, unless every item of a list has the same one.
TICKS = "✓✔✗✘☐☑☒"
RAISED = str.maketrans("0123456789+−-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
LOWERED = str.maketrans("0123456789+−-", "₀₁₂₃₄₅₆₇₈₉₊₋₋")

ADDRESS = re.compile(
    r"(https?://|www\.)\S+|\S+@\S+\.\w+|[\w.-]+\.(com|org|edu|net|gov)(/\S*)?"
    r"|[!-~]*/[!-~]*\w-\w+-\w+-[!-~]{12,}"
)

# Bitmap fonts made by TeX have no Unicode table, so the T1 and OT1 slots come through.
_TEX_SLOTS = {
    **dict(zip("\x0b\x0c\x0e\x0f", ["ff", "fi", "ffi", "ffl"], strict=True)),
    **dict(zip("\x1b\x1c\x1d\x1e\x1f", ["ff", "fi", "fl", "ffi", "ffl"], strict=True)),
    **dict(zip("\x10\x11\x12\x13\x14\x15\x16\x88", "“”„«»–—•", strict=True)),
}
# Office writes the Symbol font into the private-use area, and a PDF need not name the font.
_SYMBOL_FONT = {
    chr(0xF000 + ord(slot)): symbol
    for slot, symbol in zip(
        "abgdezhqiklmnxprstufjcywGDQLPSFYW=+-()[]<>/£³¹»´±¥®¬ÞÛÎ¶å×°",
        "αβγδεζηθικλμνξπρστυφφχψωΓΔΘΛΠΣΦΨΩ=+−()[]<>/≤≥≠≈×±∞→←⇒⇔∈∂∑⋅°",
        strict=True,
    )
}
_COMBINING = "\u0308\u0301\u0300\u0302\u0303\u0304\u0304\u030c\u0307\u030a\u0327\u0306"
_ACCENTS = dict(zip("¨´`ˆ˜¯ˉˇ˙˚¸˘", _COMBINING, strict=True))
# Ligatures, mathematical alphabets and the radicals that stand in for Chinese characters.
_COMPATIBLE = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\U0001d400-\U0001d7ff\u2e80-\u2fdfℎµ\u2126]")


def repaired(glyphs: list[Glyph]) -> list[Glyph]:
    result: list[Glyph] = []
    for glyph in glyphs:
        if not " " <= glyph.text <= "~":
            maths = glyph.maths or "\U0001d400" <= glyph.text <= "\U0001d7ff"
            glyph = replace(glyph, text=_character(glyph), maths=maths)
        if not glyph.text:
            continue
        if result and (accented := _accented(result[-1], glyph) or _accented(glyph, result[-1])):
            result[-1] = accented
        else:
            result.append(glyph)
    return result


def _character(glyph: Glyph) -> str:
    text = glyph.text
    if text in _TEX_SLOTS and not glyph.maths:
        return _TEX_SLOTS[text]
    if text in _SYMBOL_FONT:
        return _SYMBOL_FONT[text]
    if _COMPATIBLE.match(text):
        return unicodedata.normalize("NFKC", text)
    category = unicodedata.category(text[0])
    if category == "Cf":
        return "-" if text == "\xad" and glyph.box.width > 0 else ""
    if category.startswith("C"):
        return " " if text in "\t\n\r" and not glyph.maths else UNKNOWN
    return " " if text.isspace() else text.replace("∆", "Δ")


def _accented(mark: Glyph, base: Glyph) -> Glyph | None:
    """TeX paints an accent and its letter apart."""
    accent = _ACCENTS.get(mark.text) or (mark.text if "\u0300" <= mark.text <= "\u036f" else "")
    accent = "\u20d7" if mark.text == "\u20d7" else accent
    if not accent or not (base.text.isalpha() or base.text in "=∈"):
        return None
    if not base.box.x0 - 0.1 * base.size <= mark.box.cx <= base.box.x1 + 0.1 * base.size:
        return None
    if abs(mark.baseline - base.baseline) > 0.6 * base.size:
        return None
    return replace(base, text=unicodedata.normalize("NFC", base.text.replace("ı", "i") + accent))


def is_garbled(text: str) -> bool:
    """Whether a font without a usable Unicode table wrote it."""
    return text.count(UNKNOWN) >= max(4, 0.4 * len(text.replace(" ", "")))


def joined(before: str, after: str) -> str:
    """Two lines of one paragraph."""
    if re.search(r"[^\W\d_]{2}[-‐]$", before):
        compound = not (after[:1].islower() and before[-2].islower()) or _two_words(before, after)
        return before + after if compound or "-" in before.split()[-1][:-1] else before[:-1] + after
    if re.match(f"[{CJK}]", before[-1:]) and re.match(f"[{CJK}]", after):
        return before + after
    if re.search(r"https?://\S*[/_=-]$", before):
        return before + after
    return f"{before} {after}"


def _two_words(before: str, after: str) -> bool:
    """As in "high-quality", whose hyphen belongs there."""
    first, second = re.findall(r"\w+", before)[-1], re.findall(r"\w+", after)[0]
    common = all(len(word) > 3 and share_of_words(word, "en") > 5e-5 for word in (first, second))
    return common and not share_of_words(first + second, "en")


def word_count(text: str) -> int:
    """Two Chinese or Japanese characters count as a word."""
    return len(re.findall(f"[{CJK}]{{1,2}}|[^\\s{CJK}]+", text))


def is_number(text: str) -> bool:
    """Perhaps with a sign or a short unit."""
    return bool(re.fullmatch(r"\W{0,3}\d[\d\W]*(?:[^\W\d]{1,3})?", text))


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", text))
