"""Run vision over a deck's slides, saving each as it is done."""

import asyncio
from collections.abc import Awaitable, Callable

from aiprof.core import AiProfError, InputError, Progress, ProgressCallback, ServiceError
from aiprof.core.files import write_json
from aiprof.decks.deck import Deck, Sight, reading_path
from aiprof.decks.indexes import IndexCache
from aiprof.decks.store import DeckStore, save_manifest
from aiprof.decks.vision import close_up, needs_sight, see, with_sight
from aiprof.inference import Models, ModelUnavailableError

CONCURRENT_SLIDES = 8
# After this many failures in a row it is the model that is broken, and not the slides.
MOST_FAILURES = 8
_WAKING = "Waking the vision model, which can take minutes"
_OFF = "Vision is off, so slides are known by their text and OCR alone. `aiprof doctor` says why."


class Describer:
    def __init__(self, models: Models, store: DeckStore, indexes: IndexCache) -> None:
        self._models = models
        self._store = store
        self._indexes = indexes
        self._said_off = False

    def may_be_remote(self) -> bool:
        return self._models.may_be_remote("vision")

    async def survey(self, progress: ProgressCallback) -> bool:
        """Whether vision is remote. Loads no model, and says so if there is none."""
        # A sleeping service starts while the file's text is being read.
        self._models.wake("vision")
        status = await self._models.check("vision")
        if status.state == "off":
            self._say_off(progress)
        elif status.state == "failed":
            progress(Progress(f"Carrying on without vision. {status.detail}"))
        return bool(status.info and status.info.remote)

    async def describe_locked(self, deck: Deck, progress: ProgressCallback) -> Deck:
        """For the holder of the deck's lock, who may not have written the manifest yet."""

        async def keep(slide: int, sight: Sight) -> None:
            nonlocal deck
            deck = _add_sight(deck, slide, sight)

        try:
            await self._describe_slides(deck, keep, progress)
        except ServiceError as error:
            progress(Progress(f"Carrying on without vision. {error}"))
        return deck

    async def describe(self, deck: Deck, progress: ProgressCallback) -> None:
        """Takes the lock for one slide at a time, so that nobody waits for a slow model."""
        latest = deck

        async def keep(slide: int, sight: Sight) -> None:
            nonlocal latest
            async with self._store.locked(deck.id):
                stored = self._store.load(deck.id)
                if not stored or stored.manifest.reader_version != deck.manifest.reader_version:
                    raise InputError("The deck has been removed or read again.")
                latest = _add_sight(stored, slide, sight)

        if not await unseen_slides(deck, thorough=self.may_be_remote()):
            return
        try:
            failures = await self._describe_slides(deck, keep, progress)
        finally:
            if latest is not deck:
                self._indexes.replace(latest)
        if failures and latest is deck:
            raise ServiceError(failures[0])

    async def describe_if_possible(self, deck_id: str, progress: ProgressCallback) -> None:
        try:
            if deck := self._store.load(deck_id):
                await self.describe(deck, progress)
        except ModelUnavailableError:
            self._say_off(progress)
        except AiProfError as error:
            progress(Progress(f"Carrying on without vision. {error}"))

    async def _describe_slides(
        self, deck: Deck, keep: Callable[[int, Sight], Awaitable[None]], progress: ProgressCallback
    ) -> list[str]:
        """Returns why slides failed. They keep their text, and are tried again next time."""
        vision = await self._models.vision()
        slides = await unseen_slides(deck, thorough=vision.info.remote)
        waiting = iter(slides)
        failures: dict[int, str] = {}
        done = in_a_row = 0

        def report() -> None:
            counted = f"Looking at the slides: {done} of {len(slides)} done"
            progress(Progress(counted, done / len(slides)))

        async def work() -> None:
            nonlocal done, in_a_row
            while in_a_row < MOST_FAILURES and (slide := next(waiting, None)):
                try:
                    picture = close_up(deck.image_path(slide), None)
                    await keep(slide, await see(vision, picture, deck.reading(slide)))
                    in_a_row = 0
                except AiProfError as error:
                    in_a_row += 1
                    failures[slide] = str(error)
                done += 1
                report()

        if slides:
            self._models.wake("vision")
            if self._models.waking("vision"):
                progress(Progress(_WAKING))
            else:
                report()
        async with asyncio.TaskGroup() as workers:
            for _ in range(CONCURRENT_SLIDES if vision.info.remote else 1):
                workers.create_task(work())
        if reasons := [f"Vision failed on slide {n}: {why}" for n, why in sorted(failures.items())]:
            unseen = len(failures) + len(slides) - done
            progress(Progress(f"{unseen} of {len(slides)} slides were not seen. {reasons[0]}"))
        return reasons

    def _say_off(self, progress: ProgressCallback) -> None:
        if not self._said_off:
            self._said_off = True
            progress(Progress(_OFF))


async def unseen_slides(deck: Deck, *, thorough: bool) -> list[int]:
    slides = range(1, deck.slide_count + 1)
    return await asyncio.to_thread(
        lambda: [slide for slide in slides if needs_sight(deck.reading(slide), thorough=thorough)]
    )


def _add_sight(deck: Deck, slide: int, sight: Sight) -> Deck:
    """Store the slide's reading with its sight, and return the deck with the richer entry."""
    earlier = deck.reading(slide)
    readers = list(dict.fromkeys([*earlier.readers, "vision"]))
    reading = earlier.model_copy(update={"sight": sight, "readers": readers})
    index = list(deck.manifest.index)
    index[slide - 1] = with_sight(deck.entry(slide), reading, earlier.sight)
    deck = Deck(deck.folder, deck.manifest.model_copy(update={"index": index}))
    # The reading marks the slide as seen, so it is written last.
    if (deck.folder / "manifest.json").exists():
        save_manifest(deck)
    write_json(reading_path(deck.folder, slide), reading.model_dump(mode="json"))
    return deck
