"""The folder of prepared decks, each named by the hash of its file."""

import asyncio
import hashlib
import re
from pathlib import Path

from aiprof.core import InputError, Progress, ProgressCallback
from aiprof.core.files import read_bytes, write_atomically, write_json
from aiprof.core.progress import ignore_progress
from aiprof.decks.deck import Deck, IndexEntry, Manifest, Reading, image_path, reading_path
from aiprof.decks.search import SearchIndex, SearchResult
from aiprof.inference import Models


class DeckLibrary:
    def __init__(self, folder: Path, models: Models) -> None:
        self._folder = folder
        self._models = models
        self._indexes: dict[str, SearchIndex] = {}

    def get(self, deck_id: str) -> Deck:
        manifest = self._folder / deck_id / "manifest.json"
        if not _is_id(deck_id) or not manifest.exists():
            raise InputError(f"No prepared deck has the id {deck_id}.")
        return Deck(manifest.parent, Manifest.model_validate_json(manifest.read_bytes()))

    async def open(self, file_or_id: str, progress: ProgressCallback = ignore_progress) -> Deck:
        if _is_id(file_or_id):
            return self.get(file_or_id)
        return await self.prepare(Path(file_or_id), progress)

    async def prepare(self, file: Path, progress: ProgressCallback = ignore_progress) -> Deck:
        """Read and index a lecture file, unless the same bytes have been prepared before."""
        deck = await asyncio.to_thread(self._read, file, progress)
        progress(Progress("Indexing the slides"))
        await self._index(deck)
        return deck

    async def search(self, deck: Deck, question: str, limit: int = 5) -> SearchResult:
        if not question.strip():
            raise InputError("The question is empty.")
        return await (await self._index(deck)).search(question, limit)

    async def _index(self, deck: Deck) -> SearchIndex:
        if deck.id not in self._indexes:
            index = SearchIndex(deck, await self._models.embedding())
            await index.build()
            self._indexes[deck.id] = index
        return self._indexes[deck.id]

    def _read(self, file: Path, progress: ProgressCallback) -> Deck:
        from aiprof.decks.pdf import read_pages

        content = read_bytes(file)
        folder = self._folder / hashlib.sha256(content).hexdigest()
        if (folder / "manifest.json").exists():
            return self.get(folder.name)
        index = []
        for page in read_pages(content, file.name):
            progress(Progress("Reading the slides", page.number / page.of))
            lines = [block.text for block in page.blocks]
            reading = Reading(text="\n".join(lines), blocks=page.blocks, readers=["text"])
            write_atomically(image_path(folder, page.number), page.picture)
            write_json(reading_path(folder, page.number), reading.model_dump())
            title, summary = "".join(lines[:1]), " ".join(lines[1:3])
            index.append(
                IndexEntry(slide=page.number, pages=[page.number], title=title, summary=summary)
            )
        title = index[0].title or file.stem
        manifest = Manifest(
            id=folder.name, title=title, language="und", page_count=len(index), index=index
        )
        write_atomically(folder / "source.pdf", content)
        write_json(folder / "manifest.json", manifest.model_dump())
        return Deck(folder, manifest)


def _is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None
