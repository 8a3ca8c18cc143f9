"""The controls that change the selected slide."""

from typing import Any

import gradio as gr

from aiprof.agent.lesson.editing import History, SlideText, Version
from aiprof.agent.lesson.visual_text import NOTATIONS
from aiprof.app.tabs.lesson import markup
from aiprof.app.tabs.updates import Updates

_LEAD = {"check": "Question", "example": "Problem"}
_BULLETS = {"check": "Questions or choices", "example": "Steps"}


class Editor:
    """`arrange`, `rewrite` and `words` each add their controls where they are called."""

    def arrange(self) -> None:
        with gr.Row(elem_id="lesson-arrange") as self.toolbar:
            self.earlier = _tool("← Earlier", "earlier")
            self.later = _tool("Later →", "later")
            self.add = _tool("Add a slide", "add")
            self.delete = _tool("Delete", "delete")
            self.undo = _tool("Undo", "undo")

    def rewrite(self) -> None:
        with gr.Row(elem_id="lesson-rewrite") as self.rewriting:
            self.instruction = gr.Textbox(
                label="Instruction for this slide",
                placeholder="Ask for a change, such as “use a table”",
                container=False,
                max_lines=1,
                elem_id="lesson-instruction",
            )
            self.regenerate = _tool("Regenerate slide", "regenerate")

    def words(self) -> None:
        self.key = gr.Textbox(visible=False)
        gr.HTML("The slide is redrawn when you leave a box.", elem_id="lesson-hint")
        self.title = _box("Title", "title", 1)
        self.lead = _box("Main idea", "lead", 4)
        with gr.Column(elem_id="lesson-body") as self.body:
            self.bullets = _box("Bullets, one a line", "bullets", 10)
            self.takeaway = _box("Highlighted last line", "takeaway", 3)
            self.note = _box("Speaker notes", "note", 12)
            self.visual_kind = gr.Dropdown(
                [("None", ""), *((notation.name, kind) for kind, notation in NOTATIONS.items())],
                value="",
                label="Visual",
                filterable=False,
                elem_id="lesson-visual-kind",
            )
            self.visual = _box("What it shows", "visual", 10)
            self.picture = gr.UploadButton("Choose a picture", size="md", elem_id="lesson-picture")
        self.boxes = [self.title, self.lead, self.bullets, self.takeaway, self.note, self.visual]
        # In the order of SlideText.
        self.fields = [*self.boxes[:-1], self.visual_kind, self.visual]

    @property
    def outputs(self) -> list[Any]:
        buttons = [self.earlier, self.later, self.delete, self.undo, self.regenerate, self.picture]
        return [self.key, *self.fields, *buttons, self.body, self.toolbar, self.rewriting]

    def typed(self, values: Updates) -> SlideText:
        return SlideText(*(values[field] or "" for field in self.fields))

    def buttons(self, history: History, count: int, busy: bool) -> Updates:
        number, change = history.selected, history.last_change
        return {
            self.earlier: gr.update(interactive=number > 1),
            self.later: gr.update(interactive=0 < number < count),
            self.delete: gr.update(interactive=number > 0),
            self.undo: gr.update(value=f"Undo {change}".strip(), interactive=bool(change)),
            self.regenerate: gr.update(interactive=number > 0 and not busy),
        }

    def fill(self, version: Version, number: int) -> Updates:
        text = version.text(number)
        kind = version.slide(number).kind if number else ""
        updates: Updates = {
            field: gr.update(value=value) for field, value in zip(self.fields, text, strict=True)
        }
        updates[self.title]["label"] = f"{markup.slide_name(number)}: title" if number else "Title"
        updates[self.lead]["label"] = _LEAD.get(kind, "Main idea") if number else "Subtitle"
        updates[self.bullets]["label"] = f"{_BULLETS.get(kind, 'Bullets')}, one a line"
        updates[self.note]["label"] = "Speaker notes" + (", with the answers" * (kind == "check"))
        visual = self.visual_help(text.visual_kind)
        visual[self.visual]["value"] = text.visual
        return updates | visual | {self.key: version.keys[number], self.body: shown(number > 0)}

    def visual_help(self, kind: str) -> Updates:
        box = shown(kind in NOTATIONS)
        if notation := NOTATIONS.get(kind):
            box |= {"info": notation.rule, "placeholder": notation.example}
        return {self.visual: box, self.picture: shown(kind == "picture")}


def shown(visible: bool) -> dict[str, Any]:
    """By a class: Gradio loses `visible` if it comes while a container is itself appearing."""
    return gr.update(elem_classes=["lesson-shown" if visible else "lesson-hidden"])


def _tool(label: str, name: str) -> gr.Button:
    return gr.Button(label, size="md", scale=0, min_width=0, elem_id=f"lesson-{name}")


def _box(label: str, name: str, most_lines: int) -> gr.Textbox:
    return gr.Textbox(
        label=label,
        max_lines=most_lines,
        interactive=True,
        autoscroll=False,
        elem_id=f"lesson-{name}",
    )
