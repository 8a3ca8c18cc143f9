"""A deck's beats: written once, shared by every student, and cached beside the deck."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager, suppress
from functools import partial
from pathlib import Path

from aiprof.agent.professor.beat import Beat, Line, LiveBeat
from aiprof.agent.professor.prompts import teaching_prompt
from aiprof.agent.professor.sentences import stream_sentences
from aiprof.agent.skills import Skill
from aiprof.agent.trace import TraceRecorder
from aiprof.core import InputError, ServiceError
from aiprof.core.files import write_json
from aiprof.decks import Deck
from aiprof.inference import ChatBackend, ChatRequest, Message, Models, PreemptedError

MOST_LINES = 5
TRIES = 2


class Script:
    def __init__(self, deck: Deck, skill: Skill, models: Models) -> None:
        self._deck = deck
        self._skill = skill
        self._models = models
        self._live: dict[int, LiveBeat] = {}
        self._listeners: Counter[int] = Counter()

    @contextmanager
    def beat(self, slide: int, trace: TraceRecorder) -> Iterator[LiveBeat]:
        """The slide's beat. The model stops writing it when its last listener leaves."""
        if slide not in self._live:
            self._live[slide] = LiveBeat(partial(self._write, slide, trace))
        self._listeners[slide] += 1
        try:
            yield self._live[slide]
        finally:
            self._listeners[slide] -= 1
            if not self._listeners[slide]:
                self._live.pop(slide).cancel()

    async def _write(self, slide: int, trace: TraceRecorder, add: Callable[[Line], None]) -> None:
        chat = await self._models.chat("professor")
        messages = teaching_prompt(self._skill, self._deck, slide)
        path = self._cache_path(slide, chat, messages)
        if cached := _load(path):
            for line in cached.lines:
                add(line)
            return
        started = time.monotonic()
        beat = Beat(lines=[], next="end" if slide == self._deck.slide_count else "continue")
        for seed in range(TRIES):
            request = ChatRequest(messages, max_tokens=160, temperature=0.3, seed=seed)
            await _narrate(chat, request, beat, add)
            if beat.lines:
                break
        else:
            raise ServiceError(f"{chat.info.preset} had nothing to say about slide {slide}.")
        trace.llm(messages, beat.narration, seconds=time.monotonic() - started, slide=slide)
        with suppress(InputError):  # A full disk costs the cache, not the lecture.
            write_json(path, beat.model_dump())

    def _cache_path(self, slide: int, chat: ChatBackend, messages: list[Message]) -> Path:
        key = hashlib.sha256(repr((chat.info.model, messages)).encode()).hexdigest()[:16]
        return self._deck.cache_folder("script") / f"{slide:03}-{key}.json"


async def _narrate(
    chat: ChatBackend, request: ChatRequest, beat: Beat, add: Callable[[Line], None]
) -> None:
    """Fill `beat`. After making way for a question, the same seed leads back to the same place."""
    seen = 0
    while True:
        skip, seen = seen, 0
        with suppress(PreemptedError):
            async with aclosing(stream_sentences(chat.stream(request))) as sentences:
                async for sentence in sentences:
                    seen += 1
                    if seen > skip and sentence not in beat.narration:
                        beat.lines.append(Line(text=sentence))
                        add(beat.lines[-1])
                    if len(beat.lines) == MOST_LINES:
                        break
            return
        seen = max(seen, skip)


def _load(path: Path) -> Beat | None:
    try:
        return Beat.model_validate_json(path.read_bytes())
    except (OSError, ValueError):
        return None
