import pytest

from aiprof.agent import SkillRegistry
from aiprof.agent.professor import Professor
from aiprof.decks import DeckLibrary
from aiprof.inference import Models
from tests.lectures import write_lecture
from tests.professor.fakes import Lecturer, TextAsSpeech


@pytest.fixture
def chat():
    return Lecturer()


@pytest.fixture
def speech():
    return TextAsSpeech()


@pytest.fixture
async def professor(tmp_path, chat, speech):
    models = Models("mock", backends={"professor": chat, "speech": speech})
    decks = DeckLibrary(tmp_path / "decks", models)
    deck = await decks.prepare(write_lecture(tmp_path / "volcanoes.pdf"))
    yield Professor(
        deck, models=models, decks=decks, skills=SkillRegistry(), traces=tmp_path / "traces"
    )
    await models.close()
