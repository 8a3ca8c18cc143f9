"""Keeping the dataset's questions when this disk's copy of the log has fewer.

That happens when two servers overlap, as in a restart, or when the file here was lost.
"""

import contextlib
import tempfile
from collections.abc import Mapping
from pathlib import Path

from aiprof.decks.hub.dataset import HubDataset, RemoteFile
from aiprof.decks.hub.kinds import within_limits
from aiprof.decks.questions import FILE_NAME, DamagedLogError, QuestionLog


def gain_questions(
    dataset: HubDataset, revision: str, remote: Mapping[str, RemoteFile], folder: Path
) -> None:
    """Raises InputError if the dataset's log is of a newer version, and must not be replaced."""
    if FILE_NAME not in remote or not within_limits({FILE_NAME: remote[FILE_NAME].size}):
        return
    with tempfile.TemporaryDirectory(prefix="aiprof-hub-", ignore_cleanup_errors=True) as scratch:
        dataset.download(remote[FILE_NAME], revision, Path(scratch, FILE_NAME))
        theirs = QuestionLog(Path(scratch))
        # A damaged copy has nothing to give, and a damaged log here is never sent.
        with contextlib.suppress(DamagedLogError):
            QuestionLog(folder).merge(theirs)
