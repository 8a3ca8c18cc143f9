import asyncio
import json
import shutil
import threading
import time
from contextlib import ExitStack, aclosing

import pytest

from aiprof.core import InputError, ServiceError
from aiprof.decks import DeckLibrary
from aiprof.inference import ROLES, ChatRequest, Message, Models
from aiprof.inference.engines import modal
from tests.inference.openai_server import streamed
from tests.lectures import write_lecture
from tests.modal.loopback import edit_models, on_modal, scripted_server, until
from tests.modal.proxy import TOKEN, TOKEN_ID, TOKEN_SECRET

HELLO = ChatRequest([Message("user", "Hello")])
CHAT = "/v1/chat/completions"


@pytest.fixture
def deploy(monkeypatch):
    def deploy(role, reply=None):
        server = stack.enter_context(scripted_server(reply or streamed("Ye", "s.")))
        proxy = stack.enter_context(on_modal(monkeypatch, role, server.url))
        proxy.server = server
        return proxy

    with ExitStack() as stack:
        yield deploy


@pytest.fixture
def proxy(deploy):
    return deploy("professor")


@pytest.fixture
async def models(deploy):
    async with Models("modal") as models:
        yield models


async def ask(models):
    return (await (await models.chat("professor")).complete(HELLO)).text


async def test_a_workspace_and_a_token_are_all_the_settings(monkeypatch):
    assert Models("local").configured()
    assert not Models("modal").configured()
    monkeypatch.setenv("AIPROF_MODAL_WORKSPACE", "my-school")
    assert not Models("modal").configured()
    monkeypatch.setenv("AIPROF_MODAL_KEY", f"Bearer {TOKEN}")
    async with Models("modal") as models:
        assert models.configured()
        endpoint = (await models.chat("lesson")).connection.endpoint
    assert (endpoint.url, endpoint.key) == ("https://my-school--aiprof-lesson.modal.run/v1", TOKEN)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("AIPROF_MODAL_KEY", "ak-api0id.as-api0secret"),
        ("AIPROF_MODAL_KEY", TOKEN_SECRET),
        ("AIPROF_MODAL_WORKSPACE", "localhost/"),
        ("AIPROF_GPU_MINUTES_PER_DAY", "nan"),
    ],
)
async def test_a_wrong_setting_is_named_and_not_quoted(models, monkeypatch, variable, value):
    monkeypatch.setenv("AIPROF_MODAL_WORKSPACE", "my-school")
    monkeypatch.setenv("AIPROF_MODAL_KEY", TOKEN)
    monkeypatch.setenv(variable, value)
    assert models.configured()
    with pytest.raises(InputError, match=variable) as refusal:
        await models.chat("lesson")
    assert value not in str(refusal.value)


async def test_nothing_but_intent_wakes_a_gpu(proxy, models):
    models.warm_up(["professor"])
    chat = await models.chat("professor")
    await Models("modal").check("professor")
    models.status()
    assert (chat.info.remote, chat.info.device) == (True, "Modal L4")
    assert not models.waking(*ROLES)
    assert proxy.asked == []


@pytest.mark.parametrize("status", [303, 503])
async def test_a_cold_start_is_waited_out_and_shown(proxy, models, status):
    proxy.sleep(status)
    asking = asyncio.gather(*(ask(models) for _ in range(3)))
    await until(lambda: len(proxy.asked) >= 3)
    assert models.waking("lesson", "professor")
    assert "Waking the professor" in str(models.status()[1])
    proxy.started.set()
    assert await asking == ["Yes."] * 3
    assert not models.waking("professor")
    assert proxy.forwarded == ["/health", CHAT, CHAT, CHAT]
    sent = proxy.server.received[-1].json
    assert "Nemotron" in sent["model"]
    assert sent["chat_template_kwargs"] == {"enable_thinking": False}


@pytest.mark.parametrize("status", [303, 503])
async def test_a_container_that_was_taken_away_is_waited_for(proxy, models, monkeypatch, status):
    await ask(models)
    monkeypatch.setattr(modal, "SLOW_SECONDS", 0.05)
    proxy.sleep(status)
    asking = asyncio.create_task(ask(models))
    await until(lambda: models.waking("professor"))
    proxy.started.set()
    assert await asking == "Yes."
    assert proxy.forwarded.count(CHAT) == 2


async def test_services_wake_side_by_side_and_only_once(deploy, models):
    proxies = [deploy(role) for role in ("professor", "speech", "transcription")]
    unneeded = deploy("vision")
    for proxy in proxies:
        proxy.sleep(503)
    roles = ("professor", "speech", "transcription", "embedding", "lesson")
    await asyncio.to_thread(models.wake, *roles)
    models.wake(*roles)
    await until(lambda: all(proxy.asked for proxy in proxies))
    for proxy in proxies:
        proxy.started.set()
    await until(lambda: not models.waking(*roles))
    models.wake(*roles)
    await ask(models)
    assert [proxy.forwarded for proxy in proxies] == [["/health", CHAT], ["/health"], ["/health"]]
    assert unneeded.asked == []
    assert {status.state for status in models.status() if status.role != "professor"} == {"idle"}


async def test_one_who_gives_up_does_not_stop_the_start_for_others(proxy, models):
    proxy.sleep(503)
    leaving, staying = (asyncio.create_task(ask(models)) for _ in range(2))
    await until(lambda: proxy.asked)
    leaving.cancel()
    proxy.started.set()
    assert await staying == "Yes."
    assert proxy.forwarded == ["/health", CHAT]


@pytest.mark.parametrize("status", [303, 503])
async def test_a_service_that_never_starts_names_its_logs(proxy, monkeypatch, tmp_path, status):
    edit_models(monkeypatch, tmp_path, {"timeout_seconds: 600": "timeout_seconds: 45"})
    proxy.sleep(status)
    async with Models("modal") as models:
        service = (await models.chat("professor")).connection._service
        assert service.timeout_seconds == 45
        # Short only while it must run out, since a busy machine may need longer for a real answer.
        service.timeout_seconds = 0.5
        for _ in range(2):
            with pytest.raises(ServiceError, match=r"not start.*modal app logs aiprof-professor"):
                await ask(models)
            assert not models.waking("professor")
        service.timeout_seconds = 45
        proxy.started.set()
        monkeypatch.setattr(modal, "FAILURE_KEPT_SECONDS", 0)
        assert await ask(models) == "Yes."


async def test_overload_is_backed_off_from_and_then_reported(proxy, models, monkeypatch):
    await ask(models)
    monkeypatch.setattr(modal, "BACK_OFF", (0.02, 0.04, 0.08, 0.16))
    proxy.refusals = [429] * 4
    started = time.monotonic()
    assert await ask(models) == "Yes."
    assert time.monotonic() - started > 0.2
    proxy.refusals = [429] * 6
    with pytest.raises(ServiceError, match="too busy"):
        await ask(models)
    assert proxy.refusals == [429]


async def test_an_interruption_hangs_up_through_the_proxy(deploy, models):
    proxy = deploy("professor", streamed(*["word"] * 2000, pause=0.01))
    async with aclosing((await models.chat("professor")).stream(HELLO)) as stream:
        await anext(stream)
    await until(proxy.server.hung_up.is_set)


async def test_a_dropped_stream_is_an_error_and_never_half_an_answer(deploy, models):
    proxy = deploy("professor", streamed("Half", " more", pause=0.1))
    proxy.drops_streams = True
    with pytest.raises(ServiceError, match="broke the connection"):
        await ask(models)


@pytest.mark.parametrize(
    ("key", "refusals", "remedy"),
    [
        (f"{TOKEN}0", [], "401. Set AIPROF_MODAL_KEY"),
        (TOKEN, [404], "modal deploy -m modal_services.professor"),
        (TOKEN, [500], "modal app logs aiprof-professor"),
    ],
)
async def test_refusals_name_the_remedy_and_no_token(
    proxy, models, monkeypatch, caplog, key, refusals, remedy
):
    caplog.set_level("DEBUG")
    monkeypatch.setenv("AIPROF_MODAL_KEY", key)
    proxy.refusals = list(refusals)
    with pytest.raises(ServiceError, match=remedy) as failure:
        await ask(models)
    shown = f"{failure.getrepr(style='native')} {caplog.text} {models.status()}"
    assert TOKEN_ID not in shown
    assert TOKEN_SECRET not in shown
    assert proxy.forwarded == []
    # Only the last of these reached a container.
    assert models.gpu_time().startswith("5 of" if refusals == [500] else "0 of")


async def test_a_spent_budget_stops_requests_even_after_a_restart(proxy, monkeypatch):
    monkeypatch.setenv("AIPROF_GPU_MINUTES_PER_DAY", "8")
    async with Models("modal") as models:
        for _ in range(5):
            await ask(models)
        assert models.gpu_time() == "5 of 8 minutes used today"
    monkeypatch.setenv("AIPROF_GPU_MINUTES_PER_DAY", "5")
    proxy.asked.clear()
    async with Models("modal") as models:
        models.wake("professor")
        await until(lambda: not models.waking("professor"))
        with pytest.raises(ServiceError, match=r"5 GPU minutes is spent.*midnight UTC"):
            await ask(models)
    assert proxy.asked == []


async def test_leaving_during_a_cold_start_is_still_counted(proxy):
    proxy.sleep(503)
    async with Models("modal") as models:
        models.wake("professor")
        await until(lambda: proxy.asked)
    assert Models("modal").gpu_time().startswith("5 of")


async def test_slides_are_read_together_once_vision_wakes(deploy, tmp_path, monkeypatch):
    seen = {"title": "", "summary": "Seen.", "description": "", "concepts": [], "equations": []}
    together = threading.Barrier(4, timeout=20)
    proxy = deploy("vision", lambda handler: (together.wait(), streamed(json.dumps(seen))(handler)))
    proxy.sleep(503)
    file, messages = write_lecture(tmp_path / "volcanoes.pdf"), []

    def progress(report):
        messages.append(report.message)
        if "Waking" in report.message:
            proxy.started.set()

    async def prepare():
        encoder = {"embedding": await Models("mock").embedding()}
        async with Models("modal", backends=encoder) as models:
            return await DeckLibrary(tmp_path / "decks", models).prepare(file, progress)

    deck = await prepare()
    assert [entry.summary for entry in deck.manifest.index] == ["Seen."] * 4
    counts = [message for message in messages if message.startswith("Looking")]
    assert counts == [f"Looking at the slides: {done} of 4 done" for done in range(1, 5)]

    shutil.rmtree(deck.folder)
    monkeypatch.setenv("AIPROF_GPU_MINUTES_PER_DAY", "1")
    assert "Magma" in (await prepare()).reading(2).text
    [complaint] = [message for message in messages if "is spent" in message]
    assert complaint.startswith("4 of 4 slides were not seen")
