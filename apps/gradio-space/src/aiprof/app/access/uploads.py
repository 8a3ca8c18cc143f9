"""The folder in which Gradio keeps uploads until they have been read."""

import asyncio
import os
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

KEPT_SECONDS = 6 * 3600
MOST_BYTES = 4 * 10**9
_SWEEP_SECONDS = 600
_PREFIX = "aiprof-uploads-"


class Uploads:
    """Gradio's own folder is shared with the machine's other users, and has no cap."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()

    def holds(self, path: object) -> bool:
        """Gradio names an upload's folder by a hash of its content, which nobody else can know."""
        if not isinstance(path, str):
            return False
        file = Path(os.path.normpath(path))
        return file.parent.parent == self.folder and os.path.isfile(file)  # noqa: PTH113

    def sweep(self, room_for: int = 0) -> None:
        """Delete what has expired, and then the oldest files until there is room. It blocks."""
        self.folder.mkdir(0o700, exist_ok=True)
        self.folder.touch()
        files = []
        for path in self.folder.rglob("*"):
            with suppress(OSError):
                if path.is_file():
                    files.append((path.stat(), path))
        used = room_for
        for stat, path in sorted(files, key=lambda file: -file[0].st_mtime):
            used += stat.st_size
            if used > MOST_BYTES or _has_expired(stat):
                with suppress(OSError):
                    path.unlink()
                    if path.parent != self.folder:
                        path.parent.rmdir()

    async def keep_tidy(self) -> None:
        await asyncio.to_thread(self._remove_abandoned)
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await asyncio.to_thread(self.sweep)

    def close(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _remove_abandoned(self) -> None:
        """A running server touches its folder at each sweep, so these were left by killed ones."""
        for folder in self.folder.parent.glob(f"{_PREFIX}*"):
            with suppress(OSError):
                if _has_expired(folder.stat()):
                    shutil.rmtree(folder)


def _has_expired(stat: os.stat_result) -> bool:
    return time.time() - stat.st_mtime > KEPT_SECONDS
