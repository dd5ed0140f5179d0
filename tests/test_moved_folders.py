"""A history belongs to a folder, and not to its name."""

import json
import shutil
import subprocess

import pytest

from fabr.client import sources
from fabr.client.files import task_undo
from fabr.client.tasks import todos
from fabr.core.errors import FabrError
from fabr.engine import workers
from fabr.home.home import Home
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace
from tests.support.bench import Bench
from tests.support.model import call
from tests.support.person import Terminal, files_in, put


@pytest.fixture
async def bench(workspace):
    """Its task has trashed a file."""
    bench = await Bench.make(workspace)
    put(bench.folder, {"receipt.txt": "paid"})
    await bench.does("trash", paths=["receipt.txt"])
    return bench


def opened(root):
    """As by a new command."""
    return Workspace.around(root, Home.default())


def made(root):
    root.mkdir()
    return Workspace.create(root, Home.default())


def tasks_in(workspace):
    return list(workspace.ledger.tasks.in_workspace(workspace.id))


def to_another_disk(old, new):
    shutil.copytree(old, new)
    shutil.rmtree(old)
    return new


async def undo_in(root, bench):
    workspace = opened(root)
    await task_undo.undo(workspace, await todos.find(workspace, bench.todo.id, root))
    return files_in(root)


def as_stored_before_tokens(workspace):
    marker = workspace.root / ".fabr"
    for path in set(marker.iterdir()) - {marker / "README"}:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    stamp = f"{marker.stat().st_ino}-{(marker / 'README').stat().st_mtime_ns}"
    workspace.ledger.workspaces.db.run("UPDATE workspaces SET marker = ?", stamp)


@pytest.mark.parametrize("move", [shutil.move, to_another_disk])
@pytest.mark.parametrize("is_old_home", [False, True])
async def test_undo_goes_with_the_folder_and_a_new_one_of_its_name_has_no_history(bench, tmp_path, move, is_old_home):
    old = bench.task.workspace
    if is_old_home:
        as_stored_before_tokens(old)
    move(old.root, tmp_path / "laptop-2026")
    assert tasks_in(made(old.root)) == []
    assert await undo_in(tmp_path / "laptop-2026", bench) == {"tax/receipt.txt": b"paid"}
    assert files_in(old.root) == {} and tasks_in(opened(old.root)) == []


async def test_a_copy_under_the_old_name_of_a_renamed_workspace_is_another(bench, workspace, tmp_path):
    (tmp_path / "Archive").mkdir()
    shutil.copytree(workspace.root.rename(tmp_path / "Archive/2026"), workspace.root)
    assert tasks_in(opened(workspace.root)) == []
    assert await undo_in(tmp_path / "Archive/2026", bench) == {"tax/receipt.txt": b"paid"}


async def test_a_backup_in_its_place_keeps_the_history_and_the_approvals(bench, workspace, tmp_path):
    to_another_disk(to_another_disk(workspace.root, tmp_path / "backup"), workspace.root)
    assert Task.current(opened(workspace.root), bench.task.ref).approved and opened(workspace.root).id == workspace.id


async def test_copies_clones_and_links_never_get_a_workspaces_history(bench, workspace, tmp_path):
    git = "git init -q && git add -A && git -c user.name=A -c user.email=a@b commit -qm All && git clone -q . ../clone"
    subprocess.run(git, shell=True, cwd=workspace.root, check=True)
    shutil.copytree(workspace.root, tmp_path / "copy")
    (tmp_path / "linked").mkdir()
    (tmp_path / "linked/.fabr").symlink_to(workspace.root / ".fabr")
    assert tasks_in(opened(tmp_path / "copy")) == tasks_in(opened(tmp_path / "linked")) == []
    assert opened(workspace.root).id == workspace.id
    shutil.rmtree(workspace.root)
    assert tasks_in(opened(to_another_disk(tmp_path / "copy", tmp_path / "far"))) == []
    assert tasks_in(opened(tmp_path / "clone")) == []


async def test_a_copy_whose_original_is_out_of_sight_gets_no_approval_and_hands_back(bench, workspace, tmp_path):
    put(tmp_path, {"vault/note.md": ""})
    await sources.add(workspace, "vault", tmp_path / "vault")
    shutil.copytree(workspace.root, tmp_path / "copy")
    workspace.root.rename(tmp_path / ".unplugged")
    copy = opened(tmp_path / "copy")
    assert tasks_in(copy) == [bench.todo.id]
    assert not Task.current(copy, bench.task.ref).approved and not (await sources.view(copy, "vault")).approved
    (tmp_path / ".unplugged").rename(workspace.root)
    assert tasks_in(opened(workspace.root)) == [bench.todo.id] and tasks_in(opened(copy.root)) == []


async def test_a_process_that_holds_the_old_root_touches_nothing_in_the_new_folder(bench, workspace, tmp_path):
    shutil.copytree(workspace.root.rename(tmp_path / "laptop-2026"), workspace.root)
    assert not workspace.exists
    with pytest.raises(FabrError, match="no longer at"):
        await bench.undo()
    assert files_in(workspace.root) == {}


def test_a_waiting_task_is_finished_and_undone_in_the_renamed_folder(terminal, model, workspace, tmp_path):
    model.script(execute=[call("write_file", path="list.md", content="socks")])
    task = terminal.json("run", "Make a list")["id"]
    [worker] = workers.living(workspace.home)
    renamed = Terminal(workspace.root.rename(tmp_path / "laptop-2026"), terminal.env)
    workspace.root.mkdir()
    terminal.run("add", "File this year's")
    assert [todo["title"] for todo in terminal.json("list")] == ["File this year's"]
    renamed.run("approve", task)
    assert renamed.json("wait", task)["status"] == "done" and files_in(renamed.folder)
    renamed.run("undo", task)
    assert files_in(renamed.folder) == files_in(terminal.folder) == {}
    assert workers.living(workspace.home) == [worker]


@pytest.fixture
async def vault_bench(workspace, tmp_path):
    put(tmp_path, {"notes/vault/note.md": "mine"})
    await sources.add(workspace, "vault", tmp_path / "notes/vault")
    bench = await Bench.make(workspace, title="Tidy @vault", writes=["@vault/**"])
    await bench.does("trash", paths=["@vault/note.md"])
    return bench


@pytest.mark.parametrize("approves_new", [False, True])
async def test_undo_goes_with_a_sources_renamed_folder(vault_bench, workspace, tmp_path, approves_new):
    (tmp_path / "notes/vault").rename(tmp_path / "notes/vault-2026")
    (tmp_path / "notes/vault").mkdir()
    if approves_new:
        await sources.approve(workspace, "vault")
    assert bool((await sources.view(workspace, "vault")).problem) != approves_new
    await vault_bench.undo()
    assert files_in(tmp_path / "notes") == {"vault-2026/note.md": b"mine"}


async def test_undo_waits_for_the_new_path_of_a_source_that_moved_far(vault_bench, workspace, tmp_path):
    (tmp_path / "notes/vault").rename(tmp_path / "far")
    (tmp_path / "notes/vault").mkdir()
    with pytest.raises(FabrError, match="another of the same name"):
        await vault_bench.undo()
    config = {"type": "local", "local": {"path": str(tmp_path / "far")}}
    put(workspace.root, {"sources/vault/config.json": json.dumps(config)})
    await sources.approve(workspace, "vault")
    await vault_bench.undo()
    assert files_in(tmp_path / "far") == {"note.md": b"mine"} and files_in(tmp_path / "notes") == {}
