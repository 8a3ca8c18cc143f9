"""The DECK and QUESTION arguments that `search` and `ask` share."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from aiprof.core import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("deck", metavar="DECK", help="a lecture file or a deck id")
    parser.add_argument(
        "question", metavar="QUESTION", help="a question, or - to read one a line from stdin"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a question")


def questions(args: Namespace) -> Iterable[str]:
    if args.question != "-":
        if not args.question.strip():
            raise InputError("The question is empty.")
        return [args.question]
    lines = (line.decode("utf-8-sig", "replace").strip() for line in sys.stdin.buffer)
    return filter(None, lines)


def wants_json(args: Namespace) -> bool:
    return bool(args.json or args.question == "-")


def describe_place(slide: int, pages: list[int]) -> str:
    return f"slide {slide} (page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))})"
