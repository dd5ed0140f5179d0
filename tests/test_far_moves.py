"""Moves between the workspace, other disks and another machine."""

import asyncio
import os
import random
import tempfile
import tracemalloc
from pathlib import Path

import pytest

from fabr.client import sources
from fabr.client.files import versions
from fabr.core.changes import Action, Change
from fabr.core.errors import Unreachable
from fabr.core.location import Location
from fabr.files import atomic_save, far_moves
from fabr.files.applier import Applier
from fabr.files.boundary import Boundary
from fabr.files.local import LocalFolder
from fabr.ssh import hosts
from fabr.ssh.folder import SshFolder
from tests.support.bench import Bench, moves
from tests.support.person import files_in, put, soon, tree_of
from tests.test_remote_tasks import server as server

SCAN = random.Random(1).randbytes(300_000)
WHEN = 1_600_000_000


class Killed(BaseException):
    pass


@pytest.fixture
def other_disk(tmp_path):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        assert Path(folder).stat().st_dev != tmp_path.stat().st_dev
        yield Path(folder)


async def bench_with(workspace, **places):
    for slug, place in places.items():
        await sources.add(workspace, slug, place)
    named = [f"@{slug}" for slug in places]
    return await Bench.make(workspace, writes=["**", *named], title=" ".join(named))


def put_scan(path):
    put(path.parent, {path.name: SCAN})
    path.chmod(0o640)
    os.utime(path, (WHEN, WHEN))


def is_scan(path):
    return (path.read_bytes(), path.stat().st_mode & 0o777, path.stat().st_mtime) == (SCAN, 0o640, WHEN)


async def test_a_file_goes_through_every_kind_of_place_and_comes_back(workspace, tmp_path, other_disk, server):
    near, one, two = tmp_path / "near", server.home / "one", server.home / "two"
    for folder in (near, one, two):
        folder.mkdir()
    bench = await bench_with(workspace, near=near, disk=other_disk, one="box:~/one", two="direct:~/two")
    put_scan(bench.folder / "scan.pdf")
    stops = {"@near": near, "@disk": other_disk, "@one": one, "@two": two, "back": bench.folder / "back"}
    path, place = "scan.pdf", bench.folder / "scan.pdf"
    for name, folder in stops.items():
        await bench.does("move", **moves((path, f"{name}/2026/")))
        assert not place.exists() and is_scan(folder / "2026/scan.pdf")
        path, place = f"{name}/2026/scan.pdf", folder / "2026/scan.pdf"
    assert not (await bench.undo()).left and is_scan(bench.folder / "scan.pdf")
    assert not [path for folder in (near, other_disk, one, two) for path in folder.iterdir()]
    assert not (await bench.restore()).left and is_scan(place)
    assert not workspace.home.blobs.sizes()


async def test_a_folder_moves_to_another_machine_and_undo_keeps_later_edits(workspace, server):
    bench, there = await bench_with(workspace, box="box:~/projects"), server.home / "projects/2026"
    put(bench.folder, {"year/a.md": "a\n", "year/deep/b.bin": SCAN})
    (bench.folder / "year/empty").mkdir(0o700)
    before = tree_of(bench.folder / "year")
    await bench.does("move", **moves(("year", "@box/2026")))
    assert tree_of(there) == before and not (bench.folder / "year").exists()
    put(there, {"deep/b.bin": b"\0edited", "mine.md": "mine"})
    assert [left.path for left in (await bench.undo()).left] == ["@box/2026"]
    assert files_in(bench.folder) == {"year/a.md": b"a\n", "year/deep/b.bin": b"\0edited"}
    assert files_in(there) == {"mine.md": b"mine"} and (bench.folder / "year/empty").is_dir()


async def test_what_must_stay_is_not_moved(workspace, other_disk, server):
    bench = await bench_with(workspace, disk=other_disk, box="box:~/projects")
    key = "-----BEGIN OPENSSH PRIVATE KEY-----"
    put(bench.folder, {"a.md": "new", "secret/.env": "x", "linked/a.md": "x", "key.txt": key})
    (bench.folder / "linked/up").symlink_to("..")
    put(other_disk, {"a.md": "old"})
    before = tree_of(bench.folder)
    for path, why in {"a.md": "never replaces", "secret": "private files", "linked": "link"}.items():
        assert why in await bench.is_refused("move", **moves((path, "@disk/")))
    assert "private key" in await bench.is_refused("move", **moves(("key.txt", "@box/")))
    assert tree_of(bench.folder) == before and files_in(other_disk) == {"a.md": b"old"}


@pytest.mark.parametrize("step", ["copy", "name", "remove", "set aside", "removed"])
async def test_a_move_that_is_killed_at_any_step_is_finished(workspace, other_disk, monkeypatch, step):
    bench = await bench_with(workspace, disk=other_disk)
    put_scan(scan := bench.folder / "scan.pdf")
    rename = LocalFolder.move

    def die(path, *given):
        if step == "copy":
            path.with_name(given[1]).write_bytes(SCAN[:100])
        elif step == "set aside":
            path.rename(path.with_name(given[0]))
        elif step == "removed":
            path.write_bytes(b"the next scan")
        raise Killed

    async def die_at_naming(folder, old, new, into=None):
        if not into:
            raise Killed
        await rename(folder, old, new, into)

    bench.store_call("move", **moves(("scan.pdf", "@disk/")))
    with monkeypatch.context() as dying, pytest.raises(Killed):
        if step == "name":
            dying.setattr(LocalFolder, "move", die_at_naming)
        else:
            dying.setattr(atomic_save, "create" if step == "copy" else "discard", die)
        await bench.use()
    assert not (await bench.use()).failed
    assert list(files_in(other_disk)) == ["scan.pdf"] and is_scan(other_disk / "scan.pdf")
    assert files_in(scan.parent) == ({"scan.pdf": b"the next scan"} if step == "removed" else {})


async def test_a_file_that_is_saved_while_it_is_copied_stays(workspace, other_disk, monkeypatch):
    bench, create = await bench_with(workspace, disk=other_disk), atomic_save.create
    put(bench.folder, {"a.md": "old"})
    monkeypatch.setattr(atomic_save, "create", lambda *given: (create(*given), put(bench.folder, {"a.md": "new"})))
    assert "Someone else changed" in await bench.is_refused("move", **moves(("a.md", "@disk/")))
    assert files_in(bench.folder) == {"a.md": b"new"} and not files_in(other_disk)


@pytest.mark.parametrize("ends", [("big.bin", "@box/"), ("@box/big.bin", "./")], ids=["up", "down"])
async def test_a_connection_that_drops_half_way_loses_nothing(workspace, server, monkeypatch, ends):
    monkeypatch.setattr(hosts, "RETRY_SECONDS", 0)
    bench, data = await bench_with(workspace, box="box:~/projects"), SCAN * 10
    old, new = (bench.folder, server.home / "projects")[:: 1 if ends[1] == "@box/" else -1]
    put(old, {"big.bin": data})
    bench.store_call("move", **moves(ends))
    server.cable.silence(after_bytes=len(data) // 2)
    attempt = asyncio.create_task(bench.use())
    await soon(lambda: server.cable.is_silent)
    server.cable.drop()
    with pytest.raises(Unreachable):
        await attempt
    assert files_in(old) == {"big.bin": data} and "big.bin" not in files_in(new)
    server.cable.restore()
    assert not (await bench.use()).failed
    assert files_in(new) == {"big.bin": data} and not files_in(old)


@pytest.mark.slow
async def test_a_large_file_is_never_all_in_memory(workspace, server):
    bench, size = await bench_with(workspace, box="direct:~/projects"), 100_000_000
    with (bench.folder / "film.mp4").open("wb") as film:
        film.truncate(size)
    tracemalloc.start()
    try:
        await bench.does("move", **moves(("film.mp4", "@box/")))
        await bench.undo()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (bench.folder / "film.mp4").stat().st_size == size and peak < size / 3


async def test_links_follow_into_a_source_in_the_workspace_and_others_are_reported(workspace, other_disk):
    put(workspace.root, {"Shelf/x.md": "", "tax/index.md": "[a](a.pdf) [b](b.pdf)\n", "tax/a.pdf": "", "tax/b.pdf": ""})
    bench = await bench_with(workspace, shelf=workspace.root / "Shelf", disk=other_disk)
    assert "updated the links in 1 note" in await bench.does("move", **moves(("a.pdf", "@shelf/")))
    assert "may now be broken in 1 file" in await bench.does("move", **moves(("b.pdf", "@disk/")))
    assert (bench.folder / "index.md").read_text() == "[a](../Shelf/a.pdf) [b](b.pdf)\n"
    changed = {change.path for change in workspace.ledger.pages.task_changes()}
    assert str(other_disk / "b.pdf") in changed
    assert not (await bench.undo()).left
    assert files_in(bench.folder) == {"index.md": b"[a](a.pdf) [b](b.pdf)\n", "a.pdf": b"", "b.pdf": b""}


async def test_a_file_takes_its_versions_along(workspace, other_disk):
    bench = await bench_with(workspace, disk=other_disk)
    put(other_disk, {"a.md": "first"})
    await bench.rewrites("@disk/a.md", "second")
    await bench.does("move", **moves(("@disk/a.md", "./")))
    found = await versions.of(workspace, Location("tax/a.md"))
    assert [await workspace.home.blobs.read(version.digest) for version in found] == [b"first", b"second"]
    await versions.restore(workspace, Location("tax/a.md"), None)
    assert files_in(bench.folder) == {"a.md": b"first"} and not files_in(other_disk)


async def test_a_move_crosses_file_systems_within_one_remote_source(workspace, other_disk, server):
    """Only `/` holds both disks, so the source is made by hand, and nothing lists it."""
    bench, here = await bench_with(workspace, box="direct:~/projects"), server.home / "projects"
    whole = SshFolder(workspace.folder_of(Location("", "box")).host, "/", "box")
    boundary, changes = Boundary(lambda _: whole, Location("", "box")), []
    put_scan(here / "scan.pdf")
    put_scan(here / "year/scan.pdf")
    for name in ("scan.pdf", "year"):
        old, new = (Location(str(folder / name).lstrip("/"), "box") for folder in (here, other_disk))
        changes += await far_moves.in_steps(boundary, Change(Action.MOVE, old, destination=new))
    workspace.ledger.journal.intend(bench.task.at, "call", changes)
    assert await Applier(workspace.home, workspace.id, lambda _: whole).apply_all("call") == (changes, {})
    assert is_scan(other_disk / "scan.pdf") and is_scan(other_disk / "year/scan.pdf") and not files_in(here)


async def test_a_note_that_leaves_its_links_behind_is_reported(workspace, other_disk):
    put(workspace.root, {"tax/index.md": "[a](a.pdf)\n", "tax/a.pdf": ""})
    bench = await bench_with(workspace, disk=other_disk)
    assert "may now be broken in 1 file" in await bench.does("move", **moves(("index.md", "@disk/")))
