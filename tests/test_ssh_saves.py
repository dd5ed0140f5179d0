"""Saves over SSH to files that have other names, or that other programs on the host are writing."""

import asyncio
import errno
import hashlib
import os
import shutil
import threading
from io import BytesIO

import pytest

from fabr.core.location import Location
from fabr.files.atomic_rename import exchange
from fabr.files.folder import ChangedMeanwhile
from fabr.ssh import folder as ssh_folder
from fabr.ssh.folder import SshFolder
from fabr.ssh.hosts import host_named
from tests.support.sshd import sshd

ROOT, FILE = Location("", "box"), Location("a.txt", "box")
DRAFT, OLD = ".fabr-draft-1", hashlib.sha256(b"old").hexdigest()
CHANGES = {
    "replace": lambda folder: folder.replace(FILE, BytesIO(b"new"), DRAFT, OLD),
    "discard": lambda folder: folder.discard(FILE, DRAFT, OLD),
    "swap": lambda folder: folder.swap(FILE, BytesIO(b"new"), DRAFT),
}


@pytest.fixture(scope="module")
def usual_host():
    with sshd() as server:
        yield server


@pytest.fixture(scope="module")
def bare_host(tmp_path_factory):
    """It has no Perl. Its programs are in `~/bin`."""
    programs = tmp_path_factory.mktemp("bin")
    for name in ("sh", "find", "grep", "ln", "ls", "mv", "rm"):
        (programs / name).symlink_to(shutil.which(name))
    with sshd(f"SetEnv PATH={programs} HOME={programs}") as server:
        (server.home / "bin").symlink_to(programs)
        yield server


@pytest.fixture
def file(tmp_path):
    (tmp_path / "work").mkdir()
    (tmp_path / "work/a.txt").write_bytes(b"old")
    return tmp_path / "work/a.txt"


@pytest.fixture(params=["usual_host", "bare_host"])
def folder(request, file):
    return folder_on(request.getfixturevalue(request.param), file)


@pytest.fixture
def replace_ln(bare_host):
    """Gives the host an `ln` that is these lines of shell."""
    ln = bare_host.home / "bin/ln"

    def replace(lines):
        ln.unlink()
        ln.write_text(f"#!/bin/sh\n{lines}\n")
        ln.chmod(0o755)

    yield replace
    ln.unlink()
    ln.symlink_to(shutil.which("ln"))


def folder_on(server, file):
    return SshFolder(host_named("direct", server.config), str(file.parent), "box")


def contents(file):
    return {path.name: path.read_bytes() for path in file.parent.iterdir()}


@pytest.mark.parametrize("change", CHANGES)
async def test_a_hard_linked_file_is_refused(folder, file, tmp_path, change):
    os.link(file, tmp_path / "twin.txt")
    with pytest.raises(PermissionError, match="other hard links") as refusal:
        await CHANGES[change](folder)
    assert (refusal.value.errno, refusal.value.filename) == (errno.EPERM, str(file))
    assert file.samefile(tmp_path / "twin.txt") and contents(file) == {"a.txt": b"old"}


async def test_a_link_that_a_crash_left_does_not_count(folder, file):
    os.link(file, file.with_name(".fabr-draft-0"))
    await CHANGES["replace"](folder)
    assert file.read_bytes() == b"new"


@pytest.mark.parametrize("change", ["replace", "discard"])
async def test_a_file_that_is_open_for_writing_is_left_to_its_writer(folder, file, change):
    with file.open("ab") as log:
        with pytest.raises(ChangedMeanwhile):
            await CHANGES[change](folder)
        log.write(b" and later")
    assert contents(file) == {"a.txt": b"old and later"}


async def test_a_file_that_is_only_being_read_is_replaced(folder, file):
    with file.open("rb"):
        await CHANGES["replace"](folder)
    assert contents(file) == {"a.txt": b"new"}


async def test_a_displaced_record_is_kept_for_as_long_as_it_is_open(folder, file, monkeypatch):
    monkeypatch.setattr(ssh_folder, "QUIET_SECONDS", 0)
    with file.open("ab") as editor:
        await CHANGES["swap"](folder)
        for _ in range(3):
            found = await folder.backup_copy(ROOT, DRAFT, 99)
            assert found.in_use and not found.final
        editor.write(b" and later")
    while not (found := await folder.backup_copy(ROOT, DRAFT, 99)).final:
        await asyncio.sleep(0.01)
    assert found.data == b"old and later"
    await folder.forget_backup_copy(ROOT, DRAFT)


async def test_no_save_by_rename_is_lost(usual_host, file):
    """The editor saves by an exchange, and so learns which of its saves Fabr has taken away."""
    folder, taken_away, stop = folder_on(usual_host, file), set(), threading.Event()

    def save_without_rest():
        saved, last = file.with_name("saved"), b"old"
        while not stop.is_set():
            text = b"after " + hashlib.sha256(last).hexdigest().encode()
            saved.write_bytes(text)
            exchange(saved, file)
            if saved.read_bytes() != last:
                taken_away.add(last)
            saved.unlink()
            last = text

    editor = asyncio.create_task(asyncio.to_thread(save_without_rest))
    try:
        for number in range(40):
            await folder.swap(FILE, BytesIO(b"ours"), f".fabr-draft-{number}")
    finally:
        stop.set()
        await editor
    assert taken_away and taken_away <= set(contents(file).values())


@pytest.mark.parametrize(("change", "failure"), [("replace", ChangedMeanwhile), ("swap", FileNotFoundError)])
async def test_a_save_between_two_renames_wins_and_the_old_file_is_kept(bare_host, file, replace_ln, change, failure):
    replace_ln(f'printf theirs > {file}; exec {shutil.which("ln")} "$@"')
    with pytest.raises(failure):
        await CHANGES[change](folder_on(bare_host, file))
    [copy] = file.parent.glob("a (conflicted copy *).txt")
    assert contents(file) == {"a.txt": b"theirs", copy.name: b"old"}


async def test_a_disk_without_hard_links_can_be_saved_to(bare_host, file, replace_ln):
    replace_ln("exit 1")
    await CHANGES["replace"](folder_on(bare_host, file))
    assert contents(file) == {"a.txt": b"new"}
