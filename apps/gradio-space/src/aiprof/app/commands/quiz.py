"""`aiprof quiz`: write a quiz and its key from an outline or a lecture file."""

from argparse import ArgumentParser, Namespace

from aiprof.agent.quiz import (
    DEFAULT_QUESTIONS,
    MAX_QUESTIONS,
    QUIZ_KINDS,
    QuizRequest,
    parse_slides,
)
from aiprof.app.commands import sheets
from aiprof.app.services import Services


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--questions",
        type=int,
        default=DEFAULT_QUESTIONS,
        metavar="N",
        help=f"1 to {MAX_QUESTIONS} (default: {DEFAULT_QUESTIONS})",
    )
    parser.add_argument(
        "--types",
        default=",".join(QUIZ_KINDS),
        metavar="LIST",
        help=f"any of {', '.join(QUIZ_KINDS)} (default: all)",
    )
    sheets.add_arguments(parser)


async def run(args: Namespace, services: Services) -> None:
    request = QuizRequest(
        questions=args.questions,
        slides=parse_slides(args.slides),
        kinds=tuple(args.types.replace("-", "_").replace(",", " ").split()),
        seed=args.seed,
    )
    await sheets.write(request, args, services)
