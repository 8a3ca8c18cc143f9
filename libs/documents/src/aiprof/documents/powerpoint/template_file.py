"""Opening a teacher's .pptx or .potx, and emptying it of its own slides."""

import io
import re
import zipfile
import zlib
from pathlib import Path
from typing import Any

import pptx
from lxml import etree
from pptx.exc import PythonPptxError
from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.opc.package import XmlPart
from pptx.oxml import parse_xml
from pptx.presentation import Presentation

from aiprof.core import InputError
from aiprof.core.files import read_bytes
from aiprof.documents.powerpoint.markup import find, qualified

# What reading a damaged package can raise.
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, etree.LxmlError, PythonPptxError, EOFError),
    *(ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError),
)

_MOST_MEGABYTES = 500
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_MAIN_PART = re.compile(
    rb"application/vnd\.(?:openxmlformats-officedocument\.presentationml|ms-powerpoint)"
    rb"\.(?:presentation|template|slideshow)(?:\.macroEnabled)?\.main\+xml"
)
# These describe the sample slides or their authors, or run code.
_LEFT_BEHIND = (
    "slide",
    "thumbnail",
    "commentAuthors",
    "authors",
    "vbaProject",
    "changesInfo",
    "revisionInfo",
    "extended-properties",
)


def open_emptied(path: Path) -> Presentation:
    content = read_bytes(path)
    if content.startswith(_OLD_OR_LOCKED):
        raise InputError(
            f"The template {path} has a password, or is in the old .ppt format. "
            "Save it as .pptx or .potx, with no password."
        )
    if not content.startswith(b"PK"):
        raise InputError(f"The template {path} is not a .pptx or .potx file.")
    presentation = pptx.Presentation(_as_presentation(content, path))
    drop_slides(presentation)
    return presentation


def _as_presentation(content: bytes, path: Path) -> io.BytesIO:
    """A .potx differs from a .pptx only in the type that it declares."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(copy, "w") as target:
        if sum(entry.file_size for entry in source.infolist()) > _MOST_MEGABYTES * 2**20:
            raise InputError(f"The template {path} holds more than {_MOST_MEGABYTES} MB.")
        names = dict.fromkeys(source.namelist())
        types = source.read("[Content_Types].xml") if "[Content_Types].xml" in names else b""
        types, found = _MAIN_PART.subn(CONTENT_TYPE.PML_PRESENTATION_MAIN.encode(), types)
        if not found:
            raise InputError(f"The template {path} is not a .pptx or .potx file.")
        for name in names:
            target.writestr(name, types if name == "[Content_Types].xml" else source.read(name))
    return copy


def drop_slides(presentation: Presentation) -> None:
    """A part is saved only if something refers to it, so their notes and pictures go too."""
    sections = "p:extLst/p:ext[*[local-name()='sectionLst']]"
    for listing in find(
        presentation.element, f"p:sldIdLst/* | p:custShowLst | p:modifyVerifier | {sections}"
    ):
        listing.getparent().remove(listing)
    package = presentation.part.package
    for owner in (package._rels, presentation.part.rels):
        for key, relationship in list(owner.items()):
            if relationship.reltype.rsplit("/", 1)[-1] in _LEFT_BEHIND:
                owner.pop(key)
    for part in list(package.iter_parts()):
        keys = [key for key, link in part.rels.items() if link.reltype == RELATIONSHIP_TYPE.SLIDE]
        if keys:
            _unlink(part, keys)


def _unlink(part: Any, keys: list[str]) -> None:
    """A layout's button or the view settings may point at a sample slide."""
    parsed = isinstance(part, XmlPart)
    root = part._element if parsed else parse_xml(part.blob)
    for link in find(root, "//*[@r:id]"):
        if link.get(qualified("r:id")) in keys:
            link.getparent().remove(link)
    for key in keys:
        part.rels.pop(key)
    if not parsed:
        part.blob = etree.tostring(root, xml_declaration=True, encoding="UTF-8")
