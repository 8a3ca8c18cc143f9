import asyncio
import subprocess
import sys
import threading

import pytest

from aiprof.app.cli import main
from aiprof.core import Progress, ServiceError
from aiprof.inference import (
    ChatRequest,
    Message,
    Models,
    ModelUnavailableError,
    ScriptedChat,
    get_backend,
)
from aiprof.inference.loader import Loader, local_info


class Engines:
    """Stands in for the step that downloads and starts a model."""

    def __init__(self):
        self.loaded = []
        self.failures = {}
        self.gate = threading.Event()
        self.gate.set()

    def __call__(self, name, preset, progress):
        self.loaded.append(name)
        progress(Progress("Downloading", 0.5))
        self.gate.wait(30)
        if name in self.failures:
            raise self.failures[name]
        backend = ScriptedChat([])
        backend.info = local_info(name, preset)
        return backend


@pytest.fixture
def engines(monkeypatch):
    engines = Engines()
    monkeypatch.setattr(Loader, "_local_backend", engines)
    return engines


def status(models, role):
    return next(each for each in models.status() if each.role == role)


async def test_one_load_serves_every_caller_and_survives_a_cancelled_one(engines):
    engines.gate.clear()
    models = Models()
    assert status(models, "lesson").state == "idle"
    models.warm_up(["lesson"])
    while status(models, "lesson").progress is None:
        await asyncio.sleep(0.001)
    assert str(status(models, "lesson")) == "lesson: Downloading (50%)"
    callers = [asyncio.create_task(models.chat(r)) for r in ("lesson", "lesson", "professor")]
    await asyncio.sleep(0)
    callers[0].cancel()
    await asyncio.sleep(0)
    engines.gate.set()
    assert await callers[1] is await callers[2]
    assert engines.loaded == ["minicpm5-1b"]


async def test_a_refused_preset_is_passed_over_and_reported(engines):
    engines.failures["minicpm5-1b"] = ModelUnavailableError("The hub refused it.")
    models = Models()
    info = (await models.chat("lesson")).info
    assert (info.preset, info.passed_over) == (
        "smollm2-1.7b",
        ("minicpm5-1b: The hub refused it.",),
    )
    assert "The hub refused it." in str(status(models, "lesson"))


async def test_a_passing_fault_switches_nothing_and_is_retried(engines):
    engines.failures["minicpm5-1b"] = ServiceError("Timed out.")
    models = Models()
    with pytest.raises(ServiceError, match="Timed out"):
        await models.chat("lesson")
    assert str(status(models, "lesson")) == "lesson: failed. Timed out."
    engines.failures.clear()
    assert (await models.chat("lesson")).info.preset == "minicpm5-1b"


async def test_only_vision_may_be_off(engines):
    engines.failures = dict.fromkeys(
        ["minicpm-v", "smolvlm-256m", "piper"], ModelUnavailableError("No.")
    )
    models = Models()
    for load in (models.vision, models.vision, models.speech):
        with pytest.raises(ModelUnavailableError):
            await load()
    assert [status(models, role).state for role in ("vision", "speech")] == ["off", "failed"]
    assert engines.loaded == ["minicpm-v", "smolvlm-256m", "piper"]


async def test_an_engine_that_cannot_be_imported_is_passed_over(engines):
    engines.failures["minicpm5-1b"] = ImportError("DLL load failed")
    assert "DLL load failed" in (await Models().chat("lesson")).info.passed_over[0]


async def test_scripted_backends_can_be_given():
    script = ScriptedChat([{"a": "b c"}, ServiceError("down")])
    chat = await Models("mock", backends={"lesson": script}).chat("lesson")
    request = ChatRequest([Message("user", "Hi")])
    assert (await chat.complete(request)).text == '{"a": "b c"}'
    with pytest.raises(ServiceError, match="down"):
        await chat.complete(request)
    assert script.requests == [request, request]


async def test_get_backend():
    assert (await get_backend("speech", "mock")).info.mock


def test_no_engine_is_imported_until_it_is_used():
    code = "import sys, aiprof.inference as i; i.Models(); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"xllamacpp", "httpx", "huggingface_hub", "onnxruntime", "torch"} & set(imported)


def test_doctor_labels_mock_mode(capsys):
    assert main(["doctor", "--mock", "--load"]) == 0
    assert capsys.readouterr().out.count("placeholder") == 7


def test_doctor_says_what_it_would_use_and_loads_nothing(engines, monkeypatch, capsys):
    def availability(repo, filename):
        return "refused" if repo.startswith("openbmb") else "available"

    monkeypatch.setattr("aiprof.inference.survey.availability", availability)
    monkeypatch.setattr("aiprof.inference.convert.llama.is_converted", lambda *_: False)
    assert main(["doctor"]) == 0
    report = capsys.readouterr().out
    assert "preset smollm2-1.7b, engine llamacpp" in report
    assert "Passed over minicpm5-1b" in report
    assert "downloaded and converted on first use" in report
    assert not engines.loaded
