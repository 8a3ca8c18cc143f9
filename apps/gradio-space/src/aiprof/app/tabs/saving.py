"""Handing a file to one visitor's browser, with no copy left on the server."""

import base64
import json
from html import escape
from pathlib import Path

# Takes a name and anything that a Blob can hold.
SAVE = """(name, content) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}"""

# Takes what `file_to_save` gave, and empties it so that it is never saved twice.
SAVE_FILE = f"""(file) => {{
    if (file) {{
        const {{ name, content }} = JSON.parse(file);
        ({SAVE})(name, Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0)));
    }}
    return "";
}}"""


def file_to_save(path: Path) -> str:
    return bytes_to_save(path.name, path.read_bytes())


def bytes_to_save(name: str, content: bytes) -> str:
    return json.dumps({"name": name, "content": _encoded(content)})


def download_link(path: Path, label: str) -> str:
    address = f"data:application/octet-stream;base64,{_encoded(path.read_bytes())}"
    return f'<a download="{escape(path.name)}" href="{address}">{escape(label)}</a>'


def _encoded(content: bytes) -> str:
    return base64.b64encode(content).decode()
