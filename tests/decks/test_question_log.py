import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from aiprof.core import InputError, ServiceError
from aiprof.decks import AskedQuestion, CourseStore, QuestionLog, questions
from aiprof.decks.store import save_manifest
from tests.decks.hub_support import store_deck

ASKER = """
import itertools, pathlib, sys
from aiprof.decks import QuestionLog
log = QuestionLog(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    log.add(str(number), slide=1, asked_on=1, in_deck=True)
    print(number, flush=True)
"""


@pytest.fixture
def log(tmp_path):
    return QuestionLog(tmp_path)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "questions.sqlite"


def ask(log, text="Why?", slide=1):
    log.add(text, slide=slide, asked_on=1, in_deck=True)


def texts(log):
    return sorted(question.text for question in log.read())


def run_sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def test_version_1_opens(log, file):
    shutil.copy(Path(__file__).parent / "questions_v1" / file.name, file)
    assert set(log.read()) == {
        AskedQuestion("Why does magma rise?", 2, 3, True, date(2026, 12, 25)),
        AskedQuestion("火星にも火山はありますか", 1, 1, False, date(2026, 12, 25)),
    }
    ask(log)
    assert len(log.read()) == 3


def test_a_row_has_the_day_and_nothing_about_the_student(log, file):
    assert log.read() == [] and not file.exists()
    log.add("Why?", slide=2, asked_on=5, in_deck=False)
    [(_, day, *rest)] = run_sql(file, "SELECT * FROM questions")
    assert rest == ["Why?", 0, 2, None, 5, None] and date.fromisoformat(day)
    assert [path.name for path in file.parent.iterdir()] == [file.name]


def test_a_class_can_ask_at_once(tmp_path):
    asked = [f"Question {number}" for number in range(60)]
    with ThreadPoolExecutor(30) as students:
        list(students.map(lambda text: ask(QuestionLog(tmp_path), text), asked))
    assert texts(QuestionLog(tmp_path)) == sorted(asked)


def test_killing_the_process_loses_no_question(tmp_path, log):
    with subprocess.Popen([sys.executable, "-c", ASKER, tmp_path], stdout=subprocess.PIPE) as asker:
        recorded = {asker.stdout.readline().decode().strip() for _ in range(20)}
        asker.kill()
    assert recorded <= set(texts(log)) and log.snapshot()


def test_any_text_is_kept_as_one_bounded_line(log):
    for text in ("'); DROP TABLE questions; --", " a\r\n\tb\x00\ud800 ", "é" * 900):
        ask(log, text)
    assert texts(log) == ["'); DROP TABLE questions; --", "a b", "é" * 500]
    for text, slide in [(" \n", 1), ("Why?", 0), ("Why?", 2**70)]:
        with pytest.raises(InputError):
            ask(log, text, slide)


def test_a_full_log_keeps_what_it_has_until_it_is_cleared(log, file, monkeypatch):
    monkeypatch.setattr(questions, "MOST_QUESTIONS", 2)
    ask(log, "First")
    ask(log, "Second")
    with pytest.raises(ServiceError, match="holds 2 questions"):
        ask(log, "Third")
    assert texts(log) == ["First", "Second"]
    log.clear()
    ask(log, "Third")
    assert texts(log) == ["Third"] and b"First" not in file.read_bytes()


def test_a_newer_schema_is_refused_by_name_and_left_alone(log, file):
    ask(log)
    run_sql(file, "PRAGMA user_version = 7")
    before = file.read_bytes()
    for use in (log.read, log.clear, log.snapshot, lambda: ask(log)):
        with pytest.raises(InputError, match="schema version 7"):
            use()
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(b"Not a database, by any means." * 9),
        lambda file: file.write_bytes(file.read_bytes()[:5000]),
        lambda file: file.write_bytes(file.read_bytes()[:-40]),
        lambda file: run_sql(file, "DROP TABLE cleared"),
        lambda file: run_sql(file, "PRAGMA user_version = 0"),
        lambda file: run_sql(file, "CREATE VIEW extra AS SELECT 1"),
    ],
)
def test_a_damaged_log_is_replaced_only_on_request(log, file, damage):
    ask(log)
    damage(file)
    before = file.read_bytes()
    for use in (log.read, log.snapshot, lambda: ask(log)):
        with pytest.raises(ServiceError, match="is damaged"):
            use()
    assert file.read_bytes() == before
    log.clear()
    assert log.read() == []


def test_a_folder_that_is_gone_is_not_called_damage(tmp_path):
    with pytest.raises(ServiceError, match="Cannot use"):
        ask(QuestionLog(tmp_path / "gone"))


def test_questions_follow_their_pages_when_a_deck_is_read_again(tmp_path):
    deck, courses = store_deck(tmp_path, slides=4), CourseStore(tmp_path / "courses")
    log = courses.questions(courses.create(deck.id))
    for slide in (1, 2, 3, 4):
        log.add(str(slide), slide=slide, asked_on=4, in_deck=True)
    del deck.manifest.index[3]
    for entry, pages in zip(deck.manifest.index, ([1, 2], [3], [4]), strict=True):
        entry.pages = pages
    save_manifest(deck)
    places = {question.text: (question.slide, question.asked_on) for question in log.read()}
    assert places == {"1": (1, 3), "2": (1, 3), "3": (2, 3), "4": (3, 3)}
