"""Undo, taking back an undo, old versions and their space."""

import os

import pytest

from fabr.client import controls, looking, space, undoing, versions
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.status import Command
from fabr.folders.local import LocalFolder
from tests.support.bench import Bench, moves
from tests.support.model import call, plan, read, write
from tests.support.person import files_in, put, tree_of


@pytest.fixture
async def bench(workspace):
    return await Bench.make(workspace)


def why_left(undone):
    return {left.path: left.why for left in undone.left}


async def do_one_of_each(bench):
    put(bench.folder, {"edit.md": "a\r\nb", "Inbox/scan.pdf": b"\0pdf", "old/deep/run.sh": "x", "dir/in.md": "in\n"})
    (bench.folder / "old/empty").mkdir(0o700)
    (bench.folder / "old/deep/run.sh").chmod(0o751)
    os.utime(bench.folder / "old/deep/run.sh", (1e9, 1e9))
    before = tree_of(bench.folder)
    await bench.does("write_file", path="new/deep/made.md", content="made\n")
    await bench.rewrites("edit.md", "a\nB\n")
    await bench.does("move", **moves(("Inbox/scan.pdf", "2026/"), ("dir", "renamed"), ("edit.md", "moved.md")))
    await bench.rewrites("renamed/in.md", "changed\n")
    await bench.does("trash", paths=["old", "Inbox"])
    await bench.does("make_folder", path="spare")
    return before, tree_of(bench.folder)


async def test_undo_gives_back_the_tree_and_restore_gives_back_the_work(bench):
    before, after = await do_one_of_each(bench)
    rehearsed = await bench.undo(dry_run=True)
    assert tree_of(bench.folder) == after and bench.task.state.status == "working"
    for _ in range(2):
        undone = await bench.undo()
        assert (undone.changes, undone.left) == (rehearsed.changes, [])
        assert tree_of(bench.folder) == before and not bench.task.effects
        assert (bench.folder / "old/deep/run.sh").stat().st_mtime == 1e9
        assert not (await bench.undo()).changes
        assert not (await bench.restore()).left and tree_of(bench.folder) == after
    assert bench.task.state.status == "suspended" and not bench.task.approved


async def test_the_persons_file_and_added_line_survive_and_the_undo_can_be_undone(bench):
    await bench.does("write_file", path="notes/a.md", content="agent\n")
    put(bench.folder, {"notes/a.md": "agent\nmine\n", "notes/mine.md": "mine"})
    undone = await bench.undo()
    assert files_in(bench.folder) == {"notes/a.md": b"mine\n", "notes/mine.md": b"mine"}
    assert (undone.merged, why_left(undone)) == (["notes/a.md"], {"notes": "the folder is not empty"})
    put(bench.folder, {"notes/a.md": "mine\nmore\n"})
    await bench.restore()
    assert files_in(bench.folder) == {"notes/a.md": b"agent\nmine\nmore\n", "notes/mine.md": b"mine"}


async def test_undo_names_what_it_leaves_alone_and_does_the_rest(bench):
    put(bench.folder, dict.fromkeys(["clash.md", "gone.md", "locked.md", "from.md", "trashed.md", "fine.md"], "old\n"))
    for name in ("clash.md", "gone.md", "locked.md", "fine.md"):
        await bench.rewrites(name, "new\n")
    await bench.does("move", **moves(("from.md", "to.md")))
    await bench.does("trash", paths=["trashed.md"])
    put(bench.folder, {"clash.md": "new and mine\n", "from.md": "mine", "trashed.md": "mine"})
    (bench.folder / "gone.md").unlink()
    (bench.folder / "locked.md").chmod(0o444)
    before = files_in(bench.folder)
    assert why_left(await bench.undo()) == {
        "clash.md": "the same lines were edited afterwards",
        "gone.md": "it is no longer there",
        "locked.md": "it is read-only",
        "to.md": "something else is now named from.md",
        "trashed.md": "something else is now named trashed.md",
    }
    assert files_in(bench.folder) == before | {"fine.md": b"old\n"}
    (bench.folder / "trashed.md").unlink()
    assert (await bench.undo()).changes == ["created trashed.md"]


@pytest.mark.parametrize("pattern", ["Inbox/*.pdf", "2026/scan.pdf", "./2026/", "**/*.pdf"])
async def test_a_glob_names_either_end_of_a_move(bench, pattern):
    _, after = await do_one_of_each(bench)
    assert not (await bench.undo(pattern)).left
    assert tree_of(bench.folder).keys() ^ after.keys() == {"2026", "2026/scan.pdf", "Inbox", "Inbox/scan.pdf"}


async def test_undoing_in_parts_gives_back_the_tree_too(bench):
    before, _ = await do_one_of_each(bench)
    for patterns in (["renamed/in.md"], ["old/deep/*"], ["edit.md", "new"], []):
        assert not (await bench.undo(*patterns)).left
    assert tree_of(bench.folder) == before


@pytest.mark.parametrize("pattern", ["nothing*", "../x"])
async def test_a_glob_that_names_nothing_stops_nothing(bench, pattern):
    await bench.does("write_file", path="a.md", content="a")
    with pytest.raises(FabrError, match="task's folder"):
        await bench.undo("a.md", pattern)
    assert files_in(bench.folder) and bench.task.state.status == "working"


async def test_undo_follows_a_file_that_a_later_task_moved_and_keeps_its_edit(bench, workspace):
    put(bench.folder, {"a.md": "one\ntwo\nthree\n"})
    await bench.rewrites("a.md", "ONE\ntwo\nthree\n")
    later = await Bench.make(workspace)
    await later.does("move", **moves(("a.md", "sub/b.md")))
    await later.rewrites("sub/b.md", "ONE\ntwo\nTHREE\n")
    await bench.undo()
    assert files_in(bench.folder) == {"sub/b.md": b"one\ntwo\nTHREE\n"}
    await later.undo()
    assert files_in(bench.folder) == {"a.md": b"one\ntwo\nthree\n"}


async def test_undo_writes_through_no_link_that_was_put_in_its_way(bench, tmp_path):
    put(bench.folder, {"sub/a.md": "a"})
    await bench.does("trash", paths=["sub/a.md"])
    (bench.folder / "sub").rename(tmp_path / "outside")
    (bench.folder / "sub").symlink_to(tmp_path / "outside")
    assert list(why_left(await bench.undo())) == ["sub/a.md"] and not list((tmp_path / "outside").iterdir())


async def test_an_undo_that_crashed_is_finished_by_the_next(bench, monkeypatch):
    before, _ = await do_one_of_each(bench)
    real = LocalFolder.move

    async def crashing(*arguments):
        await real(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(LocalFolder, "move", crashing)
        await bench.undo()
    assert not (await bench.undo()).left and tree_of(bench.folder) == before


async def test_each_bare_restore_takes_back_one_undo(bench, workspace):
    put(bench.folder, {"Old/a.md": "a", "Old/.notes": "n", "b.md": "b"})
    bench.approve(["**", "Old/.notes"])
    await bench.does("trash", paths=["Old", "b.md"])
    assert not (await bench.restore()).suspended and bench.task.state.status == "working"
    assert (await bench.undo("Old")).suspended
    await bench.undo("b.md")
    for left in (["Old/.notes", "Old/a.md"], []):
        await undoing.restore_last(workspace)
        assert sorted(files_in(bench.folder)) == left


async def test_undo_says_so_if_a_file_that_it_made_has_been_renamed(bench):
    await bench.does("write_file", path="a.md", content="a")
    (bench.folder / "a.md").rename(bench.folder / "b.md")
    assert why_left(await bench.undo()) == {"a.md": "it is no longer there"}


async def test_undo_finds_the_files_that_a_moved_record_left_behind(bench, workspace):
    await bench.does("write_file", path="a.md", content="a")
    await controls.stop(workspace, bench.todo, Command.COMPLETE)
    os.renames(bench.folder / "Task.todo.md", workspace.root / "Done/Task.todo.md")
    assert (await bench.undo("../tax/*.md")).changes == ["trashed ../tax/a.md"]


async def test_versions_follow_a_renamed_folder_and_keep_two_files_of_one_name_apart(bench, workspace):
    put(bench.folder, {"draft.md": "first"})
    await bench.does("move", **moves(("draft.md", "final.md")))
    await bench.does("write_file", path="draft.md", content="new")
    await bench.rewrites("final.md", "edited")
    bench.folder.rename(workspace.root / "renamed")
    assert [version.size for version in await versions.of(workspace, Location("renamed/draft.md"))] == [len("new")]


async def test_a_move_stores_no_copy(bench):
    put(bench.folder, {"big.mov": b"\0" * 1_000_000})
    inode = (bench.folder / "big.mov").stat().st_ino
    await bench.does("move", **moves(("big.mov", "Films/")))
    await bench.undo()
    assert (bench.folder / "big.mov").stat().st_ino == inode and not bench.task.workspace.home.blobs.sizes()


async def test_each_version_can_be_put_back_and_that_loses_nothing(bench, workspace):
    put(bench.folder, {"a.md": "first"})
    await bench.rewrites("a.md", "second")
    await bench.does("move", **moves(("a.md", "b.md")))
    put(bench.folder, {"b.md": "mine"})
    place = Location("tax/b.md")
    assert [version.what for version in await versions.of(workspace, place)] == [
        "before the agent changed it",
        "by the agent",
    ]
    for number, expected in ((1, b"first"), (None, b"mine"), (2, b"second")):
        await versions.restore(workspace, place, number)
        assert files_in(bench.folder) == {"b.md": expected}
    with pytest.raises(FabrError, match="no version 99"):
        await versions.restore(workspace, place, 99)


async def test_only_old_versions_of_ended_tasks_are_freed(bench, workspace):
    put(bench.folder, {"a.md": "shared", "b.md": "shared", "c.md": "alone"})
    await bench.does("trash", paths=["a.md", "c.md"])
    running = await Bench.make(workspace)
    await running.does("trash", paths=["b.md"])
    await controls.stop(workspace, bench.todo, Command.COMPLETE)
    assert await space.survey(workspace.home, 30, free=True) == space.Space(2, 11, 0, 0, True)
    assert await space.survey(workspace.home, 0) == space.Space(2, 11, 1, 5, False)
    await space.survey(workspace.home, 0, free=True)
    assert "freed" in (await looking.diff(workspace, bench.todo))[1].diff
    assert why_left(await bench.undo()) == {"c.md": "its old version has been freed"}
    assert files_in(bench.folder) == {"a.md": b"shared"}


def test_looking_back_and_undoing_by_commands(terminal, model):
    put(terminal.folder, {"Trip/list.md": "hat\n", "Trip/old.md": "old\n"})
    model.script(plan=[plan(["*.md"])], execute=[read("list.md"), write(), call("trash", paths=["old.md"])])
    assert "Nothing is undone" in terminal.fails("restore")
    task = terminal.json("run", "Make a list", "--in", "Trip")["id"]
    terminal.run("approve", task)
    terminal.run("wait", task)
    terminal.run("down")
    done = files_in(terminal.folder)

    assert (
        "edited list.md\n--- list.md\n+++ list.md\n@@ -1,1 +1,1 @@\n-hat\n+socks\n" in terminal.run("diff", task).stdout
    )
    story = terminal.run("log", task).stdout
    places = [story.index(told) for told in ("2/9 define", "needs-approval", "approved", "trash old.md", "→ done")]
    assert places == sorted(places)
    assert "would have:\n    created old.md" in terminal.run("undo", task, "old.md", "--dry-run").stdout
    assert terminal.json("undo", task)["changes"] == ["created old.md", "edited list.md"]
    assert "undid changes to 2 paths" in terminal.run("show", task).stdout and terminal.json("diff", task) == []
    terminal.run("restore")
    assert files_in(terminal.folder) == done

    assert terminal.run("versions", "Trip/old.md", "--show", 1).stdout == "old\n"
    assert "(as it is now)" in terminal.run("versions", "Trip/list.md").stdout.splitlines()[-1]
    terminal.run("-C", "Trip", "restore", "list.md", 1)
    assert files_in(terminal.folder) == {"Trip/list.md": b"hat\n"}
    assert terminal.json("space", "--free", "--older-than", 0)["old_versions"] == 3
    assert "has been freed" in terminal.fails("restore", "Trip/old.md")
    assert terminal.json("status")["temporal_address"] is None
    assert not list((terminal.folder.parent / "home/displaced").iterdir())
