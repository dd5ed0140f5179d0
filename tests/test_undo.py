"""Undo, taking back an undo, old versions and their space."""

import asyncio
import os

import pytest

from fabr.client.files import space, task_undo, versions
from fabr.client.tasks import controls, grants, task_history
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.status import Command
from fabr.files.local import LocalFolder
from fabr.tasks import transitions
from tests.support import services
from tests.support.bench import Bench, free_all_space, moves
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


async def test_undo_brings_an_item_back_whole_beside_a_like_one_of_the_persons(bench):
    rent, gas, water = (f"- name: {name}\n  paid: false\n" for name in ("rent", "gas", "water"))
    put(bench.folder, {"bills.yaml": rent + gas})
    await bench.rewrites("bills.yaml", rent)
    put(bench.folder, {"bills.yaml": rent + water})
    assert not (await bench.undo()).left
    assert (bench.folder / "bills.yaml").read_text() == rent + gas + water


def write_of(path, content):
    reads = [("read_file", {"path": path})] if path == "d/a.md" else []
    return [*reads, ("write_file", {"path": path, "content": content})]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([("move", moves(("d/a.md", "b.md")))], [("move", moves(("b.md", "c.md")))]),
        ([("trash", {"paths": ["d/a.md"]})], [("move", moves(("d", "e")))]),
        (write_of("d/a.md", "one\ntwo\n"), write_of("d/a.md", "one\n")),
        (write_of("d/a.md", "one\ntwo\nthree\n"), write_of("d/a.md", "one\nthree\n")),
        (write_of("d/a.md", ""), write_of("d/a.md", "one\n")),
        (write_of("d/a.md", "ONE\n"), [("trash", {"paths": ["d"]})]),
        (write_of("new/b.md", "b"), [("trash", {"paths": ["new"]})]),
        (write_of("b.md", "b"), [("move", moves(("b.md", "d/")))]),
        ([("move", moves(("d/a.md", "b.md")))], [("trash", {"paths": ["b.md", "d"]})]),
    ],
)
async def test_two_tasks_on_one_file_are_undone_and_restored_oldest_first(bench, workspace, first, second):
    put(bench.folder, {"d/a.md": "one\n"})
    tasks, trees = [bench, await Bench.make(workspace)], [tree_of(bench.folder)]
    for task, calls in zip(tasks, (first, second), strict=True):
        for name, given in calls:
            await task.does(name, **given)
        trees.append(tree_of(bench.folder))
    for task in tasks:
        undone = await task.undo()
        assert not undone.left and (undone.changes or undone.superseded) and not task.task.effects
    assert tree_of(bench.folder) == trees[0]
    for task, tree in zip(tasks, trees[1:], strict=True):
        assert not (await task.restore()).left and tree_of(bench.folder) == tree


async def test_a_note_that_was_split_off_stays_while_its_lines_cannot_go_back(bench):
    put(bench.folder, {"all.md": "intro\nrecipe\n", "other.md": "old\n"})
    await bench.does("write_file", path="recipe.md", content="recipe\n")
    await bench.rewrites("all.md", "intro\nsee the other note\n")
    await bench.rewrites("other.md", "new\n")
    put(bench.folder, {"all.md": "intro\nsee the other note, please\n"})
    assert sorted(why_left(await bench.undo())) == ["all.md", "recipe.md"]
    assert (bench.folder / "recipe.md").exists() and (bench.folder / "other.md").read_text() == "old\n"
    assert (await bench.undo("recipe.md")).changes == ["trashed recipe.md"]


async def test_a_converted_file_stays_once_its_original_has_been_freed(bench, workspace):
    put(bench.folder, {"a.txt": "a"})
    await bench.does("write_file", path="a.md", content="# A")
    await bench.does("trash", paths=["a.txt"])
    await controls.stop(workspace, bench.todo, Command.COMPLETE)
    await free_all_space(workspace.home)
    assert "missing from a.txt" in why_left(await bench.undo())["a.md"]
    assert files_in(bench.folder) == {"a.md": b"# A"}


async def test_nothing_is_removed_if_a_file_fails_to_come_back_at_the_last_moment(bench):
    put(bench.folder, {"all.md": "a\nb\n"})
    await bench.does("write_file", path="b.md", content="b\n")
    await bench.rewrites("all.md", "a\n")
    with (bench.folder / "all.md").open("a"):
        assert sorted(why_left(await bench.undo())) == ["all.md", "b.md"]
    assert files_in(bench.folder) == {"all.md": b"a\n", "b.md": b"b\n"}


async def test_a_trashed_file_and_folder_come_back_with_their_attributes(bench):
    put(bench.folder, {"old/a.md": "a"})
    paths = [bench.folder / "old", bench.folder / "old/a.md"]
    for path in paths:
        os.setxattr(path, "user.tag", b"\xffred")
    await bench.does("trash", paths=["old"])
    await bench.undo()
    assert [os.getxattr(path, "user.tag") for path in paths] == [b"\xffred"] * 2


async def test_no_hard_link_is_broken_by_an_edit_a_trash_or_an_undo(bench):
    put(bench.folder, {"a.md": "old"})
    await bench.rewrites("a.md", "new")
    os.link(bench.folder / "a.md", bench.folder / "twin.md")
    assert "hard links" in await bench.is_refused("write_file", path="a.md", content="newer")
    assert "hard links" in await bench.is_refused("trash", paths=["a.md"])
    assert "hard links" in why_left(await bench.undo())["a.md"]
    assert (bench.folder / "a.md").samefile(bench.folder / "twin.md")


async def test_the_receipt_follows_an_edited_file_when_its_folder_is_moved_and_moved_back(bench):
    put(bench.folder, {"a/x.md": "old\n", "a/y.md": "old\n"})
    await bench.rewrites("a/x.md", "new\n")
    await bench.does("move", **moves(("a", "b")))
    await bench.rewrites("b/y.md", "new\n")
    await transitions.publish_progress(bench.task)
    assert "moved and edited `a/x.md` → [`b/x.md`](b/x.md)" in (bench.folder / "Task.todo.md").read_text()
    await task_undo.undo(bench.task.workspace, bench.todo, [task_undo.Exact("b")])
    assert sorted(view.path for view in await task_history.diff(bench.task.workspace, bench.todo)) == [
        "a/x.md",
        "a/y.md",
    ]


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
        await task_undo.restore_last(workspace)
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
    assert "freed" in (await task_history.diff(workspace, bench.todo))[1].diff
    assert why_left(await bench.undo()) == {"c.md": "its old version has been freed"}
    assert files_in(bench.folder) == {"a.md": b"shared"}


@pytest.mark.slow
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
    places = [story.index(told) for told in ("2/9 define", "needs-approval", "approved", "Trashed old.md", "→ done")]
    assert places == sorted(places)
    assert "would:\n    Bring back old.md" in terminal.run("undo", task, "old.md", "--dry-run").stdout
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


async def test_audio_that_a_paused_task_has_not_saved_yet_is_not_freed(person, model, monkeypatch):
    with services.Cartesia() as cartesia:
        cartesia.configure(monkeypatch)
        cartesia.hold()
        model.script(plan=[plan(["*.wav"])], execute=[call("speak", text="Hello", path="a.wav")])
        await person.run_approved()
        await grants.grant(person.workspace, person.todo, None, print)
        await asyncio.to_thread(cartesia.wait_for, 1)
        await person.stop("pause")
        await asyncio.sleep(0.3)
        cartesia.release()
        while not person.task.ledger.grants.of_task(person.task.ref)[0].file:
            await asyncio.sleep(0.05)
        await free_all_space(person.workspace.home)
        assert (await person.resume()).status == "done" and cartesia.count == 1
        assert files_in(person.folder)["a.wav"].startswith(b"RIFF")
