"""The `create_pptx` tool: request, plan, slides, file."""

from pathlib import Path

from aiprof.agent.lesson.plan import plan_lesson
from aiprof.agent.lesson.prompts import Prompts
from aiprof.agent.lesson.request import LessonRequest
from aiprof.agent.lesson.slides import SlideWriter
from aiprof.agent.tools import Run, Tool
from aiprof.core import InputError, Progress, ServiceError
from aiprof.core.files import require_writable
from aiprof.documents import Outline, Slide, write_outline, write_pptx

LESSON_SKILL = "education-pptx"


def outline_path(deck: Path) -> Path:
    return deck.with_suffix(".json")


def unfinished_path(deck: Path) -> Path:
    """Where a failed run leaves its slides, apart from any earlier lesson's outline."""
    return deck.with_suffix(".unfinished.json")


def require_deck_path(deck: Path) -> None:
    """Raise InputError now if the deck or its outline could not be written."""
    if deck.suffix.lower() != ".pptx":
        raise InputError(f"Cannot write {deck}: the output's name must end in .pptx.")
    require_writable(deck)
    require_writable(outline_path(deck))


async def _draft(run: Run) -> Outline:
    request, deck = run.input, run.output
    if not isinstance(request, LessonRequest) or deck is None:
        raise TypeError("create_pptx needs a LessonRequest as input, and an output path.")
    require_deck_path(deck)

    def outline(slides: list[Slide]) -> Outline:
        title = _as_title(request.topic)
        mock = run.backend.info.mock
        return Outline(title=title, subtitle=request.level, mock=mock, slides=slides)

    run.progress(Progress("Planning the lesson"))
    prompts = Prompts(run.skill, request)
    writer = SlideWriter(run, prompts, await plan_lesson(run, prompts, request.slides))
    try:
        return outline(await writer.write())
    except ServiceError as error:
        if not writer.finished:
            raise
        write_outline(outline(writer.finished), unfinished_path(deck))
        raise ServiceError(
            f"{error} The finished slides ({len(writer.finished)} of {request.slides}) "
            f"are kept in {unfinished_path(deck)}."
        ) from error


def _as_title(topic: str) -> str:
    # "pH" and "mRNA" keep their case.
    return topic[0].upper() + topic[1:] if topic.split()[0].islower() else topic


def _create_pptx(outline: Outline, deck: Path | None) -> Path:
    if deck is None:
        raise TypeError("create_pptx needs an output path.")
    write_outline(outline, outline_path(deck))
    write_pptx(outline, deck)
    return deck


CREATE_PPTX = Tool(
    name="create_pptx",
    description="Write a lesson as a PowerPoint deck with speaker notes, and its outline as JSON.",
    arguments=Outline,
    function=_create_pptx,
    draft=_draft,
)
