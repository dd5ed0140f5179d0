"""Mirroring a folder from a real sshd."""

import asyncio
import os
import shutil
import tarfile
from io import BytesIO

import pytest

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.ssh import archive, bulk_list, hosts, snapshot_plan
from fabr.ssh.folder import SshFolder
from fabr.ssh.hosts import Offline, host_named
from fabr.ssh.snapshots import Snapshot
from tests.support.sshd import sshd
from tests.test_folders import ODD_NAMES

UTILITIES = ("sh", "find", "stat", "xargs", "date", "tar")


@pytest.fixture
def programs(tmp_path):
    """All that the server has on its PATH."""
    (tmp_path / "bin").mkdir()
    for name in UTILITIES:
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    return tmp_path / "bin"


@pytest.fixture
def server(programs, tmp_path):
    with sshd(f"SetEnv PATH={programs} HOME={tmp_path}") as running:
        yield running


@pytest.fixture
def remote(tmp_path):
    (tmp_path / "remote").mkdir()
    return tmp_path / "remote"


@pytest.fixture
def snapshot_of(server, remote, tmp_path):
    folder = SshFolder(host_named("box", server.config), str(remote), "box")
    return lambda top="": Snapshot(folder, Location(top, "box"), tmp_path / "store")


@pytest.fixture
def snapshot(snapshot_of):
    return snapshot_of()


def write(root, files):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)


def contents(root):
    return {str(path.relative_to(root)): path.read_text() for path in root.rglob("*") if not path.is_dir()}


def stand_in(programs, name, script):
    (programs / name).unlink()
    (programs / name).write_text(f"#!/bin/sh\n{script}\n")
    (programs / name).chmod(0o755)


async def settle(snapshot, **options):
    """A file that has only just changed is fetched again, to be sure."""
    while await snapshot.refresh(**options):
        await asyncio.sleep(0.05)


async def test_files_and_folders_arrive_with_their_modes_and_times(snapshot, remote):
    files = {f"{name}/{name}": ascii(name) for name in [*ODD_NAMES, "ends\n", "long" * 50]}
    write(remote, files := files | {"empty": "", "run": "x" * 3_000_001})
    (remote / "twin").hardlink_to(remote / "run")
    (remote / "link").symlink_to("run")
    (remote / "outside").symlink_to(remote.parent)
    os.mkfifo(remote / "pipe")
    (remote / "bare").mkdir()
    for name in ("run", "bare"):
        (remote / name).chmod(0o750)
        os.utime(remote / name, (1e9, 1e9))
    assert await snapshot.refresh() == len(files) + 1
    assert contents(snapshot.tree) == files | {"twin": files["run"]}
    for status in ((snapshot.tree / name).stat() for name in ("run", "bare")):
        assert (status.st_mode & 0o777, status.st_mtime) == (0o750, 1e9)


async def test_what_is_hidden_or_ignored_is_never_asked_for(snapshot_of, remote, programs, tmp_path):
    for name in ("tar", "find"):
        stand_in(programs, name, f'echo "$@" >> {tmp_path}/asked; exec {shutil.which(name)} "$@"')
    kept = {".fabrignore": "  APP\\No-*\n", ".gitignore": "*.log\n.gitignore\n", "app/a": "", "app/keep.log": ""}
    kept |= {"app/.gitignore": "!keep.log\nvendor/\n", "app/rules": "*.csv"}
    left_out = ["beside", "app/.env", "app/.git/HEAD", "app/no-tax", "app/b.log", "app/vendor/c", "app/d/e.csv"]
    write(remote, kept | dict.fromkeys(left_out, ""))
    (remote / "app/d/.fabrignore").symlink_to("../rules")
    snapshot = snapshot_of("app")
    await snapshot.refresh()
    assert contents(snapshot.tree) == kept | {"app/d/.fabrignore": "*.csv"}
    asked = (tmp_path / "asked").read_text()
    assert "app/keep.log" in asked and not any(path in asked for path in [*left_out, "vendor"])


async def test_a_folder_that_git_ignores_is_mirrored_when_it_is_the_top(snapshot_of, remote):
    write(remote, files := {".gitignore": "build/", "build/a": "a"})
    await snapshot_of("build").refresh()
    assert contents(snapshot_of("build").tree) == files


@pytest.mark.parametrize("target", ["binary", "gone", ".env", "../outside"])
async def test_a_fabrignore_that_cannot_be_read_stops_the_snapshot(snapshot, remote, target):
    write(remote, {".env": "secret", "../outside": "secret"})
    (remote / "binary").write_bytes(b"\xff\xfe")
    (remote / ".fabrignore").symlink_to(target)
    with pytest.raises(FabrError, match=r"@box/\.fabrignore cannot be read"):
        await snapshot.refresh()
    assert not contents(snapshot.tree)


async def test_later_refreshes_fetch_only_what_changed(snapshot, remote):
    write(remote, {name: name[-4:] for name in ("same", "edit", "from", "onto", "gone/file", "secret/file", "kind")})
    for path in remote.iterdir():
        os.utime(path, (1e9, 1e9))
    await settle(snapshot)
    shutil.rmtree(remote / "gone")
    (remote / "kind").unlink()
    (remote / "from").replace(remote / "onto")
    write(remote, changed := {"edit": "EDIT", "gone": "file", "kind/new/file": "new", ".fabrignore": "secret"})
    os.utime(remote / "edit", (1e9, 1e9))
    before = {path: path.stat().st_ctime_ns for path in [remote, *remote.rglob("*")]}
    assert await snapshot.refresh() == 5
    assert contents(snapshot.tree) == changed | {"same": "same", "onto": "from"}
    assert before == {path: path.stat().st_ctime_ns for path in [remote, *remote.rglob("*")]}


@pytest.mark.parametrize(("changed", "is_sure"), [("99", False), ("97", True), ("99.99", False), ("99.5", True)])
def test_a_file_that_could_change_again_within_a_clock_tick_has_no_stamp(changed, is_sure):
    listings = bulk_list.parse(f"100.N\n//81a4 1 5 7 {changed} ./a\n".encode(), [""])
    assert bool(listings[""]["a"].stamp) == is_sure


async def test_git_comes_on_request_without_its_settings_and_then_stays(snapshot, remote):
    kept = {".git/HEAD": "main", ".git/refs/heads/logs": "1", ".gitignore": "HEAD"}
    left_out = [".git/config", ".git/hooks/x", ".git/logs/HEAD", ".git/modules/m/config", "inner/.git/HEAD"]
    write(remote, kept | dict.fromkeys(left_out, ""))
    await snapshot.refresh(with_git=True)
    write(remote, {".git/HEAD": "next"})
    await snapshot.refresh()
    assert contents(snapshot.tree) == kept
    await snapshot.refresh(with_git=True)
    assert contents(snapshot.tree) == kept | {".git/HEAD": "next"}


async def test_limits_are_kept_before_anything_is_fetched(snapshot, remote, monkeypatch):
    for number in range(41):
        (remote / str(number)).touch()
        os.truncate(remote / str(number), snapshot_plan.LARGEST_FILE_BYTES)
    with pytest.raises(FabrError, match=r"more than 2 GB.*\.fabrignore"):
        await snapshot.refresh()
    write(remote, {".gitignore": "[0-9]*\n!0"})
    os.truncate(remote / "0", snapshot_plan.LARGEST_FILE_BYTES + 1)
    await snapshot.refresh()
    assert list(contents(snapshot.tree)) == [".gitignore"]
    write(remote, {"a": "", "b": ""})
    monkeypatch.setattr(snapshot_plan, "MOST_FILES", 2)
    with pytest.raises(FabrError, match="more than 2 files"):
        await snapshot.refresh()
    assert list(contents(snapshot.tree)) == [".gitignore"]


@pytest.mark.parametrize("name", ["tar", "stat", "find", "xargs"])
async def test_a_missing_program_is_named(snapshot, remote, programs, name):
    write(remote, {"a": "a"})
    (programs / name).unlink()
    with pytest.raises(FabrError, match=f"{name} is not installed"):
        await snapshot.refresh()


async def test_a_folder_that_vanished_does_not_empty_the_mirror(snapshot_of, remote):
    write(remote, {"app/a": "a"})
    snapshot = snapshot_of("app")
    await snapshot.refresh()
    for gone in (remote / "app", remote):
        shutil.rmtree(gone)
        with pytest.raises(FabrError, match=r"cannot be read|is missing"):
            await snapshot.refresh()
    assert contents(snapshot.tree) == {"app/a": "a"}


async def test_an_archive_with_links_or_dots_writes_only_what_was_asked_for(snapshot, remote, programs, tmp_path):
    write(remote, {"good": "", "soft": "", "hard": ""})
    write(tmp_path, {"outside": "private"})
    with tarfile.open(tmp_path / "odd.tar", "w", format=tarfile.GNU_FORMAT) as odd:
        for name, kind in (("soft", tarfile.SYMTYPE), ("hard", tarfile.LNKTYPE)):
            member = tarfile.TarInfo(name)
            member.type, member.linkname = kind, str(tmp_path / "outside")
            odd.addfile(member)
        for name in ("../../../outside", str(tmp_path / "outside"), "soft/x", ".env", "good"):
            member = tarfile.TarInfo(name)
            member.size = 4
            odd.addfile(member, BytesIO(b"sent"))
    stand_in(programs, "tar", f"{shutil.which('cat')} {tmp_path}/odd.tar")
    await snapshot.refresh()
    assert contents(snapshot.tree) == {"good": "sent"} and (tmp_path / "outside").read_text() == "private"


async def test_a_tar_that_fails_is_no_empty_folder(snapshot, remote, programs):
    write(remote, {"a": "a"})
    stand_in(programs, "tar", "exit 1")
    with pytest.raises(FabrError, match="archive from box"):
        await snapshot.refresh()


@pytest.mark.parametrize("layout", [tarfile.GNU_FORMAT, tarfile.USTAR_FORMAT])
def test_an_archive_may_arrive_a_byte_at_a_time(layout):
    sent, member = BytesIO(), tarfile.TarInfo("deep/" * 30 + "file")
    member.size = 3
    with tarfile.open(fileobj=sent, mode="w", format=layout) as tar:
        tar.addfile(member, BytesIO(b"abc"))
    reader = archive.Reader()
    parts = [part for byte in sent.getvalue() * 2 for part in reader.feed(bytes([byte]))]
    assert parts == [archive.Member(member.name, 3, True, None), b"a", b"b", b"c", None] * 2


@pytest.mark.parametrize("ending", [asyncio.CancelledError, Offline])
async def test_a_refresh_that_is_cut_short_leaves_whole_files_and_can_go_on(
    snapshot, remote, server, monkeypatch, ending
):
    monkeypatch.setattr(hosts, "RETRY_SECONDS", 0)
    write(remote, files := {str(number): str(number) * 500_000 for number in range(10)})
    server.cable.silence(after_bytes=1_200_000)
    refreshing = asyncio.create_task(snapshot.refresh())
    while not (server.cable.is_silent and contents(snapshot.tree)):
        await asyncio.sleep(0.01)
    server.cable.drop() if ending is Offline else refreshing.cancel()
    with pytest.raises(ending):
        await refreshing
    assert contents(snapshot.tree).items() < files.items()
    server.cable.restore()
    await snapshot.refresh()
    assert contents(snapshot.tree) == files


async def test_what_a_crash_left_is_mended_by_refreshes_at_once(snapshot, snapshot_of, remote):
    write(remote, files := {f"folder/{number}": "text" for number in range(50)})
    await settle(snapshot)
    write(snapshot.tree, {"folder/0": "", "stray/file": "", "../draft": "half"})
    refreshes = await asyncio.gather(*(snapshot_of().refresh() for _ in range(4)))
    assert contents(snapshot.tree) == files and sum(refreshes) == 1
