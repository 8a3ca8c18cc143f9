import io
from concurrent.futures import ThreadPoolExecutor

import pymupdf
import pytest
from markdown_it import MarkdownIt
from PIL import Image

from aiprof.documents import Outline, PdfPage, Slide, slide_pictures, write_markdown, write_pdf
from tests.documents.lessons import every_kind

LONG = Slide(title="Long", bullets=["word " * 30] * 10, speaker_note="Slowly.")


def page_texts(outline, path):
    write_pdf(outline, path)
    with pymupdf.open(path) as document:
        return [" ".join(page.get_text().split()) for page in document]


def test_the_pdf_reads_in_order_with_no_ligatures(tmp_path):
    texts = page_texts(every_kind(), tmp_path / "x.pdf")
    assert texts[0] == "The Water Cycle Science · Grade 5"
    assert texts[4].startswith("From sea to rain 1 Evaporation The Sun warms the sea and water")
    assert "Ice Water Vapour State Solid Liquid Gas" in texts[6]
    assert "2. 1/8 + 2/8 = 3/8 They eat 3/8" in texts[12]


@pytest.mark.parametrize(
    "text",
    [
        "تسخن الشمس ماء البحر",
        "מחזור המים",
        "التبخر",
        "प्रकाश संश्लेषण क्रिया",
        "光合作用，叶绿素",
        "<b>A & B</b> 🌧",
    ],
)
def test_any_script_is_drawn_and_can_be_read_back(tmp_path, text):
    outline = Outline(title="T", slides=[Slide(title="T", bullets=[text]), Slide(title="T")])
    assert page_texts(outline, tmp_path / "x.pdf")[1] == f"T {text} T 2"
    pictures = [Image.open(io.BytesIO(p.png)) for p in slide_pictures(outline, [1, 2])]
    with_text, bare = (picture.crop((0, 125, 960, 200)).convert("L") for picture in pictures)
    assert with_text.getextrema()[0] < 100 < bare.getextrema()[0]


def test_pages_and_pictures_name_their_slide(tmp_path):
    outline = Outline(title="T", slides=[LONG, Slide(title="Short", speaker_note="$x^2$")])
    pages = write_pdf(outline, tmp_path / "x.pdf")
    assert pages == [PdfPage(0, ""), PdfPage(1, "Slowly."), PdfPage(1, ""), PdfPage(2, "x²")]
    pictures = slide_pictures(outline, width=320)
    assert [picture.slide for picture in pictures] == [0, 1, 1, 2]
    assert Image.open(io.BytesIO(pictures[0].png)).size == (320, 180)
    assert slide_pictures(outline, only=[2], width=320) == pictures[3:]
    assert slide_pictures(outline, only=[]) == []


def test_the_same_lesson_is_the_same_file_from_any_thread(tmp_path):
    outline, paths = Outline(title="光 T", slides=[LONG]), [tmp_path / f"{n}.pdf" for n in range(3)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda path: write_pdf(outline, path), paths))
    assert len({path.read_bytes() for path in paths}) == 1


def markdown_as_html(outline, tmp_path):
    write_markdown(outline, tmp_path / "x.md")
    return MarkdownIt().enable("table").render((tmp_path / "x.md").read_text("utf-8"))


def test_markdown_holds_every_part(tmp_path):
    html = markdown_as_html(every_kind(), tmp_path)
    for part in ("<td>Glacier</td>", 'alt="A green leaf"', r"$\frac{3}{8}$", "1776", "pp. 2, 3"):
        assert part in html
    assert "B. Condensation" in html


@pytest.mark.parametrize(
    "text", ["<b>x</b>", "# a | b", "1. one", "- [a](b) *c*", "$5 & $12", "---"]
)
def test_text_stays_text_in_markdown(tmp_path, text):
    slide = Slide(title="T", lead=text, bullets=[text], visual={"type": "table", "rows": [[text]]})
    html = markdown_as_html(Outline(title="T", slides=[slide]), tmp_path)
    shown = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert all(f"<{tag}>{shown}</{tag}>" in html for tag in ("p", "li", "td"))
