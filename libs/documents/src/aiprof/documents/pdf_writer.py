"""Writing laid-out pages as PDF."""

import html

import pymupdf

from aiprof.documents import layout
from aiprof.documents.layout import Page


def render_pdf(pages: list[Page]) -> bytes:
    with pymupdf.open() as document:
        for page in pages:
            sheet = document.new_page(width=layout.PAGE.width, height=layout.PAGE.height)
            for block, box in ((page.title, layout.TITLE), (page.body, layout.BODY)):
                text = "".join(f"<p>{html.escape(line)}</p>" for line in block.paragraphs)
                area = (box.left, box.top, box.left + box.width, box.top + box.height)
                sheet.insert_htmlbox(area, text, css=f"*{{font:{block.size}px sans-serif}}")
        return bytes(document.tobytes(garbage=4, deflate=True, no_new_id=True))


def render_pngs(pages: list[Page], width: int) -> list[bytes]:
    zoom = pymupdf.Matrix(width / layout.PAGE.width, width / layout.PAGE.width)
    with pymupdf.open(stream=render_pdf(pages)) as document:
        return [sheet.get_pixmap(matrix=zoom).tobytes() for sheet in document.pages()]
