import io
import zipfile

import pymupdf
import pytest
from PIL import Image

from aiprof.core import InputError
from aiprof.decks import DeckLibrary
from aiprof.decks.preparing import kinds, upload
from aiprof.inference import Models
from tests.lectures import write_lecture

ODP = "application/vnd.oasis.opendocument.presentation"


def archive(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, text in parts.items():
            zipped.writestr(name, text)
    return content.getvalue()


def picture():
    content = io.BytesIO()
    Image.new("RGB", (4, 4)).save(content, "PNG")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Dear class,", "is plain text, not a PDF"),
        (b"<!DOCTYPE html><title>Sign in</title>", "a web page"),
        (picture(), r"a picture \(PNG\)"),
        (archive({"word/document.xml": ""}), "a Word document"),
        (archive({"mimetype": ODP.replace("presentation", "text")}), "OpenDocument text"),
        (archive({"notes.txt": ""}), "a ZIP archive"),
        (archive({"ppt/presentation.xml": "<p/>"})[:-30], "damaged or truncated"),
        (archive({"mimetype": ODP, "META-INF/manifest.xml": "<encryption-data/>"}), "password"),
        (archive({"ppt/presentation.xml": "", "film": "0" * 3_000_000}), "unpacks to 2 MB"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "damaged or truncated"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_message_says_what_a_file_really_is(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(kinds, "MAX_UNPACKED_BYTES", upload.MEGABYTE)
    (tmp_path / "slides.pdf").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        kinds.kind_of(tmp_path / "slides.pdf", "slides.pdf")


def too_large(path):
    with path.open("wb") as file:
        file.truncate(upload.MAX_BYTES + 1)


def locked(path):
    with pymupdf.open(write_lecture(path.with_name("open.pdf"))) as document:
        document.save(path, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="a", owner_pw="b")


def blank(path):
    with pymupdf.open() as document:
        document.new_page()
        document.save(path)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "a folder"),
        (lambda path: path.touch(), "is empty"),
        (too_large, "limit is 250 MB"),
        (locked, "password"),
        (blank, "no content"),
        (lambda path: path.write_bytes(write_lecture(path).read_bytes()[:-900]), "truncated"),
    ],
)
async def test_a_refused_file_leaves_nothing_in_the_store(tmp_path, make, cause):
    make(tmp_path / "week 1.pdf")
    with pytest.raises(InputError, match=cause) as refusal:
        await DeckLibrary(tmp_path / "decks", Models("mock")).prepare(tmp_path / "week 1.pdf")
    assert "week 1.pdf" in str(refusal.value)
    assert not list((tmp_path / "decks").glob("*"))
