"""The thread that saves pending folders, so that nobody waits for the Hub."""

import threading
from pathlib import Path

from aiprof.core import AiProfError, InputError, Progress, ProgressCallback
from aiprof.decks.hub.dataset import HubDataset
from aiprof.decks.hub.kinds import KINDS
from aiprof.decks.hub.ledger import SCRIPT, Ledger, Stamp, stamp
from aiprof.decks.hub.merging import gain_questions
from aiprof.decks.hub.sending import Changes, changes_for, in_commits

# A deck and its course are made moments apart, and should share a commit.
GATHER_SECONDS = 3.0
# How often to look for changes that nobody reported, such as a vision model's.
SCAN_SECONDS = 60.0
LONGEST_PAUSE_SECONDS = 300.0
# A backlog is worked off in rounds, which bounds the memory and what a failure undoes.
_FOLDERS_A_ROUND = 40


class Saver:
    def __init__(self, dataset: HubDataset, ledger: Ledger, progress: ProgressCallback) -> None:
        self._dataset = dataset
        self._ledger = ledger
        self._progress = progress
        self._saving = threading.Lock()
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._said: set[str] = set()

    def start(self) -> None:
        self.wake()
        threading.Thread(target=self._work, name="aiprof-saver", daemon=True).start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._stopped.set()
        self.wake()

    def save_pending(self) -> bool:
        """One attempt. A failure is reported, once, and leaves the rest pending."""
        with self._saving:
            try:
                pending = self._ledger.pending()
                for start in range(0, len(pending), _FOLDERS_A_ROUND):
                    self._save(pending[start : start + _FOLDERS_A_ROUND])
            except (AiProfError, OSError) as error:
                self._say(f"Not saved to the dataset yet; it will be tried again. {error}")
                return False
            return True

    def _work(self) -> None:
        pause = GATHER_SECONDS
        while not self._stopped.wait(pause):
            self._woken.clear()
            if self.save_pending():
                pause = GATHER_SECONDS
                self._woken.wait(SCAN_SECONDS)
            else:
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    def _save(self, folders: list[Path]) -> None:
        revision = self._dataset.private_head().revision
        stamps: dict[Path, Stamp] = {}
        changes: list[Changes] = []
        for folder in folders:
            kind, remote = (
                KINDS[folder.parent.name],
                self._dataset.files(remote_path(folder), revision),
            )
            try:
                gain_questions(self._dataset, revision, remote, folder)
                # Taken first, so that a change from now on is pending afterwards.
                before = stamp(folder)
                contents = kind.contents(folder)
            except InputError as error:
                self._say(f"The {kind.noun} {folder.name[:12]} is not saved. {error}")
                continue
            if contents is None:
                self._say(f"The {kind.noun} {folder.name[:12]} is damaged, and is not saved.")
                continue
            for name in kind.additions.keys() - contents.keys():
                if (folder / name).exists():
                    self._say(f"{name} of {folder.name[:12]} is damaged, and is not saved.")
            if SCRIPT in remote and self._ledger.is_saved(folder, SCRIPT):
                # Unchanged here, so where the dataset's differs it is another server's later edit.
                contents.pop(SCRIPT, None)
            stamps[folder] = before
            changes.append(changes_for(remote_path(folder), contents, remote))
        for commit in in_commits(changes):
            self._dataset.commit(commit, f"Save {len(commit)} files", private=True)
        for folder, saved in stamps.items():
            self._ledger.record(folder, saved)
        if any(changes):
            self._said.clear()
            self._progress(Progress(f"Saved to the private dataset {self._dataset.repo}"))

    def _say(self, problem: str) -> None:
        if problem not in self._said:
            self._said.add(problem)
            self._progress(Progress(problem))


def remote_path(folder: Path) -> str:
    return f"{folder.parent.name}/{folder.name}"
