"""Cut an ODP file's links. LibreOffice follows those to pictures whatever its settings say."""

import re
import zipfile
from pathlib import Path

from lxml import etree

from aiprof.core import InputError

_LINK = "{http://www.w3.org/1999/xlink}href"


def cut_links(path: Path, name: str) -> None:
    """Keep only the links that lead to something inside the file."""
    draft = path.with_suffix(".part")
    with zipfile.ZipFile(path) as original, zipfile.ZipFile(draft, "w") as copy:
        for part in dict.fromkeys(original.namelist()):
            content = original.read(part)
            if part.endswith(".xml") and content.strip():
                try:
                    content = _without_links(content)
                except etree.XMLSyntaxError as error:
                    raise InputError(f"{name} is a damaged OpenDocument file.") from error
            copy.writestr(part, content)
    draft.replace(path)


def _without_links(xml: bytes) -> bytes:
    root = etree.fromstring(xml, etree.XMLParser(resolve_entities=False, huge_tree=True))
    for element in root.iter(etree.Element):
        target = element.get(_LINK, "")
        inside = re.fullmatch(r"(\./)?\w[\w ./-]*", target) and ".." not in target
        # A hyperlink is drawn, and never followed.
        if target and not inside and etree.QName(element).localname != "a":
            element.set(_LINK, "")
    return bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True))
