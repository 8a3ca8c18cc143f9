"""How often search finds the right slide, beside a plain baseline, and how fast.

The folder holds decks and a questions.jsonl. Each line has `deck` (a file name), `question`,
`kind` and `pages` (any of which is right; none for an off-deck question), and may have
`answer_terms`.

    python benchmarks/search_quality.py FOLDER [--misses]
"""

import argparse
import asyncio
import json
import shutil
import time
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from aiprof.core.paths import data_home
from aiprof.decks import Deck, DeckLibrary, SearchResult
from aiprof.decks.search import SearchIndex
from aiprof.inference import EmbeddingBackend, Models

Question = dict[str, Any]

# The profile whose encoder is all-MiniLM-L6-v2.
BASELINE_PROFILE = "smallest"
PROMPTED_WORDS = 60


@dataclass(frozen=True)
class Outcome:
    question: Question
    result: SearchResult
    seconds: float
    baseline_pages: list[list[int]]

    def found(self, within: int) -> bool:
        return self._is_right([hit.pages for hit in self.result.hits[:within]])

    def baseline_found(self, within: int) -> bool:
        return self._is_right(self.baseline_pages[:within])

    def answer_within(self, words: int | None) -> bool:
        """Whether an answer term is among the first words of the best slide's passages."""
        text = " ".join(" ".join(self.result.hits[0].passages).split()[:words])
        return any(folded(term) in folded(text) for term in self.question.get("answer_terms", []))

    def _is_right(self, ranked: list[list[int]]) -> bool:
        return any(page in self.question["pages"] for pages in ranked for page in pages)


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def raw_pages(file: Path) -> list[str]:
    if file.suffix.lower() == ".pdf":
        import pymupdf

        document: Any = pymupdf.Document(file)
        return [page.get_text() for page in document]
    from pptx import Presentation

    slides = Presentation(str(file)).slides
    return ["\n".join(slide.element.xpath(".//a:t/text()")) for slide in slides]


async def baseline(
    encoder: EmbeddingBackend, file: Path, questions: list[Question]
) -> list[list[list[int]]]:
    pages = await encoder.embed(raw_pages(file))
    asked = await encoder.embed([question["question"] for question in questions])
    return [[[int(row) + 1] for row in np.argsort(-scores)] for scores in asked @ pages.T]


async def fresh_index(deck: Deck, models: Models) -> SearchIndex:
    shutil.rmtree(deck.cache_folder("search"), ignore_errors=True)
    index, started, worked = SearchIndex(deck, models), time.perf_counter(), time.process_time()
    await index.build()
    took = f"{time.perf_counter() - started:.1f} s ({time.process_time() - worked:.1f} s of CPU)"
    print(f"{deck.manifest.page_count} pages, {deck.slide_count} slides, indexed in {took}")
    return index


def read_questions(folder: Path) -> list[Question]:
    lines = (folder / "questions.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


async def measure(folder: Path) -> list[Outcome]:
    questions = read_questions(folder)
    outcomes = []
    async with Models() as models, Models(BASELINE_PROFILE) as plain:
        for encoder in (await models.embedding(), await models.multilingual()):
            print(f"Encoder: {encoder.info.model}")
        library = DeckLibrary(data_home() / "benchmark-decks", models)
        for name in dict.fromkeys(question["deck"] for question in questions):
            print(name, end=": ", flush=True)
            own = [question for question in questions if question["deck"] == name]
            index = await fresh_index(await library.prepare(folder / name), models)
            plain_pages = await baseline(await plain.embedding(), folder / name, own)
            # Warm: the first question in another language has the deck embedded for it.
            for question in own:
                await index.search(question["question"])
            for question, pages in zip(own, plain_pages, strict=True):
                started = time.perf_counter()
                result = await index.search(question["question"])
                outcomes.append(Outcome(question, result, time.perf_counter() - started, pages))
    return outcomes


def share(outcomes: Sequence[Outcome], test: Callable[[Outcome], bool]) -> str:
    count = sum(map(test, outcomes))
    return f"{count}/{len(outcomes)} ({count / len(outcomes):.0%})" if outcomes else "-"


def row(name: str, outcomes: Sequence[Outcome]) -> str:
    inside = [outcome for outcome in outcomes if outcome.question["pages"]]
    outside = [outcome for outcome in outcomes if not outcome.question["pages"]]
    cells = [
        share(inside, lambda o: o.found(1)),
        share(inside, lambda o: o.found(3)),
        share(inside, lambda o: o.baseline_found(1)),
        share(inside, lambda o: o.baseline_found(3)),
        share(outside, lambda o: not o.result.in_deck),
        share(inside, lambda o: not o.result.in_deck),
    ]
    return f"| {name} | {' | '.join(cells)} |"


def report(outcomes: list[Outcome]) -> None:
    print("\n| | First | First three | Baseline first | Baseline three | Off-deck flagged ", end="")
    print("| In-deck flagged |\n" + "|---" * 7 + "|")
    print(row("All", outcomes))
    for field in ("kind", "deck"):
        for value in dict.fromkeys(outcome.question[field] for outcome in outcomes):
            print(row(value, [o for o in outcomes if o.question[field] == value]))
    p50, p95 = np.percentile([1000 * outcome.seconds for outcome in outcomes], [50, 95])
    print(f"\nSearch, warm: {p50:.0f} ms p50, {p95:.0f} ms p95")
    answered = [o for o in outcomes if o.found(1) and o.answer_within(None)]
    early = share(answered, lambda o: o.answer_within(PROMPTED_WORDS))
    print(f"Answer in the first {PROMPTED_WORDS} words, when the first slide holds it: {early}")
    changed = share(outcomes, lambda o: o.result.question != o.question["question"])
    print(f"Questions respelt: {changed}")


def report_misses(outcomes: list[Outcome]) -> None:
    for outcome in outcomes:
        wanted, result = outcome.question["pages"], outcome.result
        if result.in_deck != bool(wanted) or (wanted and not outcome.found(1)):
            found = [hit.pages for hit in result.hits[:3]]
            print(f"{result.question} Wanted {wanted}, found {found}, in_deck {result.in_deck}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure search on a folder of decks.")
    parser.add_argument("folder", type=Path, help="decks and a questions.jsonl")
    parser.add_argument("--misses", action="store_true", help="list the questions that failed")
    args = parser.parse_args()
    outcomes = asyncio.run(measure(args.folder))
    report(outcomes)
    if args.misses:
        report_misses(outcomes)


if __name__ == "__main__":
    main()
