"""A first visit with no model on the disk: how soon the prepared lecture is heard, and then what.

It downloads the models into a temporary folder, which takes about 6 GB.

    python -m benchmarks.first_minute
"""

import os
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import psutil

from benchmarks.lecture_speed import FIRST_ANSWER, POLL_MS
from tests.serving import chromium, running_app, type_question

PATIENCE = 1_800_000
QUESTION = "What does the stride do?"


def report(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def gigabytes_in_use() -> float:
    ours = [p for p in psutil.Process().children(recursive=True) if "python" in p.name()]
    return sum(process.memory_info().rss for process in ours) / 2**30


def visit(page, address: str) -> None:
    served = time.monotonic()
    page.goto(address)
    button = page.get_by_role("button", name="Try the prepared lecture")
    button.wait_for()
    report("The button is on the screen", f"{time.monotonic() - served:.1f} s later")
    page.evaluate("timeClips()")
    page.evaluate("addEventListener('pointerdown', (event) => (window.pressed = event.timeStamp))")
    button.click()
    page.wait_for_function("clips.length", polling=POLL_MS)
    report("From the press to the voice", f"{page.evaluate('clips[0].began - pressed'):.0f} ms")

    type_question(page, QUESTION)
    asked = time.monotonic()
    carry_on = page.get_by_role("button", name="Carry on with the lecture")
    carry_on.wait_for()
    report("From a question to the offer of a slide", f"{time.monotonic() - asked:.1f} s")
    carry_on.click()
    page.evaluate("clips.length = 0")
    while "loading" in page.request.get(f"{address}/healthz").text():
        page.wait_for_timeout(1000)
    report("The models are downloaded, converted and loaded", f"{time.monotonic() - served:.0f} s")
    gaps = [later["began"] - clip["ended"] for clip, later in pairwise(page.evaluate("clips"))]
    report("Longest silence meanwhile", f"{max(gaps):.0f} ms, of {len(gaps)}")

    type_question(page, QUESTION)
    asked = time.monotonic()
    page.wait_for_function(FIRST_ANSWER, polling=POLL_MS)
    report("The first answer", f"{time.monotonic() - asked:.0f} s")
    report("Memory of the app and its children", f"{gigabytes_in_use():.1f} GB")


def main() -> None:
    print("| Measure | Result |\n|---|---|")
    with tempfile.TemporaryDirectory() as empty, chromium() as browser:
        for name in ("AIPROF_HOME", "AIPROF_CACHE", "HF_HUB_CACHE"):
            os.environ[name] = str(Path(empty, name))
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(PATIENCE)
        page.add_init_script(path=Path(__file__).with_name("lecture_speed.js"))
        started = time.monotonic()
        with running_app() as address:
            report("The server is up", f"{time.monotonic() - started:.0f} s")
            visit(page, address)


if __name__ == "__main__":
    main()
