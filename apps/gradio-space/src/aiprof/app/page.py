"""The page: a heading, the models' status and the tabs."""

from html import escape

import gradio as gr

from aiprof.app import auto_profile
from aiprof.app.access.limits import Limits
from aiprof.app.services import Services
from aiprof.app.tabs import chat, professor, quiz, worksheet
from aiprof.app.tabs import lesson as lesson_tab
from aiprof.inference import Models, Role

# Vision is left out: it is large, and only some decks need it.
WARM_ROLES: tuple[Role, ...] = ("embedding", "speech", "lesson", "professor", "transcription")

# System fonts, so that the page asks no other host for anything.
THEME = gr.themes.Base(
    primary_hue="teal",
    neutral_hue="slate",
    radius_size="md",
    font=["system-ui", "Segoe UI", "Roboto", "Noto Sans", "sans-serif"],
    font_mono=["ui-monospace", "Consolas", "monospace"],
).set(
    button_primary_background_fill="*primary_700",
    button_primary_background_fill_hover="*primary_800",
    button_primary_background_fill_dark="*primary_700",
)

CSS = """
.gradio-container { width: 100%; max-width: 1400px !important; margin: auto; }
/* Gradio's `hidden` would stop anything inside from being sticky. */
.gradio-container { overflow: clip !important; }
#masthead { flex: 0 0 auto; width: auto; }
#masthead h1 { font-size: 1.5rem; font-weight: 700; margin: 0; }
#model-status { align-self: center; font-size: 0.85rem; }
#model-status summary { cursor: pointer; }
#model-status .mock { display: inline-block; }
#model-status .mock { background: #fde68a; color: #422006; padding: 4px 10px; border-radius: 6px; }
.notice { background: #fde68a; color: #422006; padding: 6px 12px; border-radius: 8px; }
.waking-notice:not(:has(.notice)) { display: none; }
/* The server hands no upload back, not even to its owner. */
.file-preview .download { display: none; }
@media (max-width: 640px) { .gradio-container .app { padding: 8px !important; } }
"""
CSS += lesson_tab.CSS


def build(services: Services, limits: Limits) -> gr.Blocks:
    with gr.Blocks(title="AI Prof", analytics_enabled=False, fill_width=True) as page:
        with gr.Row():
            gr.HTML("<h1>AI Prof</h1>", elem_id="masthead", scale=0, min_width=110)
            status = gr.HTML(elem_id="model-status")
        if auto_profile.fell_back(services.models):
            gr.HTML(f'<p class="notice">{auto_profile.FELL_BACK}</p>', apply_default_css=False)
        # The current Outline, or None.
        lesson = gr.State()
        with gr.Tabs():
            with gr.Tab("Lesson slides"):
                taught = lesson_tab.build(services, limits, lesson)
            with gr.Tab("Quiz"):
                quiz.build(services, limits, lesson)
            with gr.Tab("Worksheet"):
                worksheet.build(services, limits, lesson)
            with gr.Tab("Live professor", elem_id="professor-tab"):
                professor.build(services, limits, page, taught)
            with gr.Tab("Chat"):
                chat.build(services, limits)

        async def show_status() -> tuple[str, gr.Timer]:
            waiting = any(
                s.state != "ready" for s in services.models.status() if s.role in WARM_ROLES
            )
            return status_html(services.models), gr.Timer(active=waiting)

        timer = gr.Timer(1)
        gr.on(
            [page.load, timer.tick],
            show_status,
            outputs=[status, timer],
            show_progress="hidden",
            queue=False,
            api_visibility="private",
        )
    built: gr.Blocks = page
    return built


def status_html(models: Models) -> str:
    if models.mock:
        return '<span class="mock">Mock mode: placeholder text and audio, from no model.</span>'
    roles = [status for status in models.status() if status.state != "idle"]
    unsettled = [str(status) for status in roles if status.state in ("loading", "failed")]
    writer = next((status.info for status in roles if status.role == "lesson"), None)
    headline = [f"Model: {writer.model} on {writer.device}"] if writer else []
    if writer and writer.passed_over:
        headline[0] += " (a fall-back)"
    summary = escape(" · ".join(headline + unsettled))
    details = "".join(f"<li>{escape(str(status))}</li>" for status in roles)
    return f"<details><summary>{summary}</summary><ul>{details}</ul></details>"
