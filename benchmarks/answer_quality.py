"""How often the professor's answer holds an expected term, and flags what the deck lacks.

The folder is as for search_quality. Every question is asked from slide 1, as `aiprof ask` does.

    python -m benchmarks.answer_quality FOLDER [--results FILE] [--seconds N]
"""

import argparse
import asyncio
import json
import re
import time
from pathlib import Path
from typing import Any

from aiprof.app.services import Services
from benchmarks.search_quality import folded, read_questions

MOST_WORDS = 70

Row = dict[str, Any]


async def ask_all(folder: Path, rows: list[Row], seconds: float) -> None:
    """Add a row for each question that has none, for up to `seconds`."""
    deadline, services = time.monotonic() + seconds, Services()
    try:
        for question in read_questions(folder)[len(rows) :]:
            if time.monotonic() > deadline:
                return
            deck = await services.decks.prepare(folder / question["deck"])
            answer = await services.professor(deck).ask(question["question"])
            # Code's own phrases, a quotation of the slide among them, earn nothing.
            own = " ".join(line.text for line in answer.lines if not line.stock)
            found = {"found": deck.entry(answer.slide).pages, "in_deck": answer.in_deck}
            rows.append({**question, **found, "answer": answer.text, "own_words": own})
            print(f"{'+' if holds_term(rows[-1]) else '-'} {answer.question}\n  {answer.text}")
    finally:
        await services.close()


def holds_term(row: Row) -> bool:
    words = len(re.findall(r"[\u3400-\u9fff]{1,2}|[^\s\u3400-\u9fff]+", row["answer"]))
    held = any(folded(term) in folded(row["own_words"]) for term in row["answer_terms"])
    return held and row["in_deck"] and words <= MOST_WORDS


def table_row(name: str, rows: list[Row]) -> str:
    inside, outside = [r for r in rows if r["pages"]], [r for r in rows if not r["pages"]]
    cells = [
        [holds_term(row) for row in inside],
        [row["in_deck"] and bool({*row["found"]} & {*row["pages"]}) for row in inside],
        [not row["in_deck"] for row in outside],
        [not row["in_deck"] for row in inside],
    ]
    return f"| {name} | " + " | ".join(f"{sum(c)}/{len(c)}" if c else "-" for c in cells) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the professor's answers.")
    parser.add_argument("folder", type=Path, help="decks and a questions.jsonl")
    parser.add_argument("--results", type=Path, help="keep answers here, and resume from them")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="stop after this long")
    args = parser.parse_args()
    resuming = args.results and args.results.exists()
    rows = json.loads(args.results.read_bytes()) if resuming else []
    try:
        asyncio.run(ask_all(args.folder, rows, args.seconds))
    finally:
        if args.results:
            args.results.write_text(json.dumps(rows, indent=1))
    print("\n| | Holds a term | Right slide | Off-deck flagged | In-deck flagged |")
    print("|---" * 5 + "|\n" + table_row("All", rows))
    for field in ("kind", "deck"):
        for value in dict.fromkeys(row[field] for row in rows):
            print(table_row(value, [row for row in rows if row[field] == value]))


if __name__ == "__main__":
    main()
