"""Finds an OpenAI-compatible server from a preset and the environment."""

import asyncio
import os
import re

import httpx

from aiprof.core import InputError
from aiprof.inference.engines.connection import Connection, Endpoint, StatusError
from aiprof.inference.errors import ModelUnavailableError
from aiprof.inference.presets import CHAT_ROLES, ModalSettings, Role, ServerPreset
from aiprof.inference.roles import ModelInfo

_PROBE_SECONDS = 15
_WORKSPACE = "AIPROF_MODAL_WORKSPACE"


def locate(
    role: Role, name: str, preset: ServerPreset, *, probe: bool = False
) -> tuple[ModelInfo, Endpoint]:
    """Blocks to ask the server only when `probe` is set or no model is named.

    A Modal service is never asked, since that would start a GPU.
    """
    endpoint, model = _settings(role, preset)
    if preset.modal:
        return ModelInfo(name, preset.engine, model, f"Modal {preset.modal.gpu}", True), endpoint
    if probe or not model:
        seconds = preset.timeout_seconds if preset.remote else _PROBE_SECONDS
        offered = asyncio.run(_offered_models(endpoint, min(seconds, preset.timeout_seconds)))
        if not (model or offered):
            setting = f"{preset.env[0]}_MODEL" if preset.env else f"`model` in the preset {name}"
            raise InputError(f"The model server at {endpoint} lists no model. Set {setting}.")
        model = model or offered[0]
    remote = not endpoint.loopback if preset.remote is None else preset.remote
    return ModelInfo(name, preset.engine, model, str(endpoint), remote), endpoint


def is_configured(role: Role, preset: ServerPreset) -> bool:
    """Whether its variables are set. A wrong value counts, so that it is reported when used."""
    try:
        _settings(role, preset)
    except ModelUnavailableError:
        return False
    except InputError:
        pass
    return True


def _settings(role: Role, preset: ServerPreset) -> tuple[Endpoint, str]:
    # Names after the one that gives the URL describe another server, which must keep its key.
    prefixes = []
    for prefix in preset.env:
        prefixes.append(prefix)
        if _variable(f"{prefix}_URL"):
            break
    url = _first(prefixes, "URL") or preset.url or (preset.modal and _modal_url(preset.modal))
    if not url:
        raise ModelUnavailableError(f"Set {' or '.join(f'{p}_URL' for p in preset.env)}.")
    # A shared server's own model is a chat model, so the other roles must name theirs.
    model = _first(prefixes if role in CHAT_ROLES else prefixes[:1], "MODEL") or preset.model or ""
    if role not in CHAT_ROLES and len(prefixes) > 1 and not model:
        raise ModelUnavailableError(f"Set {prefixes[0]}_URL or {prefixes[0]}_MODEL.")
    key = _first(prefixes, "KEY") or _variable(preset.key_env or "")
    if preset.modal:
        key = _proxy_token(key, preset.key_env or "AIPROF_MODAL_KEY")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"The key for the {role} server holds a character that no key has.")
    return Endpoint(_base_url(url, role), key), model


def _modal_url(settings: ModalSettings) -> str:
    if not (workspace := _variable(_WORKSPACE)):
        raise ModelUnavailableError(f"Set {_WORKSPACE} to the name of your Modal workspace.")
    if not re.fullmatch(r"[A-Za-z0-9_-]+", workspace):
        raise InputError(f"{_WORKSPACE} should be a name, as `modal profile current` prints it.")
    return f"https://{workspace}--{settings.app}.modal.run"


def _proxy_token(key: str, variable: str) -> str:
    remedy = "`modal workspace proxy-tokens create` makes one."
    if not key:
        raise ModelUnavailableError(f"Set {variable} to a Modal proxy token. {remedy}")
    key = key.removeprefix("Bearer ")
    if not re.fullmatch(r"wk-[^\s.]+\.ws-\S+", key):
        raise InputError(f"{variable} should be a proxy token, as wk-ID.ws-SECRET. {remedy}")
    return key


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _first(prefixes: list[str], suffix: str) -> str:
    return next(filter(None, (_variable(f"{prefix}_{suffix}") for prefix in prefixes)), "")


def _base_url(text: str, role: Role) -> str:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise InputError(f"The {role} server's URL should look like http://localhost:11434/v1.")
    return str(url.copy_with(path=url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"))


async def _offered_models(endpoint: Endpoint, timeout_seconds: float) -> list[str]:
    connection = Connection(endpoint, timeout_seconds)
    try:
        listing = connection.parse(await connection.fetch("GET", endpoint.route("models")))
    except StatusError as error:
        # Audio servers often have no such route.
        if error.status in (404, 405):
            return []
        raise
    finally:
        await connection.close()
    return [str(m["id"]) for m in listing.get("data") or () if isinstance(m, dict) and "id" in m]
