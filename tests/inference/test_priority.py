import asyncio

import pytest

from aiprof.core import ServiceError
from aiprof.inference import (
    ChatBackend,
    ChatReply,
    ChatRequest,
    Message,
    ModelInfo,
    PreemptedError,
    Priority,
)
from aiprof.inference.engines.llama_slots import Slots
from aiprof.inference.priority import PrioritizedChat, Scheduler


class HeldChat(ChatBackend):
    """Each reply runs until the test lets it finish."""

    info = ModelInfo("held", "held", "held", "cpu")

    def __init__(self):
        self.running = set()
        self.gates = {}

    async def stream(self, request):
        name = request.messages[0].content
        self.running.add(name)
        try:
            if name.startswith("eager"):
                yield ChatReply("so ")
            await self.gates.setdefault(name, asyncio.Event()).wait()
            if name == "broken":
                raise ServiceError("broken")
            yield ChatReply(name)
        finally:
            self.running.remove(name)

    async def finish(self, name):
        self.gates.setdefault(name, asyncio.Event()).set()
        await settle()


async def settle():
    for _ in range(30):
        await asyncio.sleep(0)


@pytest.fixture
def model():
    return HeldChat()


@pytest.fixture
def chat(model):
    return PrioritizedChat(model, Scheduler())


def ask(name, priority):
    return ChatRequest([Message("user", name)], priority=priority)


async def start(work):
    task = asyncio.ensure_future(work)
    await settle()
    return task


async def test_each_priority_stops_and_holds_back_those_below(model, chat):
    background = await start(chat.complete(ask("eager notes", Priority.BACKGROUND)))
    beat = await start(chat.complete(ask("beat", Priority.NEXT_BEAT)))
    assert model.running == {"beat"}
    question = await start(chat.complete(ask("question", Priority.QUESTION)))
    late = await start(chat.complete(ask("late", Priority.NEXT_BEAT)))
    assert model.running == {"question"}
    await model.finish("question")
    assert model.running == {"beat", "late"}
    for name in ("beat", "late", "eager notes"):
        await model.finish(name)
    replies = await asyncio.gather(background, beat, question, late)
    assert [reply.text for reply in replies] == ["so eager notes", "beat", "question", "late"]


async def test_four_equals_run_together_in_order(model, chat):
    tasks = [await start(chat.complete(ask(name, Priority.NEXT_BEAT))) for name in "abcdef"]
    assert model.running == set("abcd")
    tasks[0].cancel()
    tasks[4].cancel()
    await settle()
    assert model.running == set("bcdf")
    for name in "bcdf":
        await model.finish(name)
    assert not model.running


async def test_a_stream_restarts_only_if_it_has_said_nothing(model, chat):
    quiet = await start(anext(chat.stream(ask("quiet", Priority.NEXT_BEAT))))
    eager = chat.stream(ask("eager", Priority.NEXT_BEAT))
    assert (await anext(eager)).text == "so "
    await start(chat.complete(ask("question", Priority.QUESTION)))
    assert model.running == {"question"}
    with pytest.raises(PreemptedError):
        await anext(eager)
    await model.finish("question")
    await model.finish("quiet")
    assert (await quiet).text == "quiet"


async def test_a_failed_closed_or_unread_question_holds_nothing_up(model, chat):
    broken = await start(chat.complete(ask("broken", Priority.QUESTION)))
    closed, unread = (chat.stream(ask(n, Priority.QUESTION)) for n in ("eager 1", "eager 2"))
    await anext(closed)
    await anext(unread)
    beat = await start(chat.complete(ask("beat", Priority.NEXT_BEAT)))
    await closed.aclose()
    for name in ("broken", "eager 2", "beat"):
        await model.finish(name)
    assert beat.result().text == "beat"
    assert isinstance(broken.exception(), ServiceError)
    await unread.aclose()


def use(slots, prompt):
    slot, source = slots.take(prompt, 10)
    slot.prompt, slot.reserved = prompt, 0
    return slot, source


def test_two_jobs_keep_their_own_slots():
    slots = Slots(1000)
    beat, question = (use(slots, "rules " + letter * 500)[0] for letter in "bq")
    assert beat is not question
    assert use(slots, "rules " + "b" * 500 + "more") == (beat, None)


def test_a_long_prompt_is_copied_from_and_not_overwritten():
    slots = Slots(1000)
    first, _ = use(slots, "r" * 300 + "a" * 900)
    second, source = use(slots, "r" * 300 + "b")
    assert second is not first
    assert source is first


def test_the_pool_is_not_overfilled():
    slots = Slots(1000)
    assert slots.has_room(5000)
    slots.take("a", 600)
    assert slots.has_room(400)
    assert not slots.has_room(401)


def test_slides_taught_ahead_leave_the_current_slide_in_its_slot():
    slots, preamble = Slots(1000), "You are a professor. " * 50

    def send(slide, task):
        prompt = f"{preamble}Rocks {slide}\n{f'Fact {slide}. ' * 30}{task}"
        slot, _ = slots.take(prompt, 1, preamble)
        unread = len(prompt) - slot.shares(prompt)
        slot.prompt, slot.reserved = prompt, 0
        return unread

    for slide in (1, 2, 3, 4):
        send(slide, "Explain.")
        assert send(slide, "Explain. An example?") == len(" An example?")
    assert send(1, "Why?") == len("Why?")
