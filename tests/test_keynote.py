"""Presentations and private keys, whose names both end in `.key`."""

import zipfile
from io import BytesIO

import pytest

from fabr.agent.tools.proposals import writable
from fabr.client import sources
from fabr.client.files import file_actions, file_browser
from fabr.client.notes import note_lookup
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.notes import tree_walk
from fabr.tasks import transitions
from tests.support.bench import Bench, moves
from tests.support.person import files_in, put
from tests.test_ignore_files import fetched, visible
from tests.test_pages import refreshed
from tests.test_remote_tasks import server  # noqa: F401


def presentation():
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr("Index/Document.iwa", "slides")
    return content.getvalue()


TALKS = {"pitch.key": presentation(), "Old.KEY/Index.zip": presentation(), "Old.KEY/Data/notes.txt": b"slides"}
KEYS = {
    "config/master.key": b"SECRET0123456789abcdef",
    "tls.key": b"-----BEGIN PRIVATE KEY-----\nSECRET",
    "der.key": b"\x30\x82\x04\xa4\x02\x01\x00SECRET",
    "ssl.key/server": b"SECRET",
}


async def test_a_presentation_is_listed_moved_trashed_and_brought_back(workspace):
    bench = await Bench.make(workspace)
    put(bench.folder, TALKS)
    assert "pitch.key" in await bench.does("list_dir", path=".")
    assert "slides" in await bench.does("read_file", path="Old.KEY/Data/notes.txt")
    await bench.does("move", **moves(("pitch.key", "Talks/2026.key"), ("Old.KEY", "Talks/Older.key")))
    assert set(files_in(bench.folder / "Talks")) == {"2026.key", "Older.key/Index.zip", "Older.key/Data/notes.txt"}
    await bench.does("trash", paths=["Talks/2026.key"])
    await bench.undo()
    assert files_in(bench.folder) == TALKS


async def test_a_plan_may_name_a_presentation_and_it_may_be_a_source(workspace, tmp_path):
    bench = await Bench.make(workspace)
    put(tmp_path, {"pitch.key": presentation(), "master.key": "SECRET"})
    bench.boundary = await transitions.checked_boundary(bench.task)
    writable(bench, "pitch.key")
    await sources.add(workspace, "pitch", tmp_path / "pitch.key")
    with pytest.raises(FabrError, match="is private"):
        await sources.add(workspace, "master", tmp_path / "master.key")


async def test_keys_beside_a_presentation_stay_out_of_reach_of_tools_and_commands(workspace, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    bench = await Bench.make(workspace, requires=["shell"])
    put(bench.folder, TALKS | KEYS)
    for path in KEYS:
        await bench.is_refused("read_file", path=path)
        await bench.is_refused("move", **moves((path, "plain.txt")))
        await bench.is_refused("trash", paths=[path])
    await bench.is_refused("write_file", path="new.key", content="x")
    seen = await visible(bench) + await bench.does("run_command", command="find . -type f; grep -ra SECRE. .; true")
    assert "./pitch.key" in seen and "./Old.KEY/Index.zip" in seen
    assert "SECRET" not in seen and not any(path in seen for path in KEYS)


async def test_over_ssh_presentations_are_fetched_and_keys_are_not(workspace, server):  # noqa: F811
    put(server.home / "projects", TALKS | KEYS)
    await sources.add(workspace, "box", "box:~/projects")
    bench = await Bench.make(workspace, title="Read @box")
    assert "pitch.key" in await visible(bench, "@box")
    for path in KEYS:
        await bench.is_refused("read_file", path=f"@box/{path}")
    assert sorted(fetched(workspace)) == ["Index.zip", "notes.txt", "pitch.key"]


async def test_the_app_shows_and_renames_presentations_and_no_keys(workspace):
    put(workspace.root, TALKS | KEYS)
    assert {item.path for item in await note_lookup.listing(workspace, Location())} == {
        "config",
        "Old.KEY",
        "pitch.key",
    }
    folder = workspace.folder_of(Location())
    for tree in (tree_walk.LocalTree(folder), await tree_walk.RemoteTree.of(folder)):
        assert {path for visit in tree_walk.walk(tree) for path in visit.shown} == set(TALKS)
    for path in KEYS:
        with pytest.raises(FabrError, match="is private"):
            await file_browser.locate(workspace, path)
    places = [await file_browser.locate(workspace, path) for path in ("pitch.key", "talk.key")]
    await file_actions.move(note_lookup.Library(workspace), *places)
    assert await file_browser.content(workspace, places[1]) == TALKS["pitch.key"]


async def test_a_page_script_reads_presentations_and_no_key_or_ignored_file(workspace, tmp_path):
    put(tmp_path, {".fabrignore": "above.txt", "laptop/rules": "linked.txt"})
    put(workspace.root / "scripts", TALKS | KEYS | {"above.txt": "SECRET", "linked.txt": "SECRET"})
    (workspace.root / "scripts/.fabrignore").symlink_to("../rules")
    script = f"""import json, os
def can_read(path):
    try: return bool(open(os.path.join(os.path.dirname(__file__), path), "rb").read())
    except OSError: return False
print(json.dumps({{"set": {{"read": list(filter(can_read, {[*TALKS, *KEYS, "above.txt", "linked.txt"]}))}}}}))"""
    assert (await refreshed(workspace, script))["kv"]["read"] == list(TALKS)
