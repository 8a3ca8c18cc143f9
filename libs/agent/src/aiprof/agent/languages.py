"""English alone has grammar checks, a reading level and sample turns."""


def is_english(language: str) -> bool:
    return language.lower().partition("-")[0] == "en"
