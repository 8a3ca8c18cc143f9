import json

import pytest

from aiprof.core import InputError
from aiprof.documents import display_text, file_stem, read_outline, write_outline

SMALLEST = {"title": "Té", "slides": [{"title": "One", "bullets": [], "speaker_note": "Hi"}]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_smallest_outline_opens_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "x.json"
    text = json.dumps(SMALLEST, indent=1, ensure_ascii=False)
    path.write_text(text, encoding, newline="\r\n")
    outline = read_outline(path)
    assert (outline.title, outline.slides[0].speaker_note) == ("Té", "Hi")
    write_outline(outline, path)
    assert json.loads(path.read_bytes())["format_version"] == 1
    assert read_outline(path) == outline


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (b'{"title":\n,}', "line 2"),
        (b"PK\x03\x04\xff\xfe\x99", "not UTF-8"),
        ([], "one JSON object"),
        ({"title": "T"}, "slides: Field required"),
        (SMALLEST | {"slides": []}, "slides: .*at least 1"),
        (SMALLEST | {"title": " "}, "title: must not be empty"),
        (SMALLEST | {"slides": [{"title": "T", "bulets": []}]}, "slides.1.bulets: unknown key"),
        (SMALLEST | {"slides": [{"title": "T", "bullets": "a"}]}, "slides.1.bullets"),
        (SMALLEST | {"format_version": 2, "new": 1}, "format_version 2"),
    ],
)
def test_a_wrong_outline_names_the_cause(tmp_path, content, cause):
    path = tmp_path / "x.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    with pytest.raises(InputError, match=cause):
        read_outline(path)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (r"$x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}$", "x=(-b±√(b²-4ac))/(2a)"),
        (r"For $a \ne 0$:", "For a ≠ 0:"),
        (r"$2\frac{1}{2}$ or 2\frac{1}{2}", "2 1/2 or 2 1/2"),
        (r"\(H_2O\) at $90^\circ$", "H₂O at 90°"),
        (r"3 \times 4", "3 × 4"),
        ("$50%$ off", "50% off"),
    ],
)
def test_maths_is_spelled_out(text, shown):
    assert display_text(text) == shown


@pytest.mark.parametrize(
    "text", ["A pen costs $5 and a book $12", "$5-$10", r"C:\times", r"$\unknown{x}$", "a_b^c"]
)
def test_other_text_is_left_alone(text):
    assert display_text(text) == text


@pytest.mark.parametrize(
    ("title", "stem"),
    [("../A/B: c?", "a-b-c"), ("光合作用", "光合作用"), ("???", "lesson"), ("CON", "con-lesson")],
)
def test_file_names(title, stem):
    assert file_stem(title) == stem
