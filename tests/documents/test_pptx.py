import pptx
import pytest

from aiprof.documents import MOCK_LABEL, Outline, Slide, write_pptx


@pytest.fixture
def deck(tmp_path):
    def deck(*slides, title="Plants", **fields):
        write_pptx(Outline(title=title, slides=slides, **fields), tmp_path / "x.pptx")
        return pptx.Presentation(tmp_path / "x.pptx")

    return deck


def test_a_wide_deck_of_real_placeholders_with_notes(deck):
    saved = deck(Slide(title="Roots", bullets=["a", "b"], speaker_note="Say: hi"), subtitle="K")
    cover, slide = saved.slides
    assert saved.slide_width * 9 == saved.slide_height * 16
    assert [shape.text for shape in cover.placeholders] == ["Plants", "K"]
    assert [shape.text for shape in slide.placeholders] == ["Roots", "a\nb", "Plants", "2"]
    assert len({shape.shape_id for shape in slide.shapes}) == 4
    assert slide.notes_slide.notes_text_frame.text == "Say: hi"
    for shape in [*cover.shapes, *slide.shapes]:
        assert shape.left + shape.width <= saved.slide_width
        assert shape.top + shape.height <= saved.slide_height


def test_markup_stays_text_and_control_characters_go(deck):
    text, shown = "<b>A & B</b>\x00\x1b\uffff", "<b>A & B</b>"
    saved = deck(Slide(title=text, bullets=[text, "a\vb"], speaker_note=text), title=text)
    slide = saved.slides[1]
    assert saved.core_properties.title == slide.shapes.title.text == shown
    assert slide.placeholders[1].text == f"{shown}\na\vb"
    assert slide.notes_slide.notes_text_frame.text == shown


@pytest.mark.parametrize(
    "bullets", [["word " * 30] * 12, ["word " * 600], ["光合作用" * 200], ["x" * 3000]]
)
def test_what_does_not_fit_continues_and_nothing_is_lost(deck, bullets):
    _, *slides = deck(Slide(title="Long", bullets=bullets)).slides
    assert slides[1].shapes.title.text == "Long (continued)"
    shown = "".join(slide.placeholders[1].text for slide in slides)
    assert "".join(shown.split()) == "".join("".join(bullets).split())


def test_no_placeholder_is_left_empty(deck):
    saved = deck(Slide(title="Bare"))
    assert all(shape.text for slide in saved.slides for shape in slide.shapes)


def test_right_to_left_text_is_marked(deck):
    body = deck(Slide(title="T", bullets=["1 دورة الماء", "Water"])).slides[1].placeholders[1]
    assert [p.xpath("a:pPr/@rtl") for p in body.element.txBody.p_lst] == [["1"], []]


@pytest.mark.parametrize("mock", [True, False])
def test_every_slide_of_a_mock_deck_says_so(deck, mock):
    for slide in deck(Slide(title="T"), mock=mock).slides:
        assert any(MOCK_LABEL in shape.text for shape in slide.shapes) == mock
