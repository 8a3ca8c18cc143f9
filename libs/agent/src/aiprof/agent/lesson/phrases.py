"""The words that code puts on slides and in notes."""

import yaml

from aiprof.agent.skills import Skill
from aiprof.core import InputError
from aiprof.core.files import read_bytes


def phrases_by_language(skill: Skill) -> dict[str, dict[str, str]]:
    """Each language's phrases by name, with the English for any that it lacks."""
    path = skill.path.with_name("phrases.yaml")
    try:
        languages = yaml.safe_load(read_bytes(path))
        english = languages["en"]
        return {code: {**english, **phrases} for code, phrases in languages.items()}
    except (yaml.YAMLError, KeyError, TypeError) as error:
        raise InputError(f"{path} must give phrases by language, with 'en': {error}") from error
