"""Model files from the Hugging Face hub or a local folder. A cached file costs no request."""

import contextlib
import hashlib
import json
import os
import re
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

import httpx2
import huggingface_hub
from filelock import FileLock, Timeout
from huggingface_hub import constants, errors
from huggingface_hub.utils._validators import validate_repo_id
from platformdirs import user_cache_path

from aiprof.core import InputError, Progress, ProgressCallback, ServiceError
from aiprof.core.files import write_json
from aiprof.inference.errors import ModelUnavailableError

Availability = Literal["cached", "available", "refused", "unreachable"]
T = TypeVar("T")

RETRY_SECONDS: tuple[float, ...] = (1, 3)
REFUSAL_SECONDS = 24 * 3600
CONNECT_SECONDS = 10
_LONGEST_ANSWER_SECONDS = 300
_ABANDONED_SECONDS = 600
_NOTE_VERSION = 1
_WHOLE_REPO = ""
# Xet transfers fail with RuntimeError, and a captive portal's page with ValueError.
_FAULTS = (OSError, httpx2.HTTPError, errors.XetDownloadError, RuntimeError, ValueError)


def cache_home() -> Path:
    """The folder for converted models and for notes on what the hub answered."""
    chosen = os.environ.get("AIPROF_CACHE")
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("aiprof", False)


def cache_name(repo: str, *details: object) -> str:
    """A readable file name that differs whenever `repo` or a detail does."""
    digest = hashlib.sha256(repr((repo, *details)).encode()).hexdigest()[:12]
    return re.sub(r"[^\w.-]+", "-", Path(repo).name, flags=re.ASCII)[:48] + "-" + digest


def local_folder(repo: str) -> Path | None:
    folder = Path(repo).expanduser()
    return folder.resolve() if repo and folder.is_dir() else None


@contextlib.contextmanager
def exclusive(name: str, activity: str, progress: ProgressCallback) -> Iterator[None]:
    """Take turns with other processes. The system frees the lock of one that is killed."""
    path = cache_home() / "locks" / f"{name}.lock"
    lock = FileLock(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            progress(Progress(f"Waiting for another command to finish {activity}"))
            lock.acquire()
    except OSError as error:
        raise ServiceError(
            f"Cannot write to {cache_home()}: {error.strerror}. Set AIPROF_CACHE to another folder."
        ) from error
    try:
        yield
    finally:
        lock.release()


def fetch_file(repo: str, filename: str, progress: ProgressCallback) -> Path:
    if path := _on_disk(repo, filename):
        return path
    if local_folder(repo):
        raise ModelUnavailableError(f"The folder {repo} has no {filename}.")
    return _ask(repo, filename, lambda: _download(repo, filename, None, progress))


def availability(repo: str, filename: str) -> Availability:
    """Whether `fetch_file` would succeed, found without downloading or retrying."""
    if _on_disk(repo, filename):
        return "cached"
    if local_folder(repo):
        return "refused"
    try:
        _ask(repo, filename, lambda: _look_up(repo, filename, None, CONNECT_SECONDS), retry=False)
    except ModelUnavailableError:
        return "refused"
    except ServiceError:
        return "refused" if _read_note(_note_path("refused", repo, _WHOLE_REPO)) else "unreachable"
    return "available"


@dataclass(frozen=True)
class Snapshot:
    """One revision of a model. A file is in `folder` once it has been fetched."""

    repo: str
    folder: Path
    files: tuple[str, ...]

    def fetch(self, filenames: Iterable[str], progress: ProgressCallback) -> None:
        for filename in filenames:
            if filename not in self.files:
                raise ModelUnavailableError(f"{self.repo} has no {filename}.")
            if not (self.folder / filename).is_file():
                self._download(filename, progress)

    def _download(self, filename: str, progress: ProgressCallback) -> None:
        revision = self.folder.name
        try:
            _ask(self.repo, _WHOLE_REPO, lambda: _download(self.repo, filename, revision, progress))
        except ModelUnavailableError:
            # The revision may have been withdrawn, so the next try lists the files afresh.
            _note_path("files", self.repo).unlink(missing_ok=True)
            raise


def open_snapshot(repo: str) -> Snapshot:
    """List a model's files, staying with the revision that was seen first."""
    if folder := local_folder(repo):
        return _snapshot_of(repo, folder)
    path = _note_path("files", repo)
    if not (note := _read_note(path)):
        try:
            note = _ask(repo, _WHOLE_REPO, lambda: _list_files(repo))
        except ServiceError:
            # Another tool may have put the model in the hub's cache.
            if weights := _on_disk(repo, "model.safetensors") or _on_disk(repo, "model.bin"):
                return _snapshot_of(repo, weights.parent)
            raise
        _write_note(path, note)
    return Snapshot(repo, _storage(repo) / "snapshots" / note["revision"], tuple(note["files"]))


def _snapshot_of(repo: str, folder: Path) -> Snapshot:
    files = filter(Path.is_file, [*folder.iterdir(), folder / "1_Pooling" / "config.json"])
    return Snapshot(repo, folder, tuple(sorted(p.relative_to(folder).as_posix() for p in files)))


def _storage(repo: str) -> Path:
    return Path(constants.HF_HUB_CACHE).expanduser() / "--".join(["models", *repo.split("/")])


def _on_disk(repo: str, filename: str) -> Path | None:
    if folder := local_folder(repo):
        return folder / filename if (folder / filename).is_file() else None
    # Any revision will do: fetching a second voice must not hide the first.
    copies = [revision / filename for revision in (_storage(repo) / "snapshots").glob("*")]
    return max(filter(Path.is_file, copies), key=lambda p: p.lstat().st_mtime, default=None)


def _ask(repo: str, subject: str, request: Callable[[], T], *, retry: bool = True) -> T:
    """Make a request, telling a refusal, which is remembered, from a passing fault."""
    try:
        validate_repo_id(repo)
    except errors.HFValidationError as error:
        raise ModelUnavailableError(f"{repo} is neither a folder nor a hub model id.") from error
    path = _note_path("refused", repo, subject)
    refusal = _read_note(path)
    if refusal and refusal["asker"] == _asker() and time.time() - refusal["at"] < REFUSAL_SECONDS:
        raise ModelUnavailableError(refusal["reason"])
    try:
        result = _with_retries(repo, request, RETRY_SECONDS if retry and not refusal else ())
    except ModelUnavailableError as error:
        _write_note(path, {"reason": str(error), "asker": _asker(), "at": time.time()})
        raise
    except ServiceError as error:
        if refusal:
            raise ModelUnavailableError(refusal["reason"]) from error
        raise
    with contextlib.suppress(OSError):
        path.unlink()
    return result


def _with_retries(repo: str, request: Callable[[], T], pauses: tuple[float, ...]) -> T:
    if constants.is_offline_mode() or os.environ.get("HF_HUB_OFFLINE") == "1":
        raise ServiceError(f"{repo} has not been downloaded, and HF_HUB_OFFLINE is set.")
    try:
        return request()
    except _FAULTS as error:
        failure = _explain(repo, error)
        if isinstance(failure, ModelUnavailableError) or not pauses:
            raise failure from error
    time.sleep(pauses[0])
    return _with_retries(repo, request, pauses[1:])


def _explain(repo: str, error: BaseException) -> ServiceError:
    if isinstance(error, errors.LocalEntryNotFoundError) and error.__cause__:
        error = error.__cause__
    if isinstance(error, errors.GatedRepoError):
        return ModelUnavailableError(
            f"{repo} is gated: accept its terms on huggingface.co and set HF_TOKEN."
        )
    if isinstance(error, errors.HfHubHTTPError):
        status = error.response.status_code
        if status in (401, 403, 404) and not isinstance(error, errors.EgressLimitError):
            name = error.response.url.path.partition("/resolve/")[2].partition("/")[2]
            what = f"{name} of {repo}" if name and status == 404 else repo
            return ModelUnavailableError(f"The hub refused {what} (HTTP {status}).")
        return ServiceError(f"Cannot download {repo}: the hub answered HTTP {status}. Try again.")
    if isinstance(error, httpx2.HTTPError):
        return ServiceError(
            f"Cannot download {repo}: the hub is unreachable ({error}). Check the network."
        )
    return ServiceError(f"Cannot download {repo} to {constants.HF_HUB_CACHE}: {error}")


def _asker() -> str:
    """Changes with the token or the hub, either of which may lift a refusal."""
    identity = f"{constants.ENDPOINT} {huggingface_hub.get_token()}"
    return hashlib.sha256(identity.encode()).hexdigest()[:8]


def _list_files(repo: str) -> dict[str, Any]:
    info = huggingface_hub.HfApi().model_info(repo, timeout=_timeout(_patience()))
    if not info.sha:
        raise ValueError("the hub named no revision")
    return {"revision": info.sha, "files": [file.rfilename for file in info.siblings or ()]}


def _patience() -> float:
    """Mirrors need long for a file that they must fetch first, but nothing may hang for ever."""
    return min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_ANSWER_SECONDS)


def _timeout(answer_seconds: float) -> float:
    # The hub library hands this on to its HTTP client, which takes the two limits apart.
    return cast(float, httpx2.Timeout(answer_seconds, connect=CONNECT_SECONDS))


def _look_up(repo: str, filename: str, revision: str | None, answer_seconds: float) -> None:
    url = huggingface_hub.hf_hub_url(repo, filename, revision=revision)
    huggingface_hub.get_hf_file_metadata(url, timeout=_timeout(answer_seconds))


def _download(repo: str, filename: str, revision: str | None, progress: ProgressCallback) -> Path:
    # The download makes this request too, but with no limit that a caller can set.
    _look_up(repo, filename, revision, _patience())
    label = f"{repo} ({Path(filename).name})"
    with exclusive(cache_name(repo, filename), f"downloading {label}", progress):
        _remove_abandoned_downloads(repo)
        bar = _progress_bar(f"Downloading {label}", progress)
        path = huggingface_hub.hf_hub_download(repo, filename, revision=revision, tqdm_class=bar)
    return Path(path)


def _remove_abandoned_downloads(repo: str) -> None:
    for part in (_storage(repo) / "blobs").glob("*.incomplete"):
        with contextlib.suppress(OSError):
            if time.time() - part.stat().st_mtime > _ABANDONED_SECONDS:
                part.unlink()


def _progress_bar(message: str, progress: ProgressCallback) -> Any:
    """A class that the hub library drives in place of tqdm."""

    class Bar(contextlib.AbstractContextManager[Any]):
        def __init__(self, total: int | None = None, initial: int = 0, **_: object) -> None:
            self.total, self.n = total, initial
            progress(Progress(message, initial / total if total else None))

        def update(self, count: int) -> None:
            self.n += count
            if self.total:
                progress(Progress(message, min(self.n / self.total, 1)))

        def __exit__(self, *_: object) -> None:
            pass

        # Having update_transfer keeps Xet downloads to this one bar.
        update_transfer = set_postfix_str = set_transfer_postfix_str = __exit__

    return Bar


def _note_path(kind: str, repo: str, *details: str) -> Path:
    return cache_home() / kind / f"{cache_name(repo, *details)}.json"


def _read_note(path: Path) -> dict[str, Any]:
    try:
        note: dict[str, Any] = json.loads(path.read_bytes())
        version = note["version"]
    except (OSError, ValueError, KeyError, TypeError):
        return {}
    if version != _NOTE_VERSION:
        raise InputError(f"{path} is in version {version}, from a newer AI Prof. Delete it.")
    return note


def _write_note(path: Path, note: dict[str, Any]) -> None:
    # A note only saves a request, so a read-only cache does without it.
    with contextlib.suppress(InputError):
        write_json(path, {"version": _NOTE_VERSION, **note})
