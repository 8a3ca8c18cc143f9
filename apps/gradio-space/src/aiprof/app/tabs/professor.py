"""The Live professor tab: upload a lecture, and hand its course to the stage."""

from html import escape
from pathlib import Path

import gradio as gr

from aiprof.app.services import Services
from aiprof.core import AiProfError

_STAGE = "import(new URL('stage/stage.js', document.baseURI))"


def build(services: Services) -> None:
    async def prepare(
        file: str,
        progress: gr.Progress = gr.Progress(),  # noqa: B008 (how Gradio asks for a progress bar)
    ) -> tuple[str, str, None, gr.Accordion]:
        try:
            deck = await services.decks.prepare(
                Path(file), lambda step: progress(step.fraction, desc=step.message)
            )
            course = services.courses.create(deck.id)
        except AiProfError as error:
            return "", f'<p role="alert">{escape(str(error))}</p>', None, gr.Accordion()
        return course.share_token, "", None, gr.Accordion("Open another lecture", open=False)

    with gr.Accordion("Open a lecture", elem_id="lecture-picker") as picker:
        upload = gr.File(label="Lecture PDF", height=170, elem_id="lecture-upload")
        problem = gr.HTML(elem_id="lecture-problem")
    gr.HTML(
        js_on_load=f"{_STAGE}.then((stage) => stage.mount(element));",
        apply_default_css=False,
        elem_id="stage",
    )
    token = gr.Textbox(visible=False)
    upload.upload(
        prepare,
        upload,
        [token, problem, upload, picker],
        show_progress_on=upload,
        concurrency_limit=4,
        api_visibility="private",
    ).then(None, token, js=f"(token) => {{ if (token) {_STAGE}.then((s) => s.open(token)); }}")
