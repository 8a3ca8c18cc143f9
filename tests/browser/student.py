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

# An answer's last caption stays up until the narration's first sound.
RESUMED = """() => {
    const answer = seen.filter((now) => now.state === "answering");
    return answer.length && seen.slice(seen.indexOf(answer[0])).find((now) =>
        now.state === "narrating" && now.caption && now.caption !== answer.at(-1).caption);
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
        const voice = stage.querySelector("audio");
        window.seen = [];
        new MutationObserver(() => seen.push({
            state: stage.dataset.state,
            slide: Number(stage.dataset.slide),
            caption: stage.querySelector(".stage-caption").textContent,
            midSentence: voice.currentTime > 0.05 && !voice.ended,
            playing: !voice.paused,
        })).observe(stage, { attributeFilter: ["data-state"], childList: true, subtree: true });
    }""")


def assert_answered_and_resumed(page, timeout=30_000):
    """The voice stopped, an answer was spoken, and the sentence cut short came again."""
    resumed = page.wait_for_function(RESUMED, timeout=timeout).json_value()
    seen = page.evaluate("seen")
    turn = [now for now in seen if now["state"] in ("interrupting", "listening")]
    assert turn and not any(now["playing"] for now in turn)
    answer = [now for now in seen if now["state"] == "answering" and now["playing"]]
    assert answer
    # Between two sentences there is nothing to say again.
    if turn[0]["midSentence"]:
        assert resumed["caption"] == turn[0]["caption"]
    return turn[0], answer
