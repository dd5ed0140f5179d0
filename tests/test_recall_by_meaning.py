"""Recall with the extra and its real model. Only the hub that the model comes from is stood in for."""

import asyncio
import shutil
import subprocess
import sys
import threading
from base64 import b64decode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from fabr.client import doctor, memory
from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.memory_entry import Said
from fabr.memory import meaning, model_files, model_store, recall
from tests.support.person import put, soon
from tests.test_memory import LOG, said

RULE = "I never post my children's faces on social media"
TASK = "Share the kids' nativity photos on Instagram"
NEWER = [said("Always oil " + " ".join(f"drawer{n}x{part}" for part in range(12)), 1) for n in range(12)]


@pytest.fixture
def log(workspace):
    """By words alone, the newer preferences take all the guesses."""
    put(workspace.root, {LOG: b"".join(entry.line for entry in [said(RULE, 900), *NEWER])})


async def recalled(workspace, words=TASK):
    """The texts, and what the person is told."""
    told = []
    found = await recall.recalled(workspace, words, "Family", "now", told.append)
    return [entry.text for entry in found.said], "\n".join(told)


async def vectors_of(workspace):
    return (await recall.memory_of(workspace)).meanings.vectors


async def downloads_end():
    await asyncio.gather(*model_store._downloads)


@pytest.fixture
def requests(monkeypatch):
    """What the real model is asked."""
    asked, run = [], meaning._run_model
    monkeypatch.setattr(meaning, "_run_model", lambda folder, request: asked.append(request) or run(folder, request))
    return asked


@pytest.fixture
def hub(with_meaning, monkeypatch, tmp_path):
    """An empty cache, and a hub that serves `files` while `is_open` is set."""

    class Hub(BaseHTTPRequestHandler):
        files = {name: (model_store.cached() / name).read_bytes() for name in model_files.DIGESTS}
        seen, is_open = [], threading.Event()

        def do_HEAD(self):
            self.seen.append(f"{self.path}\n{self.headers}")
            self.is_open.wait()
            data = self.files.get(self.path.partition(f"/{model_files.REVISION}/")[2], b"")
            self.send_response(200 if data else 404)
            for name, value in {"X-Repo-Commit": model_files.REVISION, "ETag": 1, "Content-Length": len(data)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            return data

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_TOKEN", "hf_dummy")
        for name in ("HOME", "XDG_CACHE_HOME", "HF_HOME"):
            monkeypatch.setenv(name, str(tmp_path / "empty"))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        Hub.is_open.set()
        yield Hub
        Hub.is_open.set()
        server.shutdown()


async def test_a_task_gets_a_rule_that_words_miss_and_the_worker_never_holds_the_model(
    with_meaning, person, model, log, monkeypatch
):
    await person.add(TASK, notes="The hall opens at six and parking is behind the church. " * 20)
    await person.run()
    assert RULE in model.brief("define")
    assert not {"onnxruntime", "tokenizers"} & sys.modules.keys()
    monkeypatch.setenv("FABR_RECALL_MODEL", "off")
    person.workspace.home.settings_file.touch()
    assert RULE not in (await recalled(person.workspace))[0]


async def test_each_text_is_read_once_and_its_vector_goes_when_it_is_forgotten(with_meaning, workspace, log, requests):
    first, told = await recalled(workspace)
    assert first[0] == RULE and not told
    assert (await recalled(workspace))[0] == first
    vectors = await vectors_of(workspace)
    vector = vectors[RULE].encode()
    files = [file for file in workspace.root.parent.rglob("*") if file.is_file()]
    assert not [file for file in files for form in (vector, b64decode(vector)) if form in file.read_bytes()]
    await memory.forget(workspace, await memory.matching(workspace, RULE))
    assert RULE not in (await recalled(workspace))[0]
    assert not vectors and set(await vectors_of(workspace)) == {entry.text for entry in NEWER}
    assert [len(request["new"]) for request in requests] == [13, 0, 12]


async def test_an_idle_worker_drops_its_vectors(with_meaning, workspace, log, monkeypatch):
    await recalled(workspace)
    vectors = await vectors_of(workspace)
    assert vectors
    monkeypatch.setattr(meaning, "_KEPT_SECONDS", 0)
    assert RULE in (await recalled(workspace))[0]
    await soon(lambda: not vectors)


async def test_what_is_forgotten_while_the_model_runs_is_not_given(with_meaning, workspace, log, requests):
    recalling = asyncio.create_task(recalled(workspace))
    await soon(lambda: requests)
    put(workspace.root, {LOG: b"".join(entry.line for entry in NEWER)})
    assert RULE not in (await recalling)[0]
    assert RULE not in await vectors_of(workspace)


async def test_preferences_are_compared_first_and_a_task_gets_at_most_thirty(
    with_meaning, workspace, requests, monkeypatch
):
    monkeypatch.setattr(limits, "COMPARED_ENTRIES", 20)
    chatter = [said(f"Photos{n} of the nativity{n} came from aunt{n}", n) for n in range(60)]
    lost = [said(f"Rule {n}", kind=Said.REMEMBER, folder="Gone") for n in range(20)]
    entries = [said(RULE, 900), said("Make it shorter", kind=Said.HINT), *NEWER, *chatter, *lost]
    put(workspace.root, {LOG: b"".join(entry.line for entry in entries)})
    found, _ = await recalled(workspace)
    assert RULE in found and len(found) == 30
    assert set(requests[0]["new"]) == {RULE, *(entry.text for entry in NEWER + chatter[:7])}


async def test_odd_and_long_texts_are_compared_too(with_meaning, workspace):
    odd = [said(text) for text in ("Never \x00 <b>", "永远不要坐夜班飞机", "\u200b", "Always " + "long " * 5_000)]
    lone = b'{"at": "2026-03-01T10:00:00Z", "session": "s", "text": "Never half \\ud83d"}\n'
    put(workspace.root, {LOG: lone + b"".join(entry.line for entry in [said(RULE, 900), *NEWER, *odd])})
    found, told = await recalled(workspace, f"{TASK} \ud83d")
    assert RULE in found and not told


async def test_a_tiny_log_needs_no_model(hub, workspace):
    put(workspace.root, {LOG: said(RULE).line})
    assert await recalled(workspace) == ([RULE], "")
    assert not model_store._downloads


async def test_no_task_waits_for_the_download_which_tells_the_hub_nothing(hub, workspace, log):
    hub.is_open.clear()
    assert "until the first task" in await meaning.in_words(workspace.home)
    found, told = await recalled(workspace)
    assert found and RULE not in found and "Downloading" in told
    hub.is_open.set()
    await downloads_end()
    found, told = await recalled(workspace)
    assert RULE in found and not told and "by meaning" in await meaning.in_words(workspace.home)
    for request in hub.seen:
        assert request.startswith(f"/{model_files.NAME}/resolve/{model_files.REVISION}/")
        assert "hf_dummy" not in request and "agent/" not in request and "nativity" not in request
    (model_store.cached() / model_files.WEIGHTS).write_bytes(b"damaged")
    assert "Downloading" in (await recalled(workspace))[1]
    await downloads_end()
    assert RULE in (await recalled(workspace))[0]


async def test_a_download_with_other_bytes_is_refused_and_the_task_and_the_doctor_say_so(
    with_meaning, person, model, hub, log
):
    hub.files[model_files.TOKENIZER] = b"{}"
    await recalled(person.workspace)
    await downloads_end()
    assert not model_store.cached().exists()
    await person.add(TASK)
    await person.run()
    assert "drawer" in model.brief("define") and not model_store._downloads  # It is too soon to try again.
    events = [event.text for event in person.workspace.ledger.events.after(person.task.ref, 0)]
    assert [text for text in events if "by words alone" in text and "tokenizer.json is damaged" in text]
    [check] = [check for check in await doctor.examine(person.workspace.home, None) if check.name == "recall"]
    assert not check.ok and "could not be downloaded" in check.detail


async def test_offline_recall_goes_on_by_words_and_the_doctor_says_why(hub, workspace, log, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    await recalled(workspace)
    await downloads_end()
    found, told = await recalled(workspace)
    assert found and "by words alone" in told and not hub.seen
    with pytest.raises(FabrError, match=r"by words alone.*cannot be reached"):
        await meaning.in_words(workspace.home)


async def test_a_named_folder_is_checked_and_nothing_is_downloaded(with_meaning, workspace, log, tmp_path, monkeypatch):
    folder = shutil.copytree(model_store.cached(), tmp_path / "My Model")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
    workspace.home.settings_file.write_text(f"FABR_RECALL_MODEL='{folder}'")
    assert RULE in (await recalled(workspace))[0]
    (folder / model_files.WEIGHTS).unlink()
    found, told = await recalled(workspace)
    assert found and "model_quantized.onnx cannot be read" in told and not model_store._downloads
    with pytest.raises(FabrError, match="cannot be read"):
        await meaning.in_words(workspace.home)


async def test_a_model_that_hangs_or_babbles_holds_up_no_task(with_meaning, workspace, log, monkeypatch, tmp_path):
    script = f"until [ -e '{tmp_path}/released' ]; do sleep 0.05; done; echo A warning"
    monkeypatch.setattr(model_store, "COMMAND", ("/bin/sh", "-c", script))
    with monkeypatch.context() as patch:
        patch.setattr(meaning, "_WAIT_SECONDS", 0.2)
        try:
            results = await asyncio.gather(recalled(workspace), recalled(workspace))
        finally:
            (tmp_path / "released").touch()
    assert all(found and "has not answered" in told for found, told in results)
    found, told = await recalled(workspace)
    assert found and "answer cannot be read" in told


def test_the_runtime_keeps_no_telemetry(with_meaning, tmp_path):
    """If it were on, it would store a device id and its events in the person's home."""
    (empty := tmp_path / "empty").mkdir()
    command = [*model_store.COMMAND, "compare", model_store.cached()]
    request = b'{"queries": ["a"], "known": [], "new": ["b"]}'
    subprocess.run(command, input=request, env={"HOME": empty, "TMPDIR": empty}, check=True)
    assert not list(empty.iterdir())


async def test_without_the_extra_recall_goes_by_words_and_says_nothing(workspace, log, monkeypatch):
    monkeypatch.delenv("FABR_RECALL_MODEL")
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    found, told = await recalled(workspace)
    assert found and RULE not in found and not told and not model_store._downloads
    assert "install `fabr[recall]`" in await meaning.in_words(workspace.home)
