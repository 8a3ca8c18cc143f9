"""`aiprof decks`: list or remove prepared decks."""

from argparse import ArgumentParser, Namespace

from aiprof.app.services import Services
from aiprof.app.terminal import print_json
from aiprof.core import InputError, Progress
from aiprof.decks import DeckLibrary


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["list", "remove"], default="list")
    parser.add_argument(
        "ids", nargs="*", metavar="ID", help="a deck's id, or at least its first 8 characters"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


async def run(args: Namespace, services: Services) -> None:
    if (args.action == "remove") != bool(args.ids):
        raise InputError("Use `aiprof decks` to list decks, or `aiprof decks remove ID`.")
    if args.action == "remove":
        await _remove(args, services.decks)
        return
    decks = [_facts(services.decks, deck_id) for deck_id in services.decks.ids()]
    decks.sort(key=lambda deck: str(deck.get("title", "")).casefold())
    if args.json:
        print_json({"decks": decks})
        return
    if not decks:
        services.progress(Progress("No deck has been prepared yet. Try `aiprof prepare FILE`."))
    for deck in decks:
        summary = deck.get("problem") or f"{deck['slides']:>4} slides  {deck['title']}"
        print(f"{str(deck['id'])[:12]}  {summary}")


async def _remove(args: Namespace, library: DeckLibrary) -> None:
    removed = []
    for deck_id in dict.fromkeys(args.ids):
        removed.append(await library.remove(deck_id))
        if not args.json:
            print(f"Removed {removed[-1]}")
    if args.json:
        print_json({"removed": removed})


def _facts(library: DeckLibrary, deck_id: str) -> dict[str, object]:
    try:
        deck = library.get(deck_id)
    except InputError as error:
        return {"id": deck_id, "problem": str(error)}
    facts = deck.manifest.model_dump(include={"id", "title", "language", "page_count"})
    return facts | {"slides": deck.slide_count}
