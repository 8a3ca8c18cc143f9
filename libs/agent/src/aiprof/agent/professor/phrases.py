"""The sentences that code says for the professor, from the skill's phrases.yaml."""

import yaml

from aiprof.agent.professor.beat import Line
from aiprof.agent.skills import Skill
from aiprof.core import InputError
from aiprof.core.files import read_bytes


class Phrases:
    def __init__(self, skill: Skill) -> None:
        self._path = skill.path.with_name("phrases.yaml")
        try:
            self._languages = dict(yaml.safe_load(read_bytes(self._path)))
        except (yaml.YAMLError, TypeError, ValueError) as error:
            raise InputError(f"Cannot read {self._path}: {error}") from error

    def line(self, language: str, name: str, turn: int = 0, /, **fields: object) -> Line:
        if not (wordings := self.every(language, name, **fields)):
            raise InputError(f"{self._path}: the phrase {name!r} is empty.")
        return Line(text=wordings[turn % len(wordings)], stock=True)

    def every(self, language: str, name: str, /, **fields: object) -> list[str]:
        try:
            found = self._languages.get(language, {}).get(name, self._languages["en"][name])
            wordings = found if isinstance(found, list) else [found]
            return [wording.format(**fields) for wording in wordings]
        except (LookupError, AttributeError, ValueError) as error:
            raise InputError(f"{self._path}: the phrase {name!r} is missing or wrong.") from error
