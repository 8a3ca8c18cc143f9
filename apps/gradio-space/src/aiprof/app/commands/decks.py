"""`aiprof decks`: list or remove prepared decks, or make a link to one."""

import sys
from argparse import ArgumentParser, Namespace

from aiprof.app.services import Services
from aiprof.app.terminal import print_json
from aiprof.core import InputError, Progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["list", "remove", "link"], default="list")
    parser.add_argument(
        "ids", nargs="*", metavar="ID", help="a deck's id, or at least its first 8 characters"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


async def run(args: Namespace, services: Services) -> None:
    if (args.action == "list") == bool(args.ids):
        raise InputError(
            "Use `aiprof decks` to list decks, `aiprof decks remove ID` or `aiprof decks link ID`."
        )
    if args.action == "list":
        _list(args, services)
    else:
        await (_remove if args.action == "remove" else _link)(args, services)


def _list(args: Namespace, services: Services) -> None:
    decks = [_facts(services, deck_id) for deck_id in services.decks.ids()]
    decks.sort(key=lambda deck: str(deck.get("title", "")).casefold())
    if args.json:
        print_json({"decks": decks})
        return
    if not decks:
        services.progress(Progress("No deck has been prepared yet. Try `aiprof prepare FILE`."))
    for deck in decks:
        summary = deck.get("problem") or f"{deck['slides']:>4} slides  {deck['title']}"
        waiting = "  (not yet in the dataset)" if deck.get("pending") else ""
        print(f"{str(deck['id'])[:12]}  {summary}{waiting}")


async def _remove(args: Namespace, services: Services) -> None:
    removed = []
    for deck_id in dict.fromkeys(args.ids):
        removed.append(await services.decks.remove(deck_id))
        if not args.json:
            print(f"Removed {removed[-1]}")
    if args.json:
        print_json({"removed": removed})
    if services.mirror:
        url = services.mirror.dataset.url
        services.progress(Progress(f"A copy in the dataset stays until you delete it at {url}"))


async def _link(args: Namespace, services: Services) -> None:
    decks = [await services.decks.open(deck_id, services.progress) for deck_id in args.ids]
    courses = [services.courses.create(deck.id) for deck in decks]
    links = [f"/?course={course.share_token}" for course in courses]
    teacher_links = [f"/?teach={course.owner_key}" for course in courses]
    if args.json:
        print_json({"links": links, "teacher_links": teacher_links})
        return
    services.progress(Progress("Add these to the app's address."))
    # Standard output may be piped to the class, so the private link stays out of it.
    for link, teacher_link in zip(links, teacher_links, strict=True):
        print(f"The teacher's link, to keep private: {teacher_link}", file=sys.stderr)
        print(link, flush=True)


def _facts(services: Services, deck_id: str) -> dict[str, object]:
    try:
        deck = services.decks.get(deck_id)
    except InputError as error:
        return {"id": deck_id, "problem": str(error)}
    facts = deck.manifest.model_dump(include={"id", "title", "language", "page_count"})
    if services.mirror:
        facts["pending"] = services.mirror.is_pending(deck.folder)
    return facts | {"slides": deck.slide_count}
