"""STUN and TURN servers, with credentials made for one visitor where the service allows it."""

import base64
import hmac
import json
import logging
import os
import re
import secrets
import time
from typing import Any

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError

from aiprof.core import InputError

logger = logging.getLogger(__name__)

CLOUDFLARE = "https://rtc.live.cloudflare.com/v1/turn/keys"
# Longer than a lecture, because a relay checks the credentials again as it goes on.
LIFETIME_SECONDS = 3 * 3600
_OPEN_ON_A_SPACE = re.compile(r"turns?:[^?]+:(80|443|8080)(\?|$)")

IceServers = list[dict[str, Any]]


class _IceServer(BaseModel):
    urls: str | list[str]
    username: str | None = None
    credential: str | None = None


_SERVERS = TypeAdapter(list[_IceServer])


class Relays:
    """FastRTC's helper is not used, because it sends HF_TOKEN to a third party."""

    def __init__(self) -> None:
        self._listed = _listed_servers()
        self._shared_secret = _setting("AIPROF_TURN_SECRET")
        self._key_id = _setting("CLOUDFLARE_TURN_KEY_ID")
        self._key_token = _setting("CLOUDFLARE_TURN_KEY_API_TOKEN")
        if bool(self._key_id) != bool(self._key_token):
            raise InputError("Set both CLOUDFLARE_TURN_KEY_ID and CLOUDFLARE_TURN_KEY_API_TOKEN.")
        if self._shared_secret and not self._listed:
            raise InputError("AIPROF_TURN_SECRET needs the relay's address in AIPROF_ICE_SERVERS.")

    @property
    def configured(self) -> bool:
        return bool(self._listed or self._key_id)

    async def fresh(self) -> IceServers:
        signed = self._signed() if self._shared_secret else {}
        listed = [signed | server for server in self._listed]
        return listed + (await self._from_cloudflare() if self._key_id else [])

    def _signed(self) -> dict[str, str]:
        """The form that coturn's `use-auth-secret` checks."""
        name = f"{int(time.time()) + LIFETIME_SECONDS}:{secrets.token_hex(8)}"
        signature = hmac.digest(self._shared_secret.encode(), name.encode(), "sha1")
        return {"username": name, "credential": base64.b64encode(signature).decode()}

    async def _from_cloudflare(self) -> IceServers:
        try:
            async with httpx.AsyncClient(timeout=5) as client:
                reply = await client.post(
                    f"{CLOUDFLARE}/{self._key_id}/credentials/generate-ice-servers",
                    headers={"Authorization": f"Bearer {self._key_token}"},
                    json={"ttl": LIFETIME_SECONDS},
                )
            return _plain(_SERVERS.validate_python(reply.raise_for_status().json()["iceServers"]))
        except httpx.HTTPStatusError as error:
            cause = f"status {error.response.status_code}"
        except (httpx.HTTPError, ValueError, KeyError, TypeError) as error:
            # Its text could quote the key.
            cause = type(error).__name__
        logger.warning("Cloudflare gave no TURN credentials (%s).", cause)
        return []


def reachable_from_a_space(servers: IceServers) -> IceServers:
    """A Space can call out on three ports only, and aiortc tries just the first relay."""
    return [
        server | {"urls": url}
        for server in servers
        for url in ([server["urls"]] if isinstance(server["urls"], str) else server["urls"])
        if _OPEN_ON_A_SPACE.match(url)
    ]


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def _listed_servers() -> IceServers:
    try:
        return _plain(_SERVERS.validate_json(_setting("AIPROF_ICE_SERVERS") or "[]"))
    except ValidationError:
        example = [{"urls": "turn:HOST:443", "username": "NAME", "credential": "SECRET"}]
        raise InputError(f"AIPROF_ICE_SERVERS must look like {json.dumps(example)}.") from None


def _plain(servers: list[_IceServer]) -> IceServers:
    return [server.model_dump(exclude_none=True) for server in servers]
