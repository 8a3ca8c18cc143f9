"""Speed, prompt reuse, cancellation delay and memory of the local chat model.

Run it on a quiet machine: ACTIVE_MODEL=smollm2-1.7b uv run python benchmarks/chat_speed.py
"""

import asyncio
import random
import statistics
import time

import psutil

from aiprof.inference import ChatBackend, ChatRequest, Message, Models, Priority

# Each is one token in common vocabularies, so counting words counts tokens.
WORDS = ("water", "light", "plant", "green", "air", "food", "energy", "cell", "root", "sun")
PROMPT_TOKENS = 300
REPLY_TOKENS = 48


def request(
    seed: int, ask: str, tokens: int, priority: Priority = Priority.NEXT_BEAT
) -> ChatRequest:
    notes = " ".join(random.Random(seed).choices(WORDS, k=PROMPT_TOKENS))
    messages = [Message("system", notes), Message("user", ask)]
    return ChatRequest(messages, tokens, temperature=0, priority=priority)


async def seconds(chat: ChatBackend, *requests: ChatRequest) -> float:
    start = time.perf_counter()
    await asyncio.gather(*map(chat.complete, requests))
    return time.perf_counter() - start


async def output_speed(chat: ChatBackend, seed: int) -> float:
    story = request(seed, "Write a long story about a fox.", REPLY_TOKENS)
    times = [time.perf_counter() async for piece in chat.stream(story) if piece.text]
    return (len(times) - 1) / (times[-1] - times[0])


async def question_delays(chat: ChatBackend) -> list[float]:
    """How much longer a question takes while background work is reading its prompt."""
    question = ChatRequest([Message("user", "Why?")], 1, priority=Priority.QUESTION)
    await seconds(chat, question)
    alone = await seconds(chat, question)
    delays = []
    for seed in range(10, 15):
        work = asyncio.create_task(chat.complete(request(seed, "Go on.", 9, Priority.BACKGROUND)))
        await asyncio.sleep(random.Random(seed).uniform(0.5, 1.5))
        delays.append(await seconds(chat, question) - alone)
        work.cancel()
    return delays


async def main() -> None:
    models = Models("local")
    try:
        start = time.perf_counter()
        chat = await models.chat("lesson")
        print(f"{chat.info.model}: loaded in {time.perf_counter() - start:.1f} s")
        cold = await seconds(chat, request(1, "Hello.", 1))
        print(f"prompt: {PROMPT_TOKENS / cold:.0f} tokens/s ({cold:.1f} s)")
        print(f"same prefix again: {await seconds(chat, request(1, 'Goodbye.', 1)):.1f} s")
        print(f"output: {await output_speed(chat, 1):.1f} tokens/s")
        asks = [f"Write a long story about a {who}." for who in ("cat", "dog", "cow", "hen")]
        new = await seconds(chat, *(request(2, ask, 1) for ask in asks))
        print(f"four requests on one new prefix: {new:.1f} s")
        four = await seconds(chat, *(request(2, ask, REPLY_TOKENS) for ask in asks))
        print(f"output, four at once: {4 * REPLY_TOKENS / four:.1f} tokens/s")
        delays = await question_delays(chat)
        print(f"question delay: median {statistics.median(delays):.2f} s, most {max(delays):.2f} s")
        resident = sum(child.memory_info().rss for child in psutil.Process().children(True))
        print(f"server memory: {resident / 1e9:.2f} GB")
    finally:
        await models.close()


if __name__ == "__main__":
    asyncio.run(main())
