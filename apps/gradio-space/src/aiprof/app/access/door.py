"""The optional password, in front of every route but the health check.

Cookies are unreliable in a Space's iframe, so the password is exchanged for a signed pass, and the
whole app is served under `/pass/PASS/`. The page's addresses are relative, so each one carries it.
"""

import hashlib
import hmac
import re
import time
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import parse_qs

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from aiprof.app.access.asgi import bounded, refuse, route_path, visitor_of
from aiprof.app.access.limits import PASSWORD_TRIES, LimitError, Limits

PASS_SECONDS = 12 * 3600
_LARGEST_FORM = 4096
_WITH_PASS = re.compile(r"(/pass/([^/]+))(/.*)?")
_FORM = Template(Path(__file__).with_name("door.html").read_text(encoding="utf-8"))
_NEEDED = "This server needs its password. Reload the page to enter it."

# For the app's page. It takes the pass out of the address bar, so that a shared link does not let
# its reader in, and leaves it where door.html looks after a reload. A frame may have no storage.
HIDE_PASS = """<script>{
    const base = document.querySelector("base");
    base.href = base.href;
    const [, root, pass] = location.pathname.match(/^(.*\\/)(pass\\/[^/]+\\/)$/) ?? [];
    if (pass) history.replaceState({ pass }, "", root + location.search);
}</script>"""


class Door:
    def __init__(self, app: ASGIApp, password: str, limits: Limits) -> None:
        self._app = app
        self._password = password.encode()
        self._limits = limits
        # From the password alone, so that passes outlast a restart; slowly, so that a pass is a
        # poor way to guess it.
        self._key = hashlib.scrypt(self._password, salt=b"aiprof pass", n=2**14, r=8, p=1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or route_path(scope) == "/healthz":
            await self._app(scope, receive, send)
            return
        shown = _WITH_PASS.fullmatch(route_path(scope))
        if shown and self._is_valid(shown[2]):
            root = scope.get("root_path", "") + shown[1]
            await self._app({**scope, "root_path": root}, receive, send)
        elif scope["type"] == "http" and route_path(scope) == "/":
            request = Request(scope, bounded(receive, _LARGEST_FORM))
            await (await self._ask(request))(scope, receive, send)
        elif shown and scope["type"] == "websocket":
            # Or the stage would try to reconnect for ever.
            socket = WebSocket(scope, receive, send)
            await socket.accept()
            await socket.send_json({"type": "refused", "text": _NEEDED})
            await socket.close()
        elif shown and shown[3] in (None, "/"):
            await _redirect(scope, "/")(scope, receive, send)
        else:
            await refuse(scope, receive, send, 401, _NEEDED)

    async def _ask(self, request: Request) -> Response:
        if request.method != "POST":
            # Not a 401, which a host would take for an app that has failed to start.
            return _form("", 200)
        try:
            self._limits.spend(PASSWORD_TRIES, visitor_of(request.scope))
            fields = parse_qs((await request.body()).decode(errors="replace"))
        except LimitError as error:
            return _form(str(error), 429)
        except (HTTPException, ClientDisconnect):
            fields = {}
        if not hmac.compare_digest(
            fields.get("password", [""])[0].strip().encode(), self._password
        ):
            return _form("That is not the password.", 401)
        expiry = str(int(time.time()) + PASS_SECONDS)
        return _redirect(request.scope, f"/pass/{self._pass_until(expiry)}/")

    def _pass_until(self, expiry: str) -> str:
        return f"{expiry}-{hmac.new(self._key, expiry.encode(), 'sha256').hexdigest()[:32]}"

    def _is_valid(self, shown: str) -> bool:
        expiry = shown.partition("-")[0]
        signed = hmac.compare_digest(shown.encode(), self._pass_until(expiry).encode())
        return signed and int(expiry) > time.time()


def _form(problem: str, code: int) -> Response:
    return HTMLResponse(_FORM.substitute(problem=escape(problem)), code)


def _redirect(scope: Scope, path: str) -> Response:
    query = scope["query_string"].decode("latin-1")
    return RedirectResponse(scope.get("root_path", "") + path + (query and f"?{query}"), 303)
