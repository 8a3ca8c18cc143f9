import json

import pytest

from aiprof.core import ServiceError
from aiprof.inference import PreemptedError
from tests.professor.fakes import Browser, places

VEI = "What does VEI stand for, the Volcanic Explosivity Index?"


@pytest.fixture
async def student(professor):
    browser = Browser(professor, slide=2)
    browser.session.play()
    yield browser
    browser.session.close()


async def test_every_line_is_taught_once_and_in_order(student):
    await student.hear_until("ended")
    heard = places(student.heard)
    assert heard[:4] == [(2, 0), (2, 1), (2, 2), (3, 0)]
    assert heard == sorted(set(heard))
    assert heard[-1][0] == 4


async def test_a_question_is_answered_on_its_slide_and_the_sentence_is_resumed(student):
    await student.hear()
    await student.start_clip()
    student.session.ask(VEI)
    await student.hear_until("narrating")
    answer = [clip for clip in student.heard if clip["kind"] == "answer"]
    assert {clip["slide"] for clip in answer} == {4}
    assert "Look at Measuring eruptions." in [clip["text"] for clip in answer]
    assert places(await student.hear()) == [(2, 1)]


async def test_a_second_question_stops_the_answer_and_keeps_the_position(student):
    await student.hear()
    student.session.ask(VEI)
    first = await student.start_clip()
    student.session.ask("Where is Mauna Loa, the largest active example?")
    student.session.clip_heard(first["utterance"], first["number"])
    await student.hear_until("narrating")
    assert {clip["slide"] for clip in student.heard if clip["kind"] == "answer"} == {3}
    assert places(await student.hear()) == [(2, 1)]


async def test_a_paused_lecture_stays_paused_after_an_answer(student):
    student.session.pause()
    student.session.ask(VEI)
    await student.hear_until("paused")
    assert student.heard
    assert not places(student.heard)


async def test_seeking_past_the_end_goes_to_the_last_slide(student):
    student.session.seek(999)
    assert places(await student.hear()) == [(4, 0)]


async def test_an_empty_question_is_refused_and_the_lecture_goes_on(student):
    student.session.ask("  ")
    assert student.of_type("notice")[0]["text"] == "The question is empty."
    assert places(await student.hear()) == [(2, 0)]


async def test_a_second_student_costs_no_model_call(student, professor, chat, speech):
    await student.hear_until("ended")
    calls = len(chat.requests), len(speech.said)
    second = Browser(professor, slide=2)
    second.session.play()
    await second.hear_until("ended")
    second.session.close()
    assert [c["text"] for c in second.heard] == [c["text"] for c in student.heard]
    assert (len(chat.requests), len(speech.said)) == calls


async def test_a_beat_that_made_way_for_a_question_repeats_nothing(chat, student):
    chat.faults = [PreemptedError("A question came.")]
    assert [clip["text"] for clip in await student.hear(3)] == [
        "Magma and lava begins here.",
        "Next comes the middle part.",
        "That was the last word.",
    ]


async def test_a_failed_model_pauses_with_its_reason_and_play_tries_again(chat, student):
    chat.faults = [ServiceError("The server is gone.")] * 50
    await student.hear_until("paused")
    assert "The server is gone." in student.of_type("notice")[-1]["text"]
    chat.faults = []
    student.session.play()
    assert places(await student.hear()) == [(2, 1)]


async def test_without_a_voice_the_lecture_goes_on_in_captions(speech, student):
    speech.broken = True
    await student.hear_until("ended")
    assert "captions" in student.of_type("notice")[0]["text"]
    assert student.heard[0]["text"] == "Magma and lava begins here."


async def test_the_trace_holds_the_beats(student, tmp_path):
    await student.hear(4)
    student.session.close()
    trace = json.loads(next((tmp_path / "traces").iterdir()).read_text("utf-8"))
    assert trace["skill"] == "live-professor"
    assert trace["steps"][0]["type"] == "llm"
    assert trace["steps"][0]["output"].startswith("Magma and lava begins here.")
