"""The libraries' long-lived objects, made on first use and shared by commands and tabs."""

from functools import cached_property
from pathlib import Path
from weakref import WeakValueDictionary

from aiprof.agent import AgentRunner, SkillRegistry, default_tools
from aiprof.agent.professor import Professor
from aiprof.core import ProgressCallback
from aiprof.core.paths import data_home
from aiprof.core.progress import ignore_progress
from aiprof.decks import CourseStore, Deck, DeckLibrary
from aiprof.inference import Models


class Services:
    def __init__(self, profile: str | None = None, progress: ProgressCallback = ignore_progress):
        self.progress = progress
        self.models = Models(profile, progress=progress)
        self._professors: WeakValueDictionary[str, Professor] = WeakValueDictionary()

    @cached_property
    def home(self) -> Path:
        # Placeholder output must never turn up in a real lecture.
        return data_home() / "mock" if self.models.mock else data_home()

    @cached_property
    def skills(self) -> SkillRegistry:
        return SkillRegistry()

    @cached_property
    def runner(self) -> AgentRunner:
        return AgentRunner(self.skills, default_tools(), self.home / "traces")

    @cached_property
    def decks(self) -> DeckLibrary:
        return DeckLibrary(self.home / "decks", self.models)

    @cached_property
    def courses(self) -> CourseStore:
        return CourseStore(self.home / "courses")

    def professor(self, deck: Deck) -> Professor:
        """One professor a deck, so that its students share the work of teaching it."""
        professor = self._professors.get(deck.id) or Professor(
            deck,
            models=self.models,
            decks=self.decks,
            skills=self.skills,
            traces=self.home / "traces",
        )
        self._professors[deck.id] = professor
        return professor

    async def close(self) -> None:
        await self.models.close()
