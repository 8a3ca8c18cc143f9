"""The web server: our own routes, with the Gradio page mounted behind them."""

import asyncio
import mimetypes
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, cast

import gradio as gr
import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from aiprof.agent.professor.listening import load_detector
from aiprof.app import page, slide_pictures
from aiprof.app.services import Services
from aiprof.app.transports import websocket

STAGE = Path(__file__).parent / "stage"
LARGEST_UPLOAD = "250mb"


def create_app(services: Services, on_ready: Callable[[], None] = lambda: None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services.models.warm_up(page.WARM_ROLES)
        detector = asyncio.create_task(asyncio.to_thread(load_detector))
        on_ready()
        yield
        await detector

    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    # Windows may call scripts text/plain, which browsers refuse to run as modules.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(lifespan=lifespan, openapi_url=None)

    @app.get("/healthz")
    async def health() -> dict[str, object]:
        models = {status.role: status.state for status in services.models.status()}
        return {"status": "ok", "profile": services.models.profile, "models": models}

    app.include_router(websocket.routes(services))
    app.include_router(slide_pictures.routes(services))
    app.mount("/stage", StaticFiles(directory=STAGE))
    # Last, because a mount at the root hides every route after it.
    gr.mount_gradio_app(
        app,
        page.build(services),
        path="/",
        theme=page.THEME,
        css=page.CSS,
        footer_links=[],
        max_file_size=LARGEST_UPLOAD,
        ssr_mode=False,
        run_history=False,
        enable_monitoring=False,
    )
    return app


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Gradio is the last route. Its pages' heartbeats would hold the exit up, and then fail.
        cast(Any, self.config.app).routes[-1].app.stop_event.set()
        await super().shutdown(sockets)


async def serve(services: Services, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    config = uvicorn.Config(
        create_app(services, on_ready),
        log_level="warning",
        # Addresses hold course tokens.
        access_log=False,
        ws_max_size=websocket.LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    await _Server(config).serve([listener])
