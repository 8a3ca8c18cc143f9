"""How long a student waits, timed in Chromium: between beats, and for an answer to their voice.

The folder holds the evals' lectures. Their English in-deck questions are spoken by Piper into the
hands-free microphone, each once, half of them on their own slide and half on another. Each deck is
read beforehand. The plain way of answering is then timed on the same recordings.

    python -m benchmarks.lecture_speed FOLDER [--questions N] [--listen SECONDS]
"""

import argparse
import asyncio
import json
import os
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from faster_whisper import decode_audio

from aiprof.agent.professor import material
from aiprof.agent.professor.answering.prompts import asking, tutor
from aiprof.app.services import Services
from aiprof.decks import Deck
from aiprof.inference import Audio, ChatRequest, to_wav
from evals.cases import Question, load
from tests.browser.student import give_microphone, go_hands_free, say
from tests.serving import chromium, running_app
from tests.speech import RATE

PATIENCE = 300_000
# Playwright otherwise checks on every frame, and drawing those takes the models' processor.
POLL_MS = 200
# The student is this many sentences into a slide before asking about it.
HEARD_FIRST = 3
FIRST_ANSWER = "clips.find((clip) => clip.kind === 'answer' && !clip.filler)"


@dataclass
class Trial:
    deck: Deck
    link: str
    start: int
    heard: int
    sound: np.ndarray
    on_same_slide: bool = False
    ours: float | None = None
    plain: float = 0


async def plan(files: dict[str, Path], count: int) -> list[Trial]:
    services, trials = Services(), []
    speech = await services.models.speech()
    asked = [
        q for q in load(Question, "tune") if q.pages and q.language == "en" and q.deck in files
    ]
    if not asked:
        sys.exit("The folder holds none of the lectures that the evals' tuning half names.")
    for question in asked[:count]:
        deck = await services.decks.prepare(files[question.deck])
        await services.professor(deck).answerer.whole_deck.read()
        own = [e.slide for e in deck.manifest.index if {*e.pages} & {*question.pages}]
        elsewhere = [trial.start for trial in trials[-1:] if trial.deck.id == deck.id] + [2, 3]
        start, heard = own[0], HEARD_FIRST
        if len(trials) % 2:
            start, heard = next(slide for slide in elsewhere if slide not in own), 1
        with tempfile.TemporaryFile() as file:
            file.write(to_wav(await speech.synthesize(question.question)))
            file.seek(0)
            sound = decode_audio(file, RATE)
        # The wait is counted from the last sound, not from the end of the file.
        sound = sound[: np.flatnonzero(abs(sound) > 0.02)[-1]]
        link = f"?course={services.courses.create(deck.id).share_token}"
        trials.append(Trial(deck, link, start, heard, sound))
    await services.close()
    return trials


def open_course(page, address: str) -> None:
    page.goto(address)
    page.locator(".stage-strip button").first.wait_for()
    # The checker too, or the first answers would go unchecked.
    while "loading" in page.evaluate("fetch('/healthz').then((reply) => reply.text())"):
        page.wait_for_timeout(1000)
    page.evaluate("timeClips()")
    page.get_by_role("button", name="Play").click()


def time_silences(page, seconds: float) -> None:
    page.wait_for_timeout(1000 * seconds)
    pairs = list(pairwise(page.evaluate("clips")))
    gaps = [((b["began"] - a["ended"]) / 1000, a["slide"] != b["slide"]) for a, b in pairs]
    report("Silence between beats, first hearing", [gap for gap, new_beat in gaps if new_beat])
    report("Silence between any two sentences", [gap for gap, _ in gaps])


def ask(page, trial: Trial) -> None:
    page.locator(".stage-strip button").nth(trial.start - 1).click()
    page.evaluate("clips.length = 0")
    heard = f"clips.length >= {trial.heard} || clips.some((clip) => clip.slide != {trial.start})"
    page.wait_for_function(heard, polling=POLL_MS)
    shown = page.evaluate("clips.at(-1).slide")
    say(page, trial.sound)
    page.evaluate("clips.length = 0")
    page.wait_for_function(
        f"{FIRST_ANSWER} || clips.some((clip) => clip.kind === 'narration')", polling=POLL_MS
    )
    if first := page.evaluate(FIRST_ANSWER):
        trial.ours = (first["began"] - page.evaluate("student.ended")) / 1000
        trial.on_same_slide = first["slide"] == shown
    heard_as = "".join(page.locator(".stage-question p").all_inner_texts()[-1:])
    print(heard_as, trial.ours, trial.on_same_slide, file=sys.stderr, flush=True)


def attend(trials: list[Trial], listen: float) -> None:
    with (
        running_app() as address,
        chromium("--autoplay-policy=no-user-gesture-required") as browser,
    ):
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(PATIENCE)
        give_microphone(page)
        page.add_init_script(path=Path(__file__).with_suffix(".js"))
        open_course(page, f"{address}/{trials[-1].link}")
        time_silences(page, listen)
        deck = None
        for trial in trials:
            if trial.deck.id != deck:
                deck = trial.deck.id
                open_course(page, f"{address}/{trial.link}")
                go_hands_free(page)
            ask(page, trial)


async def answer_plainly(trials: list[Trial]) -> None:
    """Transcribe, prompt with the whole slide, wait for the whole answer, synthesise it."""
    services = Services()
    models = services.models
    ears, chat = await models.transcription(), await models.chat("professor")
    voice, skill = await models.speech(), services.skills.get("live-professor")
    for trial in trials:
        await services.decks.search(trial.deck, "Loaded before the clock starts.")
        started = time.perf_counter()
        words = await ears.transcribe(Audio(trial.sound, RATE), language="en")
        slide = (await services.decks.search(trial.deck, words)).hits[0].slide
        lines = material.passages(trial.deck.reading(slide), trial.deck.manifest.language)
        messages = asking(tutor(skill, chat), [lines], words)
        reply = await chat.complete(ChatRequest(messages, max_tokens=80, temperature=0))
        await voice.synthesize(reply.text)
        trial.plain = time.perf_counter() - started
    await services.close()


def report(measure: str, seconds: list[float]) -> None:
    if seconds:
        p50, p95 = np.percentile(seconds, [50, 95])
        print(f"| {measure} | {p50:.2f} | {p95:.2f} | {len(seconds)} |", flush=True)


def report_stages(home: Path) -> None:
    steps = [s for path in home.glob("traces/*") for s in json.loads(path.read_bytes())["steps"]]
    timings = [step for step in steps if step["type"] == "timing"]
    for stage in dict.fromkeys(step["stage"] for step in timings):
        report(f"Stage: {stage}", [step["seconds"] for step in timings if step["stage"] == stage])


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a lecture in the browser.")
    parser.add_argument("folder", type=Path, help="the lectures that the evals' tuning half names")
    parser.add_argument("--questions", type=int, default=20)
    parser.add_argument("--listen", type=float, default=180, help="seconds of the first hearing")
    args = parser.parse_args()
    files = {file.name: file for file in args.folder.rglob("*") if file.is_file()}
    with tempfile.TemporaryDirectory() as home:
        os.environ["AIPROF_HOME"] = home
        trials = asyncio.run(plan(files, args.questions))
        print("\n| Measure | p50, s | p95, s | Count |\n|---|---|---|---|")
        attend(trials, args.listen)
        report_stages(Path(home))
        asyncio.run(answer_plainly(trials))
    for same, where in ((True, "the current slide"), (False, "another slide")):
        group = [t for t in trials if t.ours is not None and t.on_same_slide == same]
        report(f"End of speech to the answer, {where}", [trial.ours for trial in group])
        report("The same questions, the plain way", [trial.plain for trial in group])
    print(f"\nUnanswered: {sum(t.ours is None for t in trials)}. Load: {os.getloadavg()[2]:.1f}")


if __name__ == "__main__":
    main()
