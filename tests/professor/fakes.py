"""Stand-ins for the model, the voice and the student's browser."""

import asyncio

import numpy as np

from aiprof.agent import SkillRegistry
from aiprof.agent.professor import LectureSession, Professor
from aiprof.core import ServiceError
from aiprof.core.files import write_json
from aiprof.decks import Block, Deck, DeckLibrary, IndexEntry, Manifest, Reading
from aiprof.decks.deck import reading_path
from aiprof.inference import (
    Audio,
    ChatBackend,
    ChatReply,
    ModelInfo,
    Models,
    Priority,
    ScriptedChat,
    SpeechBackend,
)
from aiprof.inference.engines.mock import MockEmbedding
from tests.lectures import VOLCANOES

INFO = ModelInfo("fake", "fake", "fake", "cpu")


def professor_in(home, options=None, **backends):
    """The professor of the one deck that is stored under `home`."""
    decks = DeckLibrary(home / "decks", Models("mock"))
    (deck,) = map(decks.get, decks.ids())
    return professor_of(deck, home, options, **backends)


def professor_of(deck, home, options=None, **backends):
    models = Models("mock", backends={"embedding": MockEmbedding(), **backends})
    decks = DeckLibrary(home / "decks", models)
    return Professor(
        deck,
        models=models,
        decks=decks,
        skills=SkillRegistry(),
        traces=home / "traces",
        **options or {},
    )


def deck_of(folder, *slides):
    """A deck made straight from `(title, lines)` pairs. Leading spaces indent a line."""
    index = []
    for number, (title, lines) in enumerate(slides, 1):
        blocks = [Block(text=title, box=(0.1, 0, 0.9, 0.1), kind="title")]
        for row, line in enumerate(lines, 2):
            box = (0.15 if line.startswith(" ") else 0.1, row / 12, 0.9, (row + 1) / 12)
            blocks.append(
                Block(text=line.strip(), box=box, kind="table" if "|" in line else "text")
            )
        reading = Reading(text="\n".join(b.text for b in blocks), blocks=blocks, readers=["text"])
        write_json(reading_path(folder, number), reading.model_dump())
        index.append(IndexEntry(slide=number, pages=[number], title=title, summary=" ".join(lines)))
    title, count = slides[0][0], len(slides)
    return Deck(
        folder, Manifest(id="0" * 64, title=title, language="en", page_count=count, index=index)
    )


def is_labelling(request):
    return "Label what a student says" in request.messages[0].content


class Tutor(ScriptedChat):
    """Takes a student's words for `label`, then gives `replies`, and then knows nothing.

    It has read a preamble once it has been sent it.
    """

    def __init__(self, *replies, label="question"):
        self.label, left = label, iter(replies)

        def reply(request):
            if request.max_tokens == 1:
                return ""
            return self.label if is_labelling(request) else next(left, "Unknown.")

        super().__init__(reply)

    @property
    def asked(self):
        return [each for each in self.requests if each.max_tokens > 1 and not is_labelling(each)]

    def has_read(self, preamble):
        return any(list(asked.messages[: len(preamble)]) == preamble for asked in self.requests)


class Lecturer(ChatBackend):
    """Says a sentence for each line that it is to teach and two in any answer, a word at a time."""

    info = INFO
    # What it takes a student's words for.
    label = "question"

    def __init__(self):
        self.requests = []
        # Exceptions to raise, one a request, after the first sentence and a half.
        self.faults = []

    async def stream(self, request):
        if request.max_tokens == 1:
            return
        if is_labelling(request):
            yield ChatReply(self.label)
            return
        self.requests.append(request)
        prompt = [
            m.content for m in request.messages if m.content.startswith('"""') or m.role == "system"
        ][-1]
        title = next(
            (title for title, _ in VOLCANOES if prompt.startswith(f'"""\n# {title}')), "It"
        )
        openings = ("begins here", "has a middle part", "then ends")
        text = " ".join(
            f"{taught} {opening}: {bullet}."
            for taught, bullets in VOLCANOES
            for opening, bullet in zip(openings, bullets, strict=False)
            if bullet in prompt
        )
        if request.priority is Priority.QUESTION:
            text = f"Look at {title}. That settles it."
        for number, word in enumerate(text.split(" ")):
            await asyncio.sleep(0)
            if word == "middle" and self.faults:
                raise self.faults.pop(0)
            yield ChatReply(f" {word}" if number else word)


class TextAsSpeech(SpeechBackend):
    info = INFO

    def __init__(self):
        self.said = []
        self.broken = False

    async def synthesize(self, text):
        if self.broken:
            raise ServiceError("The voice is down.")
        self.said.append(text)
        return Audio(np.full(800, 0.1, np.float32), 8000)


class Browser:
    """Follows the stage's rule: play the utterance that the latest state names, in order."""

    def __init__(self, professor, **position):
        self.messages = []
        self.queue = []
        self.heard = []
        self.utterance = None
        self.session = LectureSession(professor, self.receive, **position)

    def receive(self, message, audio):
        self.messages.append(message)
        if message["type"] == "state" and message["utterance"] != self.utterance:
            self.utterance, self.queue = message["utterance"], []
        if message["type"] == "clip":
            assert message["utterance"] == self.utterance, "a cancelled utterance was still sent"
            assert audio.startswith({"audio/wav": b"RIFF", "audio/mpeg": b"\xff"}[message["mime"]])
            self.queue.append(message)

    def of_type(self, type):
        return [message for message in self.messages if message["type"] == type]

    @property
    def can_play(self):
        return bool(self.queue) and self.session.state in ("narrating", "answering")

    async def until(self, condition):
        async with asyncio.timeout(10):
            while not condition():
                await asyncio.sleep(0.001)

    async def start_clip(self):
        await self.until(lambda: self.can_play)
        clip = self.queue[0]
        self.session.clip_started(clip["utterance"], clip["number"])
        return clip

    async def hear(self, count=1):
        for _ in range(count):
            clip = await self.start_clip()
            self.heard.append(self.queue.pop(0))
            self.session.clip_heard(clip["utterance"], clip["number"])
        return self.heard[-count:]

    async def hear_until(self, state):
        while True:
            await self.until(lambda: self.can_play or self.session.state == state)
            if self.session.state == state:
                return
            await self.hear()


def places(clips):
    return [(clip["slide"], clip["line"]) for clip in clips if clip["kind"] == "narration"]
