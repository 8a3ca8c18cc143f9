"""Language tags, and the few words that exports add to a lesson."""

import unicodedata
from collections import Counter

from aiprof.documents.outline import Outline, Slide
from aiprof.documents.text import display_text

# Spelling checkers want a region.
_USUAL_TAGS = {
    tag[:2]: tag
    for tag in (
        *("ar-SA", "de-DE", "el-GR", "en-US", "es-ES", "fa-IR", "fr-FR", "he-IL", "hi-IN", "it-IT"),
        *("ja-JP", "ko-KR", "nl-NL", "pl-PL", "pt-BR", "ru-RU", "th-TH", "tr-TR", "uk-UA", "zh-CN"),
    )
}
# The first is assumed when the lesson's own language is not written in that script.
_LANGUAGES_OF_SCRIPT = {
    "ARABIC": ("ar", "fa", "ur", "ps", "ku", "ckb", "sd", "ug"),
    "CJK": ("zh", "ja", "ko", "yue"),
    "CYRILLIC": ("ru", "uk", "bg", "sr", "mk", "be", "kk", "ky", "mn", "tg", "tt", "uz"),
    "DEVANAGARI": ("hi", "mr", "ne", "sa"),
    "HANGUL": ("ko",),
    "HEBREW": ("he", "yi"),
    "HIRAGANA": ("ja",),
    "KATAKANA": ("ja",),
    "THAI": ("th",),
}
_CONTINUED = {
    "ar": "تابع",
    "de": "Fortsetzung",
    "en": "continued",
    "es": "continuación",
    "fr": "suite",
    "he": "המשך",
    "hi": "जारी",
    "it": "continua",
    "ja": "続き",
    "ko": "계속",
    "nl": "vervolg",
    "pt": "continuação",
    "ru": "продолжение",
    "zh": "续",
}


def language_tag(text: str, lesson_language: str) -> str:
    """The lesson's language, unless `text` is in a script that it does not use."""
    scripts = Counter(unicodedata.name(c, "?").split()[0] for c in text if c.isalpha())
    script = (
        "HIRAGANA" if scripts["HIRAGANA"] else max(scripts, key=scripts.__getitem__, default="")
    )
    candidates = _LANGUAGES_OF_SCRIPT.get(script)
    foreign = candidates and _base(lesson_language) not in candidates
    language = candidates[0] if candidates and foreign else lesson_language
    return _USUAL_TAGS.get(language.lower(), language)


def continued(title: str, lesson_language: str) -> str:
    return f"{title} ({_CONTINUED.get(_base(language_tag(title, lesson_language)), '…')})"


def citation(slide: Slide, outline: Outline) -> str:
    if not slide.source_pages:
        return ""
    pages = sorted(set(slide.source_pages))
    listed = ("p. " if len(pages) == 1 else "pp. ") + ", ".join(map(str, pages))
    cited = ", ".join(filter(None, [outline.source, listed]))
    return f"Source: {cited}" if _base(outline.language) == "en" else f"[{cited}]"


def cited_note(slide: Slide, outline: Outline) -> str:
    return display_text(f"{slide.speaker_note}\n\n{citation(slide, outline)}")


def _base(tag: str) -> str:
    return tag.lower().split("-")[0]
