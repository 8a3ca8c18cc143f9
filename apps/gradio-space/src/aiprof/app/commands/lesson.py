"""`aiprof lesson`: write a deck from a topic, or render a saved outline."""

import argparse
from pathlib import Path

from aiprof.agent.lesson import LESSON_SKILL, LessonRequest, outline_path, require_deck_path
from aiprof.agent.lesson.request import DEFAULT_GRADE, DEFAULT_SLIDES, MAX_SLIDES, MIN_SLIDES
from aiprof.app.services import Services
from aiprof.core import InputError, Progress
from aiprof.documents import MOCK_LABEL, read_outline, write_pptx


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("topic", nargs="?", metavar="TOPIC", help="what the lesson teaches")
    parser.add_argument(
        "--grade", metavar="G", help=f"K, 1 to 12, or university (default: {DEFAULT_GRADE})"
    )
    parser.add_argument(
        "--slides",
        type=int,
        metavar="N",
        help=f"{MIN_SLIDES} to {MAX_SLIDES}, besides the title slide (default: {DEFAULT_SLIDES})",
    )
    parser.add_argument(
        "--outline", type=Path, metavar="X.json", help="render this outline, with no model"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="X.pptx",
        help="the deck to write; a new lesson's outline goes beside it as X.json",
    )


async def run(args: argparse.Namespace, services: Services) -> None:
    if args.outline is None:
        await _write(args, services)
    else:
        _render(args)
    print(args.output)


async def _write(args: argparse.Namespace, services: Services) -> None:
    if args.topic is None:
        raise InputError("Give a topic to teach, or --outline with a saved outline.")
    request = LessonRequest(
        args.topic,
        DEFAULT_GRADE if args.grade is None else args.grade,
        DEFAULT_SLIDES if args.slides is None else args.slides,
    )
    require_deck_path(args.output)
    backend = await services.models.chat("lesson")
    done = await services.runner.run(
        LESSON_SKILL, request, backend, output=args.output, progress=services.progress
    )
    caveat = f"Written by {backend.info.model}; check its facts"
    services.progress(Progress(f"{MOCK_LABEL if backend.info.mock else caveat}."))
    services.progress(Progress(f"Outline: {outline_path(args.output)}\nTrace: {done.trace}"))


def _render(args: argparse.Namespace) -> None:
    if any(value is not None for value in (args.topic, args.grade, args.slides)):
        raise InputError(
            "--outline is rendered as it is: leave out the topic, --grade and --slides."
        )
    outline = read_outline(args.outline)
    require_deck_path(args.output)
    if args.output.exists() and args.output.samefile(args.outline):
        raise InputError(f"Cannot write {args.output}: it is the outline being read.")
    write_pptx(outline, args.output)
