"""The search indexes of the decks that were used last."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from typing import Any

from aiprof.decks.deck import Deck
from aiprof.decks.search import SearchIndex

MOST_INDEXES = 16

_Build = asyncio.Task[SearchIndex]


class IndexCache:
    def __init__(self, build: Callable[[Deck], Coroutine[Any, Any, SearchIndex]]) -> None:
        self._build = build
        self._builds: OrderedDict[tuple[str, int], _Build] = OrderedDict()
        self._replacements: dict[tuple[str, int], _Build] = {}

    async def get(self, deck: Deck) -> SearchIndex:
        key = _key(deck)
        if key not in self._builds or _failed(self._builds[key]):
            self._builds[key] = asyncio.create_task(self._build(deck))
        self._builds.move_to_end(key)
        build = self._builds[key]
        while len(self._builds) > MOST_INDEXES:
            self._builds.popitem(last=False)
        # Other callers may be waiting for the build when this one gives up.
        return await asyncio.shield(build)

    def replace(self, deck: Deck) -> None:
        """Index a changed deck in the background. Until then its old index answers."""
        key = _key(deck)
        if key not in self._builds:
            return
        if earlier := self._replacements.get(key):
            earlier.cancel()

        def swap(build: _Build) -> None:
            succeeded = not _failed(build)
            if self._replacements.get(key) is build:
                del self._replacements[key]
                if succeeded and key in self._builds:
                    self._builds[key] = build

        self._replacements[key] = asyncio.create_task(self._build(deck))
        self._replacements[key].add_done_callback(swap)

    def forget(self, deck_id: str) -> None:
        for key in [key for key in self._builds if key[0] == deck_id]:
            del self._builds[key]
        for key in [key for key in self._replacements if key[0] == deck_id]:
            # Or it would save its vectors, and so bring a removed deck's folder back.
            self._replacements.pop(key).cancel()


def _key(deck: Deck) -> tuple[str, int]:
    # Another reader may number the slides differently.
    return deck.id, deck.manifest.reader_version


def _failed(build: _Build) -> bool:
    return build.done() and (build.cancelled() or build.exception() is not None)
