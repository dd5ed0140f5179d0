"""File systems that are not Linux's own: those that lie about a swap or a lock, and those of macOS."""

import errno
import fcntl
import json
import os
import plistlib
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from fabr.core.errors import FabrError
from fabr.engine import autostart
from fabr.files import atomic_rename
from fabr.home.home import Home
from fabr.ssh.on_host import script_for
from fabr.system import disk
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace
from tests.support.bench import Bench, moves
from tests.support.person import files_in, put


def drops_the_old_file(source, destination, flags):
    source.replace(destination)
    return True


def does_nothing(source, destination, flags):
    return flags == atomic_rename._EXCHANGE


@pytest.mark.parametrize("lie", [drops_the_old_file, does_nothing])
async def test_where_the_swap_lies_an_edit_is_made_and_undone(workspace, monkeypatch, lie):
    monkeypatch.setattr(atomic_rename, "_rename", lie)
    bench = await Bench.make(workspace, "garden")
    put(bench.folder, {"beds.md": "leeks\n"})
    await bench.rewrites("beds.md", "beans\n")
    assert files_in(workspace.root) == {"garden/beds.md": b"beans\n"}
    await bench.undo()
    assert files_in(workspace.root) == {"garden/beds.md": b"leeks\n"}


async def test_a_swap_that_begins_to_lie_after_its_trial_loses_nothing(workspace, monkeypatch):
    bench = await Bench.make(workspace, "garden")
    put(bench.folder, {"beds.md": "leeks\n"})
    await bench.rewrites("beds.md", "beans\n")
    monkeypatch.setattr(atomic_rename, "_rename", drops_the_old_file)
    await bench.rewrites("beds.md", "kale\n")
    monkeypatch.setattr(atomic_rename, "exchange", lambda *_: pytest.fail("It was trusted again."))
    await bench.undo()
    assert files_in(workspace.root) == {"garden/beds.md": b"leeks\n"}


def test_a_rename_that_ignores_its_flag_replaces_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(atomic_rename, "_rename", drops_the_old_file)
    put(tmp_path, {"new": "new", "taken": "taken"})
    with pytest.raises(FileExistsError):
        atomic_rename.rename_new(tmp_path / "new", tmp_path / "taken")
    assert (tmp_path / "taken").read_text() == "taken"


def test_the_swap_is_tried_once_in_each_place_and_leaves_nothing(tmp_path, home, monkeypatch):
    swapped, exchange = [], atomic_rename.exchange
    monkeypatch.setattr(atomic_rename, "exchange", lambda *pair: swapped.append(pair[1].name) or exchange(*pair))
    for place in ("here", "here", "there", "here"):
        put(root := tmp_path / place, {"draft": "new", "file": "old"})
        atomic_rename.Swapper(root, home.folder()).exchange(root / "draft", root / "file")
        assert files_in(root) == {"draft": b"old", "file": b"new"}
    assert [name == "file" for name in swapped] == [False, True, True, False, True, True]


def test_another_disk_with_the_same_number_in_the_same_place_is_tried_anew(tmp_path, home, monkeypatch):
    root = tmp_path / "stick"
    for name in ("honest", "lying"):
        put(root, {"draft": "new", "file": "old"})
        atomic_rename.Swapper(root, home.folder()).exchange(root / "draft", root / "file")
        assert files_in(root) == {"draft": b"old", "file": b"new"}
        root.rename(tmp_path / name)
        monkeypatch.setattr(atomic_rename, "_rename", does_nothing)


def test_a_hosts_swap_that_lies_loses_nothing(tmp_path):
    put(tmp_path, {"file": "old", "draft": "new", "bin/perl": '#!/bin/sh\nmv "$4" "$5"\n'})
    (tmp_path / "bin/perl").chmod(0o755)
    script = script_for("exchange", *(str(tmp_path / name) for name in ("file", "draft", "copy")))
    subprocess.run(["sh", "-c", script], env={"PATH": f"{tmp_path}/bin:{os.defpath}"}, check=True)
    assert [(tmp_path / name).read_text() for name in ("file", "draft")] == ["new", "old"]


def has_no_locks(*_):
    raise OSError(errno.ENOLCK, "No locks available")


@pytest.mark.parametrize("flock", [lambda *_: None, has_no_locks], ids=["lets all in", "has none"])
def test_a_home_whose_locks_do_not_exclude_is_refused_until_they_do(tmp_path, monkeypatch, flock):
    with monkeypatch.context() as shared_folder:
        shared_folder.setattr(fcntl, "flock", flock)
        with pytest.raises(FabrError, match=r"File locks do not work.*named volume"):
            _ = Home(tmp_path / "shared").ledger
    assert not list((tmp_path / "shared").iterdir())
    assert Home(tmp_path / "shared").ledger.workspaces.ids() == []
    monkeypatch.setattr(fcntl, "flock", lambda *_: pytest.fail("It was tried again."))
    Home(tmp_path / "shared").folder()


def test_a_child_that_another_thread_starts_does_not_fail_the_locks_trial(tmp_path, monkeypatch):
    flock = fcntl.flock
    with ExitStack() as child:

        def inherited(descriptor, operation):  # Until it runs its program, a child shares every descriptor.
            flock(descriptor, operation)
            child.callback(os.close, os.dup(descriptor))

        monkeypatch.setattr(fcntl, "flock", inherited)
        assert Home(tmp_path / "busy").folder().is_dir()


def test_a_lack_of_descriptors_is_no_verdict_on_locks(tmp_path, monkeypatch):
    def too_many(*_, **__):
        raise OSError(errno.ENFILE, "Too many open files in system")

    monkeypatch.setattr("fabr.system.trials.try_lock", too_many)
    assert not list(Home(tmp_path / "busy").folder().iterdir())


@pytest.fixture
def ignoring_case(tmp_path, monkeypatch):
    """Looking at a path finds it in any letter case, as on macOS."""

    def found(path):
        if not isinstance(path, str | Path) or not Path(path).is_relative_to(tmp_path):
            return path
        real = tmp_path
        for name in Path(path).relative_to(tmp_path).parts:
            listed = os.listdir(real) if os.access(f"{real}/.", os.F_OK) else []  # noqa: PTH208
            real /= next((one for one in listed if one.lower() == name.lower()), name)
        return real

    for look in (os.stat, os.lstat):
        monkeypatch.setattr(os, look.__name__, lambda path, look=look, **options: look(found(path), **options))


async def test_a_rename_may_change_only_letter_case(workspace, ignoring_case):
    bench = await Bench.make(workspace, "garden")
    put(bench.folder, {"beds.md": "leeks", "shed/tools.md": "rake", "Seeds.md": "kale"})
    before = files_in(bench.folder)
    await bench.is_refused("move", **moves(("beds.md", "seeds.md")))
    await bench.does("move", **moves(("beds.md", "Beds.md"), ("shed", "Shed")))
    assert files_in(bench.folder).keys() == {"Beds.md", "Shed/tools.md", "Seeds.md"}
    await bench.undo()
    assert files_in(bench.folder) == before


async def test_where_case_counts_a_rename_still_replaces_nothing(workspace):
    bench = await Bench.make(workspace, "garden")
    put(bench.folder, {"beds.md": "leeks", "Beds.md": "beans"})
    assert "exists" in await bench.is_refused("move", **moves(("beds.md", "Beds.md")))


def test_a_workspace_is_the_same_in_another_letter_case(workspace, ignoring_case):
    typed = workspace.root.with_name(workspace.root.name.upper())
    again = Workspace(typed, workspace.home)
    assert (again.root, again.id) == (workspace.root, workspace.id)
    assert again.location_of(typed / "beds.md").path == "beds.md"


async def test_on_macos_an_edit_keeps_tags(workspace, monkeypatch):
    bench = await Bench.make(workspace, "garden")
    put(bench.folder, {"beds.md": "leeks\n"})
    os.setxattr(bench.folder / "beds.md", "user.tag", b"green")
    monkeypatch.setattr("shutil.copystat", lambda *_: None)
    monkeypatch.setattr("fabr.files.atomic_save.sys", type("sys", (), {"platform": "darwin"}))
    await bench.rewrites("beds.md", "beans\n")
    assert os.getxattr(bench.folder / "beds.md", "user.tag") == b"green"


def test_on_macos_a_save_empties_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda descriptor, what: asked.append(what))
    disk.save(tmp_path / "file", b"text")
    assert asked == [51, 51]


def test_on_macos_the_login_agent_has_a_log(workspace, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    agent = plistlib.loads(autostart.install(workspace.home).read_bytes())
    assert Path(agent["StandardErrorPath"]).parent == workspace.home.path / "logs"


def test_a_key_in_a_keyring_that_is_not_here_stops_nothing(home, monkeypatch):
    monkeypatch.setattr("keyring.get_keyring", lambda: type("NoKeyring", (), {"priority": 0}))
    monkeypatch.setattr("keyring.get_password", lambda *_: 1 / 0)
    home.credentials.file.write_text(json.dumps({"APIFY_TOKEN": {"version": "1"}}))
    assert secrets.mask_of(home)("text") == "text" and home.credentials.get("APIFY_TOKEN") is None
    home.credentials.remove("APIFY_TOKEN")
    assert not home.credentials.places()
