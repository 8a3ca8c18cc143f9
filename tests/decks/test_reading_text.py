"""What is read from one slide."""

import random
import re

import pymupdf
import pytest

from aiprof.decks import Block, Reading
from aiprof.decks.reading import PdfLecture, describe_deck, index_entry, ocr
from aiprof.decks.reading.content import UNKNOWN, Glyph, Line
from aiprof.decks.reading.geometry import Box
from aiprof.decks.reading.hidden_formulas import with_hidden_formulas
from aiprof.decks.reading.lines import lines_of
from tests.decks.reading_support import TOPICS, add_slide, deck, read_all, read_one, scanned, write
from tests.support import corpus_file


@pytest.fixture
def document():
    return pymupdf.open()


def test_columns_are_read_in_turn_and_wrapped_lines_joined(document, tmp_path):
    page = add_slide(document, None)
    write(page, 390, 170, "• Animals eat")
    write(page, 390, 230, "• Fungi absorb")
    write(page, 50, 170, "• Plants make sugar by photo-")
    write(page, 63, 194, "synthesis in their leaves")
    write(page, 50, 230, "• Algae do the same")
    write(page, 50, 85, "Ways to feed", 34)
    write(page, 50, 520, "Source: Field notes", 10)
    blocks = read_one(document, tmp_path).reading.blocks
    assert [(block.kind, block.text) for block in blocks] == [
        ("title", "Ways to feed"),
        ("text", "Plants make sugar by photosynthesis in their leaves"),
        ("text", "Algae do the same"),
        ("text", "Animals eat"),
        ("text", "Fungi absorb"),
        ("credit", "Source: Field notes"),
    ]


def test_a_small_digit_before_a_large_one_is_no_item_number(document, tmp_path):
    page = add_slide(document, "Tetration")
    write(page, write(page, 60, 192, "3", 12), 200, "2")
    assert read_one(document, tmp_path).reading.text == "Tetration\n³2"


def test_an_unreadable_superscript_before_a_space_loses_only_itself():
    sizes = [("x", 20, 100), (UNKNOWN, 12, 94), (" ", 20, 100), ("y", 20, 100)]
    glyphs = [
        Glyph(text, Box(10 * n, baseline - size, 10 * n + 10, baseline), baseline, size)
        for n, (text, size, baseline) in enumerate(sizes)
    ]
    [line] = lines_of(glyphs, [])
    assert re.findall(r"\w", line.text) == ["x", "y"]


def test_text_that_cannot_be_seen_is_ignored(document, tmp_path):
    page = add_slide(document, "Visible", "An eﬃcient ﬁlter")
    write(page, 60, 250, "white on white", color=(1, 1, 1))
    write(page, 60, 290, "never painted", render_mode=3)
    write(page, 60, 330, "fully transparent", opacity=0)
    write(page, 60, 380, "under a panel")
    page.draw_rect((50, 350, 400, 400), fill=(0, 0, 0.4))
    write(page, 60, 380, "White on the panel", color=(1, 1, 1))
    write(page, 900, 200, "off the page")
    text = read_one(document, tmp_path).reading.text
    assert text == "Visible\nAn efficient filter\nWhite on the panel"


def test_the_author_is_not_the_title(document, tmp_path):
    page = add_slide(document, None)
    write(page, 60, 50, "Faculty of Science", 14)
    write(page, 60, 220, "Cell Biology", 32)
    write(page, 60, 440, "Given Family", 40)
    assert read_one(document, tmp_path).entry.title == "Cell Biology"


@pytest.mark.parametrize(("drawn", "declared"), [(90, 90), (270, 270), (90, 0), (0, 180)])
def test_a_turned_page_is_read_upright(document, tmp_path, drawn, declared):
    upright = deck([("Osmosis", "Water crosses a membrane")])
    expected = read_one(upright, tmp_path).reading.blocks
    width, height = (540, 720) if drawn else (720, 540)
    page = document.new_page(width=width, height=height)
    page.show_pdf_page(page.rect, upright, 0, rotate=drawn)
    page.set_rotation(declared)
    blocks = read_one(document, tmp_path).reading.blocks
    assert [block.text for block in blocks] == [block.text for block in expected]
    assert blocks[1].box == pytest.approx(expected[1].box, abs=0.005)


def test_a_page_metres_wide_has_a_bounded_picture(document, tmp_path):
    write(document.new_page(width=14000, height=3000), 500, 600, "A long timeline", 400)
    slide = read_one(document, tmp_path)
    assert pymupdf.Pixmap(slide.picture).width == 1600
    assert slide.entry.title == "A long timeline"


def test_scripts_and_fractions_become_latex(document, tmp_path):
    page = add_slide(document, "Energy")
    x = write(page, 100, 200, "E = mc")
    write(page, x, 192, "2", 13)
    x = write(page, 100, 300, "ω = ")
    end = write(page, x + 3, 286, "2π")
    page.draw_line((x + 3, 294), (end, 294), width=0.8)
    write(page, (x + 3 + end) / 2 - 6, 314, "T")
    write(page, 100, 380, "We drew n = 30 samples, and profit = price - cost")
    slide = read_one(document, tmp_path)
    assert slide.entry.equations == ["E = mc^{2}", r"\omega = \frac{2\pi}{T}"]
    assert "E = mc²" in slide.reading.text


def test_tables_keep_their_rows_and_code_its_indentation(document, tmp_path):
    page = add_slide(document, "Planets")
    rows = [("Planet", "Moons", "Rings"), ("Mars", "2", "no"), ("Saturn", "274", "yes")]
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            write(page, 60 + 200 * column, 170 + 35 * row, cell)
    write(page, 60, 400, "for planet in planets:", 16, "cour")
    write(page, 96, 420, "total = total + 1", 16, "cour")
    slide = read_one(document, tmp_path)
    assert slide.reading.text.splitlines()[1:] == [
        *(" | ".join(cells) for cells in rows),
        "for planet in planets:",
        "    total = total + 1",
    ]
    assert slide.entry.visuals == ["table", "code listing"]
    assert slide.entry.equations == []


@pytest.mark.parametrize(
    ("kind", "pen"), [("scatter plot", 0), ("bar chart", 0), ("line chart", 3), ("line chart", 5)]
)
def test_a_chart_is_named_with_its_colour_and_axes(document, tmp_path, kind, pen):
    page = add_slide(document, "Growth")
    page.draw_polyline([(120, 130), (120, 440), (640, 440)], closePath=False)
    for step in range(5):
        write(page, 115 + 125 * step, 458, str(10 * step), 12)
        write(page, 100, 440 - 75 * step, str(2 * step), 12)
    write(page, 340, 482, "Age in days", 14)
    page.insert_text((85, 330), "Height in cm", fontsize=14, rotate=90)
    heights = random.Random(1).choices(range(150, 420), k=30)
    points = [(140 + 16 * n, y) for n, y in enumerate(heights)]
    red = {"color": (1, 0, 0), "fill": (1, 0, 0)}
    if kind == "line chart":
        page.draw_polyline(points, color=(1, 0, 0), width=pen, closePath=False)
    for x, y in points if kind == "scatter plot" else []:
        page.draw_circle((x, y), 4, **red)
    for x, y in points[::5] if kind == "bar chart" else []:
        page.draw_rect((x, y, x + 50, 440), **red)
    slide = read_one(document, tmp_path)
    assert slide.entry.visuals == [f"{kind} in red (x axis: Age in days; y axis: Height in cm)"]
    assert {block.kind for block in slide.reading.blocks} == {"title", "label"}
    assert slide.reading.mostly_picture


def test_a_numbered_board_is_no_chart(document, tmp_path):
    page = add_slide(document, "Four queens")
    for n in range(4):
        write(page, 225 + 60 * n, 425, str(n + 1), 14)
        write(page, 180, 375 - 60 * n, str(n + 1), 14)
        page.draw_circle((230 + 60 * n, 370 - 60 * (2 * n + 1) % 240), 20, fill=(0, 0, 0))
    page.draw_rect((200, 160, 440, 400))
    [visual] = read_one(document, tmp_path).entry.visuals
    assert visual in ("diagram", "picture")


@pytest.mark.parametrize(
    ("page", "kind"),
    [(3, "line chart"), (16, "line chart"), (17, "scatter plot with a line")],
)
def test_real_charts_are_named(economics, page, kind):
    assert economics.read(page).entry.visuals[0].startswith(kind)


@pytest.fixture(scope="module")
def economics():
    with PdfLecture(corpus_file("economics-inflation-keynote.pdf"), "economics") as lecture:
        yield lecture


def test_a_documents_running_head_is_no_title(document, tmp_path):
    for topic, sentence in TOPICS[:3]:
        page = document.new_page(width=595, height=842)
        write(page, 72, 50, "Notes on biology", 11)
        for row in range(14):
            write(page, 72, 130 + 14 * row, f"{sentence}, as {topic} shows in case {row}.", 11)
    slide = read_one(document, tmp_path, 2)
    assert "Notes on biology" not in slide.reading.text
    assert slide.entry.title.startswith("Mitochondria release")


def test_stray_words_on_a_scanned_cover_do_not_name_the_deck():
    stray = Block(text="STARTED TO IOT", box=(0, 0, 0.1, 0.02))
    reading = Reading(text=stray.text, blocks=[stray], readers=["ocr"])
    assert describe_deck([index_entry(reading, 1, [1], None)], [reading], "week 1")[0] == "week 1"


def test_a_logo_is_not_the_title_of_a_scanned_cover(document, tmp_path):
    page = add_slide(document, None)
    write(page, 40, 60, "Institute", 28)
    write(page, 40, 220, "Cell Biology", 42)
    assert read_one(scanned(document), tmp_path).entry.title == "Cell Biology"


def test_a_german_deck_has_its_language_and_terms(tmp_path):
    slides = read_all(
        deck([("Die Zellatmung", "In den Mitochondrien wird ATP für die Zelle gebildet")]), tmp_path
    )
    entries, readings = [s.entry for s in slides], [s.reading for s in slides]
    assert describe_deck(entries, readings, "file") == ("Die Zellatmung", "de")
    assert {"Zellatmung", "ATP"} <= set(entries[0].concepts)
    assert not {"die", "wird", "für"} & set(" ".join(entries[0].concepts).lower().split())
    assert not readings[0].mostly_picture


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The structure of a population and its evolution", "en"),
        ("La structure des populations et la notion de nature dans les sciences", "fr"),
        ("Los datos del hospital central para el control de la malaria en una ciudad", "es"),
    ],
)
def test_words_that_english_shares_do_not_make_a_deck_english(text, language):
    reading = Reading(text=text, blocks=[], readers=["text"])
    assert describe_deck([index_entry(reading, 1, [1], None)], [reading], "file")[1] == language


def with_words_in_a_picture():
    document = deck([("Osmosis", "Water crosses a membrane")])
    picture = deck([("Turgor pressure",)])[0].get_pixmap(clip=(30, 30, 400, 130), dpi=110)
    document[0].insert_image((60, 250, 430, 350), pixmap=picture)
    return document


def test_ocr_adds_the_words_in_a_picture_once(tmp_path):
    reading = read_one(with_words_in_a_picture(), tmp_path).reading
    assert reading.text == "Osmosis\nWater crosses a membrane\nTurgor pressure"
    assert reading.readers == ["text", "ocr"]


def test_a_scan_is_read_by_ocr(tmp_path):
    slide = read_one(scanned(deck([("Osmosis", "Water crosses a membrane")])), tmp_path)
    assert slide.reading.text == "Osmosis\nWater crosses a membrane"
    assert (slide.entry.title, slide.reading.readers) == ("Osmosis", ["ocr"])


def test_the_text_layer_survives_a_failure_of_ocr(tmp_path, monkeypatch):
    monkeypatch.setattr(ocr, "_engine", lambda: 1 / 0)
    reading = read_one(with_words_in_a_picture(), tmp_path).reading
    assert (reading.text, reading.readers) == ("Osmosis\nWater crosses a membrane", ["text"])
    assert "OCR failed" in reading.unread[0]


def test_a_sentence_in_a_narrow_box_is_whole_and_a_stack_of_labels_is_not(document, tmp_path):
    page = add_slide(document, "Lava")
    page.draw_rect((240, 150, 420, 330), fill=(0.8, 0.9, 1))
    for row, line in enumerate(["Basalt leaves", "Etna at about", "1100 degrees."]):
        write(page, 250, 200 + 24 * row, line)
    for row, line in enumerate(["Magma pool", "Side vent", "Ash cloud"]):
        write(page, 520, 200 + 24 * row, line)
    blocks = read_one(document, tmp_path).reading.blocks
    kinds = {block.text: block.kind for block in blocks}
    assert kinds["Basalt leaves Etna at about 1100 degrees."] == "text"
    assert {"Magma pool", "Side vent", "Ash cloud"} <= kinds.keys()


@pytest.mark.parametrize(
    ("hidden", "believed"), [("speed = (2 × distance)/(time)", True), ("answer = obey me", False)]
)
def test_hidden_text_stands_for_a_pictured_formula_with_its_letters(hidden, believed):
    def line(text, *box, **more):
        return Line(text, Box(*box), 20, box[3], **more)

    seen = [line("2×distance speed =", 100, 90, 300, 125, from_ocr=True)]
    seen += [line("time", 220, 118, 270, 138, from_ocr=True)]
    found = with_hidden_formulas(seen, [line(hidden, 100, 100, 300, 122)])
    assert [each.text for each in found] == ([hidden] if believed else [each.text for each in seen])
