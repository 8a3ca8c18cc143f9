"""Both jobs, in the browser, on the smallest real models."""

import pptx
import pytest
from playwright.sync_api import expect

from tests.lectures import write_lecture
from tests.serving import download_lesson, running_app, type_question, upload_lecture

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


def test_a_real_voice_teaches_answers_and_resumes(page, app, tmp_path):
    upload_lecture(page, app, write_lecture(tmp_path / "volcanoes.pdf"), timeout=PATIENCE)
    stage = page.locator(".stage")
    type_question(page, "What does VEI stand for?")
    expect(stage).to_have_attribute("data-slide", "4")
    expect(stage).to_have_attribute("data-state", "answering")
    expect(page.locator(".stage-answer p")).not_to_be_empty()
    page.get_by_label("Speed").select_option("2")
    expect(stage).to_have_attribute("data-state", "narrating", timeout=60_000)
    expect(stage).to_have_attribute("data-slide", "1")
    # A voice that failed would have left a notice about captions.
    expect(page.locator(".stage-notice")).to_be_hidden()
