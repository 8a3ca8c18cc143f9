"""A course's questions, script and recording in the dataset."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from aiprof.core import ServiceError
from aiprof.decks import QuestionLog
from aiprof.decks.hub import saving
from tests.decks.hub_support import REPO, polish, teach, until


class Class:
    """One course, through any number of restarts."""

    def __init__(self, start, repo, scratch):
        self._start, self.repo, self._scratch = start, repo, scratch

    async def begin(self):
        self.app = self._start()
        _, self.course = await teach(self.app)
        self.folder = self.app.courses.folder(self.course)
        self.log = self.app.courses.questions(self.course)
        self.remote = f"courses/{self.folder.name}/"

    def ask(self, *texts):
        for text in texts:
            self.log.add(text, slide=1, asked_on=1, in_deck=True)

    async def restart(self, wipe=False):
        await self.app.close()
        self.said = " ".join(self.app.said)
        if wipe:
            shutil.rmtree(self.app.home)
        self.app = self._start()
        await self.app.course_deck(self.course.share_token)

    def saved_questions(self):
        content = self.repo.files[f"{self.remote}questions.sqlite"]
        (self._scratch / "questions.sqlite").write_bytes(content)
        return sorted(question.text for question in QuestionLog(self._scratch).read())


@pytest.fixture
async def taught(start, hub, tmp_path):
    taught = Class(start, hub.repos[REPO], tmp_path)
    await taught.begin()
    taught.ask("First")
    taught.clip = polish(taught.folder, "Hello")
    await taught.restart()
    return taught


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


async def test_questions_script_and_audio_come_back_after_a_wipe(taught):
    before = contents(taught.folder)
    await taught.restart(wipe=True)
    assert contents(taught.folder) == before and len(before) == 4
    taught.ask("Second")
    await taught.restart(wipe=True)
    assert taught.saved_questions() == ["First", "Second"]
    assert taught.repo.commits[1:] == [[f"{taught.remote}questions.sqlite"]]


async def test_a_stream_of_questions_waits_for_the_next_scan(start, hub, tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "GATHER_SECONDS", 0.01)
    taught = Class(start, hub.repos[REPO], tmp_path)
    await taught.begin()
    await until(lambda: taught.app.mirror.is_saved(taught.folder))
    await asyncio.sleep(0.2)
    commits = len(taught.repo.commits)
    for number in range(20):
        taught.ask(f"Question {number}")
        await asyncio.sleep(0.02)
    await taught.app.close()
    assert len(taught.repo.commits) == commits + 1 and len(taught.saved_questions()) == 20


async def test_a_removed_clip_does_no_harm(taught):
    taught.clip.unlink()
    clip = polish(taught.folder, "Welcome")
    await taught.restart(wipe=True)
    assert clip.exists() and "Welcome" in (taught.folder / "script.json").read_text()
    assert not taught.app.mirror.is_pending(taught.folder)


@pytest.mark.parametrize("loss", ["an older copy", "no file"])
async def test_a_log_with_less_never_replaces_one_with_more(taught, loss):
    file = taught.folder / "questions.sqlite"
    older = file.read_bytes()
    taught.ask("On the other server")
    await taught.restart()
    file.write_bytes(older) if loss == "an older copy" else file.unlink()
    taught.ask("Here")
    await taught.restart()
    assert taught.saved_questions() == ["First", "Here", "On the other server"]
    assert len(taught.log.read()) == 3 and not taught.app.mirror.is_pending(taught.folder)


async def test_deleted_questions_stay_deleted(taught):
    file = taught.folder / "questions.sqlite"
    older = file.read_bytes()
    taught.log.clear()
    taught.ask("Next term")
    await taught.restart()
    assert taught.saved_questions() == ["Next term"]
    file.write_bytes(older)
    await taught.restart()
    assert taught.saved_questions() == ["Next term"]


@pytest.mark.parametrize("name", ["questions.sqlite", "script.json"])
async def test_a_damaged_file_replaces_no_good_one_and_holds_up_nothing(taught, name):
    good = taught.repo.files[taught.remote + name]
    clip = polish(taught.folder, "Welcome")
    (taught.folder / name).write_bytes(b"Scrambled by a failing disk." * 9)
    await taught.restart()
    assert taught.repo.files[taught.remote + name] == good
    assert f"{taught.remote}audio/{clip.name}" in taught.repo.files
    assert f"{name} of {taught.folder.name[:12]} is damaged" in taught.said


@pytest.mark.parametrize("name", ["questions.sqlite", "script.json"])
async def test_a_damaged_file_in_the_dataset_never_reaches_the_disk(taught, name):
    taught.repo.files[taught.remote + name] = taught.repo.files[taught.remote + name][:-40]
    with pytest.raises(ServiceError, match="is damaged"):
        await taught.restart(wipe=True)
    assert not taught.folder.exists()


async def test_a_newer_log_in_the_dataset_is_not_replaced(taught, tmp_path):
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.execute("PRAGMA user_version = 2")
    content = (tmp_path / "newer").read_bytes()
    taught.repo.files[f"{taught.remote}questions.sqlite"] = content
    taught.ask("Second")
    await taught.restart()
    assert taught.repo.files[f"{taught.remote}questions.sqlite"] == content
    assert "schema version 2" in taught.said


async def test_a_question_does_not_undo_another_servers_edit(taught):
    name = f"{taught.remote}script.json"
    edited = taught.repo.files[name] = taught.repo.files[name].replace(b"Hello", b"Welcome")
    taught.ask("Second")
    await taught.restart()
    assert taught.repo.files[name] == edited and taught.saved_questions() == ["First", "Second"]
