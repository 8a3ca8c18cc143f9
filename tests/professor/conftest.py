import asyncio
import shutil

import pytest

from aiprof.decks import DeckLibrary
from aiprof.inference import Models
from tests.lectures import write_lecture
from tests.professor.fakes import Lecturer, TextAsSpeech, professor_in


@pytest.fixture(scope="session")
def prepared_decks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    decks = DeckLibrary(folder / "decks", Models("mock"))
    asyncio.run(decks.prepare(write_lecture(folder / "volcanoes.pdf")))
    return folder / "decks"


@pytest.fixture
def chat():
    return Lecturer()


@pytest.fixture
def speech():
    return TextAsSpeech()


@pytest.fixture
async def professor(tmp_path, prepared_decks, chat, speech):
    shutil.copytree(prepared_decks, tmp_path / "decks")
    professor = professor_in(tmp_path, professor=chat, speech=speech)
    yield professor
    await professor.models.close()
