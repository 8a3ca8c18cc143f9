"""Starts sleeping GPU services when a visitor shows intent, and says so while they wake."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import gradio as gr

from aiprof.inference import Models, Role

NOTICE = '<p role="status" class="notice">Waking the professor. This can take a few minutes.</p>'
_CHECK_SECONDS = 0.5
# Further pages wait in Gradio's queue; the services are waking for them too.
_MOST_WATCHING = 60


class WakingNotice:
    """Create it inside a Blocks, where the notice should appear."""

    def __init__(self, name: str, models: Models, *roles: Role) -> None:
        self._models, self._roles = models, roles
        self._notice = gr.HTML(
            visible=any(map(models.may_be_remote, roles)),
            apply_default_css=False,
            elem_id=f"{name}-waking",
            elem_classes="waking-notice",
        )

    def wake_on(self, *triggers: Any) -> None:
        if self._notice.visible:
            gr.on(
                triggers,
                self._wake,
                outputs=self._notice,
                show_progress="hidden",
                concurrency_limit=_MOST_WATCHING,
                api_visibility="private",
            )

    async def _wake(self) -> AsyncIterator[str]:
        self._models.wake(*self._roles)
        await asyncio.sleep(_CHECK_SECONDS)
        while self._models.waking(*self._roles):
            yield NOTICE
            await asyncio.sleep(_CHECK_SECONDS)
        yield ""
