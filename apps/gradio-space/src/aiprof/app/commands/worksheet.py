"""`aiprof worksheet`: write a worksheet and its key from an outline or a lecture file."""

from argparse import ArgumentParser, Namespace

from aiprof.agent.quiz import WorksheetRequest, parse_slides
from aiprof.app.commands import sheets
from aiprof.app.services import Services


def configure(parser: ArgumentParser) -> None:
    sheets.add_arguments(parser)


async def run(args: Namespace, services: Services) -> None:
    request = WorksheetRequest(slides=parse_slides(args.slides), seed=args.seed)
    await sheets.write(request, args, services)
