"""Both jobs, in the browser, on the smallest real models."""

from itertools import groupby

import numpy as np
import pptx
import pytest
from playwright.sync_api import expect

from aiprof.inference import Audio, to_wav
from tests.browser.student import (
    assert_answered_and_resumed,
    give_microphone,
    go_hands_free,
    wait_for_voice,
    watch,
)
from tests.lectures import write_lecture
from tests.serving import download_lesson, running_app, upload_lecture
from tests.speech import RATE, recording, silence

pytestmark = [pytest.mark.browser, pytest.mark.models]

# Long enough to fetch and convert the models on a new machine.
PATIENCE = 400_000


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    env = {"AIPROF_HOME": str(tmp_path_factory.mktemp("home")), "AIPROF_PROFILE": "smallest"}
    with running_app(env=env) as address:
        yield address


def test_a_real_model_writes_a_lesson(page, app):
    page.goto(app)
    deck = pptx.Presentation(download_lesson(page, "photosynthesis", timeout=PATIENCE))
    expect(page.locator("#model-status")).to_contain_text("SmolLM2-135M")
    notes = [s.notes_slide.notes_text_frame.text for s in deck.slides if s.has_notes_slide]
    assert len([note for note in notes if len(note.split()) >= 5]) >= 5
    assert "mock" not in " ".join(notes).lower()


@pytest.fixture
def browser_flags(tmp_path):
    """Chromium plays this file as its microphone, from the moment that a page opens it."""
    sound = Audio(np.concatenate([silence(1.5), recording("question"), silence(1)]), RATE)
    (tmp_path / "microphone.wav").write_bytes(to_wav(sound))
    return [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-audio-capture={tmp_path / 'microphone.wav'}%noloop",
    ]


def test_a_student_interrupts_by_voice_and_the_lecture_resumes(page, app, tmp_path):
    upload_lecture(page, app, write_lecture(tmp_path / "volcanoes.pdf"), timeout=PATIENCE)
    expect(page.locator("#model-status")).not_to_contain_text("loading", timeout=PATIENCE)
    page.get_by_role("button", name="Slide 2: Magma and lava").click()
    wait_for_voice(page)
    watch(page)
    go_hands_free(page)
    expect(page.locator(".stage-question")).to_contain_text("measure eruptions")
    page.get_by_label("Speed").select_option("2")
    interrupted, answer = assert_answered_and_resumed(page, timeout=90_000)
    assert interrupted["slide"] == 2
    assert 4 in {moment["slide"] for moment in answer}
    expect(page.locator(".stage-answer p").last).not_to_be_empty()
    # A voice that failed would have left a notice about captions.
    expect(page.locator(".stage-notice")).to_be_hidden()


def test_the_professors_own_voice_is_no_question(page, app, tmp_path):
    give_microphone(page)
    upload_lecture(page, app, write_lecture(tmp_path / "volcanoes.pdf"), timeout=PATIENCE)
    go_hands_free(page)
    page.get_by_role("button", name="Slide 4: Measuring eruptions").click()
    watch(page)
    page.evaluate("student.leak(-15, 0.12)")
    expect(page.locator(".stage")).to_have_attribute("data-state", "ended", timeout=120_000)
    expect(page.locator(".stage-question")).to_have_count(0)
    states = [state for state, _ in groupby(now["state"] for now in page.evaluate("seen"))]
    assert 1 <= states.count("listening") <= 3
