"""Decks as another program reads and draws them."""

import shutil

import pptx
import pytest
from pptx.enum.text import MSO_AUTO_SIZE
from pptx.util import Pt

from aiprof.documents import write_pptx
from benchmarks.deck_checks import layout_faults_of_all, schema_errors
from tests.documents.lessons import crowded, dark_template, every_kind


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")
    write_pptx(every_kind(theme="scholar"), folder / "theme.pptx")
    write_pptx(crowded(), folder / "template.pptx", dark_template(folder / "dark.pptx"))
    return folder / "theme.pptx", folder / "template.pptx", faulty(folder / "faulty.pptx")


def faulty(path):
    presentation = pptx.Presentation()
    slides = [presentation.slides.add_slide(presentation.slide_layouts[1]) for _ in range(3)]
    for slide, fit in zip(
        slides, (MSO_AUTO_SIZE.NONE, MSO_AUTO_SIZE.TEXT_TO_FIT_SHAPE), strict=False
    ):
        slide.placeholders[1].text = "far too many words " * 120
        slide.placeholders[1].text_frame.auto_size = fit
    for word in ("Over", "Under"):
        slides[2].shapes.add_textbox(Pt(50), Pt(50), Pt(200), Pt(40)).text = word
    slides[2].element.xpath(".//a:bodyPr")[0].set("anchor", "nowhere")
    presentation.save(path)
    return path


def test_no_schema_errors_and_a_planted_one_is_found(decks):
    theme, _, planted = decks
    assert schema_errors(theme) == []
    assert "nowhere" in " ".join(schema_errors(planted))


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_no_layout_faults_and_planted_ones_are_found(decks):
    theme, template, planted = layout_faults_of_all(decks)
    assert theme == template == []
    for slide, fault in ((1, "overflow"), (2, "is drawn at"), (3, "overlaps")):
        assert any(line.startswith(f"slide {slide}") and fault in line for line in planted)
