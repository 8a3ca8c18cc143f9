import errno
import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants, file_download

from aiprof.core import InputError, ServiceError
from aiprof.core.progress import ignore_progress
from aiprof.inference import hub
from aiprof.inference.errors import ModelUnavailableError

REPO = "maker/model"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        fake = self.server
        fake.requests.append(self.path)
        if self.path.startswith("/api/"):
            files = [{"rfilename": name} for name in fake.files]
            status = fake.listing_status
            body = json.dumps({"id": REPO, "sha": fake.revision, "siblings": files}).encode()
        else:
            body = fake.files.get(self.path.split("/", 5)[5], b"")
            status = fake.faults.pop() if fake.faults else fake.status if body else 404
        self.send_response(status)
        self.send_header("X-Repo-Commit", fake.revision)
        self.send_header("X-Error-Code", fake.error_code)
        self.send_header("ETag", hashlib.sha1(body).hexdigest())
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


class FakeHub(ThreadingHTTPServer):
    status = listing_status = 200
    revision = "a" * 40
    error_code = ""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {"config.json": b"{}", "model.safetensors": b"w" * 999, "en/a.onnx": b"voice"}
        self.requests, self.faults = [], []

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def fake(tmp_path, monkeypatch):
    server = FakeHub()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    template = url + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.delenv("HF_HUB_OFFLINE")
    monkeypatch.setenv("HF_TOKEN", "first")
    monkeypatch.setenv("AIPROF_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "ENDPOINT", url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(hub, "RETRY_SECONDS", (0, 0))
    yield server
    server.stop()


def fetch(filename="en/a.onnx", repo=REPO):
    return hub.fetch_file(repo, filename, ignore_progress)


def assert_passing_fault(cause):
    with pytest.raises(ServiceError, match=cause) as caught:
        fetch()
    assert not isinstance(caught.value, ModelUnavailableError)


def test_a_file_is_downloaded_once_with_progress_and_no_noise(fake, capfd):
    reports = []
    assert hub.availability(REPO, "en/a.onnx") == "available"
    path = hub.fetch_file(REPO, "en/a.onnx", reports.append)
    assert path.read_bytes() == b"voice"
    assert [report.fraction for report in reports] == [0, 1]
    assert capfd.readouterr() == ("", "")
    fake.requests.clear()
    assert (fetch(), hub.availability(REPO, "en/a.onnx"), fake.requests) == (path, "cached", [])


def test_a_file_from_a_later_revision_does_not_hide_an_earlier_one(fake):
    first = fetch()
    fake.revision = "b" * 40
    fetch("config.json")
    fake.stop()
    assert fetch() == first


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_refusal_is_remembered_and_holds_offline(fake, monkeypatch, status):
    fake.status = status
    for _ in range(2):
        with pytest.raises(ModelUnavailableError, match=f"{REPO}.*{status}"):
            fetch()
    assert len(fake.requests) == 1
    fake.stop()
    monkeypatch.setattr(hub, "REFUSAL_SECONDS", 0)
    assert hub.availability(REPO, "en/a.onnx") == "refused"
    with pytest.raises(ModelUnavailableError):
        fetch()


@pytest.mark.parametrize("change", ["a day passes", "a new token"])
def test_the_hub_is_asked_again(fake, monkeypatch, change):
    fake.status, fake.error_code = 401, "GatedRepo"
    with pytest.raises(ModelUnavailableError, match="HF_TOKEN"):
        fetch()
    fake.status = 200
    if change == "a new token":
        monkeypatch.setenv("HF_TOKEN", "second")
    else:
        monkeypatch.setattr(hub, "REFUSAL_SECONDS", 0)
    assert fetch().read_bytes() == b"voice"


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_busy_hub_is_retried_and_never_taken_for_a_refusal(fake, status):
    fake.faults = [status] * 5
    assert_passing_fault(str(status))
    assert len(fake.requests) == 3
    assert fetch().read_bytes() == b"voice"


def test_no_network_is_a_passing_fault(fake, monkeypatch):
    fake.stop()
    assert_passing_fault("unreachable")
    assert hub.availability(REPO, "en/a.onnx") == "unreachable"
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert_passing_fault("HF_HUB_OFFLINE")


def test_a_full_disk_is_a_passing_fault(fake, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(file_download, "http_get", full)
    assert_passing_fault("No space left")


def test_a_killed_download_is_cleaned_up(fake, tmp_path):
    part = tmp_path / "hub/models--maker--model/blobs/x.1234.incomplete"
    part.parent.mkdir(parents=True)
    part.touch()
    os.utime(part, (0, 0))
    fetch()
    assert not part.exists()


def test_a_snapshot_keeps_its_revision_and_works_offline(fake):
    wanted = ["config.json", "model.safetensors"]
    hub.open_snapshot(REPO).fetch(wanted, ignore_progress)
    fake.revision = "b" * 40
    fake.requests.clear()
    snapshot = hub.open_snapshot(REPO)
    snapshot.fetch(wanted, ignore_progress)
    assert (snapshot.folder.name, fake.requests) == ("a" * 40, [])
    assert (snapshot.folder / "config.json").read_bytes() == b"{}"


def test_a_model_cached_by_another_tool_opens_offline(fake):
    weights = fetch("model.safetensors")
    fake.stop()
    assert hub.open_snapshot(REPO).folder == weights.parent


def test_a_snapshot_whose_files_are_gated_stays_refused_offline(fake):
    fake.status = 403
    with pytest.raises(ModelUnavailableError):
        hub.open_snapshot(REPO).fetch(["config.json"], ignore_progress)
    fake.stop()
    assert hub.availability(REPO, "config.json") == "refused"
    with pytest.raises(ModelUnavailableError, match="403"):
        hub.open_snapshot(REPO)


def test_a_note_from_a_newer_version_is_refused_by_name(fake):
    hub.open_snapshot(REPO)
    (note,) = (hub.cache_home() / "files").iterdir()
    note.write_text('{"version": 2}')
    with pytest.raises(InputError, match="version 2"):
        hub.open_snapshot(REPO)


def test_local_folders_never_reach_the_hub(fake, tmp_path):
    (tmp_path / "a.onnx").write_bytes(b"mine")
    assert fetch("a.onnx", str(tmp_path)).read_bytes() == b"mine"
    assert hub.availability(str(tmp_path), "b.onnx") == "refused"
    with pytest.raises(ModelUnavailableError, match=r"has no b\.onnx"):
        fetch("b.onnx", str(tmp_path))
    with pytest.raises(ModelUnavailableError, match="neither a folder"):
        fetch("a.onnx", str(tmp_path / "missing"))
    assert fake.requests == []
