"""A run's trace in a closed accordion, for any tab."""

from pathlib import Path
from typing import Any

import gradio as gr

from aiprof.app.tabs.saving import SAVE

_DOWNLOAD = f"(trace) => {{ if (trace) ({SAVE})(`${{JSON.parse(trace).run_id}}.json`, trace); }}"


class TraceView:
    """Create it inside a Blocks, and add `outputs` to the handler that calls `show`."""

    def __init__(self, elem_id: str):
        with gr.Accordion("Agent trace", open=False, elem_id=elem_id):
            self._text = gr.Code(
                label="Trace",
                language="json",
                interactive=False,
                wrap_lines=True,
                max_lines=24,
                buttons=["copy"],
                elem_id=f"{elem_id}-json",
            )
            download = gr.Button("Download the trace", size="sm", elem_id=f"{elem_id}-download")
        download.click(None, self._text, js=_DOWNLOAD)
        self.outputs = [self._text]

    def show(self, trace: Path | None) -> dict[Any, Any]:
        """The updates that show the trace saved at `trace`, or clear the view."""
        return {self._text: trace.read_text(encoding="utf-8") if trace else ""}
