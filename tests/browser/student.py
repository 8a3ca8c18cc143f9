"""A student at the stage, with recordings for a voice."""

import base64
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

from aiprof.inference import Audio, to_wav
from tests.speech import RATE

PLAYING = """() => {
    const voice = document.querySelector(".stage audio");
    return !voice.paused && voice.currentTime > 0.1;
}"""


def give_microphone(page):
    page.context.grant_permissions(["microphone"])
    page.add_init_script(path=Path(__file__).with_name("student.js"))


def say(page, *pieces):
    """Returns when the last sample has been spoken."""
    sound = to_wav(Audio(np.concatenate(pieces), RATE))
    page.evaluate("(sound) => student.say(sound)", base64.b64encode(sound).decode())


def go_hands_free(page, over="socket"):
    page.get_by_role("switch", name="Hands-free").click()
    expect(page.locator(".stage")).to_have_attribute("data-microphone", over)


def wait_for_voice(page):
    page.wait_for_function(PLAYING)


def watch(page):
    """From now on `seen` lists each state, slide and caption, and whether the voice was playing."""
    page.evaluate("""() => {
        const stage = document.querySelector(".stage");
        window.seen = [];
        new MutationObserver(() => seen.push({
            state: stage.dataset.state,
            slide: Number(stage.dataset.slide),
            caption: stage.querySelector(".stage-caption").textContent,
            finished: stage.querySelector("audio").ended,
            playing: !stage.querySelector("audio").paused,
        })).observe(stage, { attributeFilter: ["data-state"], childList: true, subtree: true });
    }""")


def assert_answered_and_resumed(page, timeout=30_000):
    """The voice stopped, an answer was spoken, and the sentence cut short came again."""
    page.wait_for_function(
        """() => {
            const answer = seen.findIndex((now) => now.state === "answering");
            return answer >= 0 && seen.slice(answer).some(
                (now) => now.state === "narrating" && now.playing && now.caption);
        }""",
        timeout=timeout,
    )
    seen = page.evaluate("seen")
    turn = [now for now in seen if now["state"] in ("interrupting", "listening")]
    assert turn and not any(now["playing"] for now in turn)
    answer = [now for now in seen if now["state"] == "answering" and now["playing"]]
    assert answer
    after = seen[seen.index(answer[0]) :]
    resumed = next(n for n in after if n["state"] == "narrating" and n["playing"] and n["caption"])
    # Between two sentences there is nothing to say again.
    assert (resumed["caption"] == turn[0]["caption"]) != turn[0]["finished"]
    return turn[0], answer
