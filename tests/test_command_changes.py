"""A command's changes count together or not at all, and its moves are moves."""

import os

import pytest

from fabr.client.files import file_actions
from fabr.client.notes import note_lookup
from fabr.client.tasks import controls
from fabr.core.location import Location
from fabr.core.status import Command
from fabr.tasks import transitions
from tests.support.bench import Bench, free_all_space, moves
from tests.support.person import files_in, put, tree_of

IN_2019 = 1_560_000_000


@pytest.fixture(autouse=True)
def with_shell(home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")


@pytest.fixture
async def bench(workspace):
    return await Bench.make(workspace, requires=["shell"])


def told(bench):
    return sorted(effect.told_from(Location("tax")) for effect in bench.task.effects)


@pytest.mark.parametrize(
    ("writes", "command", "why"),
    [
        ("*.log", "gzip data.log", "it is not under `Writes:`:\n- data.log.gz"),
        ("*.log", "gzip -c data.log > data.gz; : > data.log", "it is not under `Writes:`:\n- data.gz"),
        ("*.log", "mv data.log data.txt", "it is not under `Writes:`:\n- data.txt"),
        ("**", "truncate -s 2049M old.tgz && rm -r old", "compress it:\n- old.tgz"),
        ("**", "tar cf old.tar old && rm -r old", "is not needed:\n- old.tar"),
        ("**", "tar cf build/old.tgz old && rm -r old", "is not needed:\n- build/old.tgz"),
        ("**", "mkdir .venv; mv data.log .venv/x", "is not needed:\n- .venv/x"),
        ("**", "mv data.log real; ln -s real link", "left alone:\n- link"),
        ("**", "cp data.log .env; rm data.log", "it is private:\n- .env"),
        ("**", "cat data.log > other.todo.md; rm data.log", "- other.todo.md"),
        ("**", "tar czf keys.tgz keys; rm -r keys", "cannot remove:\n- keys"),
        ("**", "mv keys other", "holds private files"),
        ("**", "mv data.log x; mkdir data.log; mv x data.log", "remove the old one first:\n- data.log"),
    ],
)
async def test_if_one_change_is_refused_the_originals_stay(workspace, writes, command, why):
    bench = await Bench.make(workspace, writes=[writes], requires=["shell"])
    put(bench.folder, {".gitignore": "*.tar\nbuild/", "data.log": "data", "old/a": "a", "build/kept": "kept"})
    put(bench.folder, {"keys/a": "a", "keys/.env": "SECRET"})
    before = tree_of(bench.folder)
    assert why in await bench.is_refused("run_command", command=command)
    assert tree_of(bench.folder) == before
    assert "<output>\ndata\n" in await bench.does("run_command", command="cat data.log")


@pytest.mark.parametrize("busy", ["all.txt", "b.txt"])
async def test_if_a_change_fails_at_the_last_moment_the_others_are_taken_back(bench, busy):
    put(bench.folder, {"all.txt": "all\n", "a.txt": "a\n", "b.txt": "b\n", "c.txt": "c\n"})
    before = tree_of(bench.folder)
    with (bench.folder / busy).open("a"):
        refusal = await bench.is_refused(
            "run_command", command="cat a.txt b.txt >> all.txt; : > a.txt; mkdir new; mv c.txt new; rm b.txt"
        )
    assert "None of the changes was made" in refusal
    assert tree_of(bench.folder) == before and not bench.task.effects


async def test_caches_do_not_stand_in_the_way_of_a_deletion(bench):
    put(bench.folder, {"old/a.py": "a", "old/__pycache__/a.pyc": "x"})
    await bench.does("run_command", command="rm -r old; mkdir __pycache__; echo x > __pycache__/b.pyc")
    assert told(bench) == ["trashed old/a.py"]


async def test_a_move_keeps_the_files_time_attributes_and_links(bench):
    put(bench.folder, {"a.md": "a" * 21_000_000, "index.md": "See [[b]].\n", "b.md": "b"})
    old = bench.folder / "a.md"
    os.utime(old, (IN_2019, IN_2019))
    os.setxattr(old, "user.tag", b"red")
    os.link(old, bench.folder.parent / "twin.md")
    before = tree_of(bench.folder)
    await bench.does("run_command", command="mv a.md moved.md; mv b.md c.md")
    new = bench.folder / "moved.md"
    assert (new.stat().st_mtime, new.stat().st_nlink, os.getxattr(new, "user.tag")) == (IN_2019, 2, b"red")
    assert told(bench) == ["edited index.md", "moved a.md → moved.md", "moved b.md → c.md"]
    assert (bench.folder / "index.md").read_text() == "See [[c]].\n"
    await bench.undo()
    assert tree_of(bench.folder) == before


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("mv dir new", ["moved dir → new"]),
        ("mkdir -p x/y; mv dir x/y", ["moved dir → x/y/dir"]),
        ("mv dir/sub sub; echo x > sub/e", ["created sub/e", "moved dir/sub/d → sub/d", "trashed dir/sub"]),
        ("mv a b", ["moved a → b", "trashed b"]),
        ("mv b c; mv a b", ["moved a → b", "moved b → c"]),
        ("mv a $TMPDIR/t; mv $TMPDIR/t c", ["moved a → c"]),
        ("mv a t; mv b a; mv t b", ["moved a → b", "moved b → a"]),
        ("sed -i.bak s/a/A/ a", ["created a.bak", "edited a"]),
        ("mv a a.1; touch a", ["created a", "moved a → a.1"]),
        ("mv a c; sed -i s/a/A/ c", ["moved and edited a → c"]),
        ("cp -p a c", ["created c"]),
        ("rm a; echo z > c", ["created c", "trashed a"]),
        ("rm same1; mv same2 c", ["moved same2 → c", "trashed same1"]),
    ],
)
async def test_what_a_command_did_is_told_as_it_was_and_undone(bench, command, expected):
    put(bench.folder, {"a": "a\n1\n2\n", "b": "b\n", "dir/c": "c", "dir/sub/d": "d", "same1": "same", "same2": "same"})
    (bench.folder / "dir/link").symlink_to("c")
    for path in bench.folder.glob("*[!d]"):
        os.utime(path, (IN_2019, IN_2019))
    before = tree_of(bench.folder)
    listing = "find . -type f ! -path './.git/*' -exec cksum {} + | sort"
    in_the_copy = await bench.does("run_command", command=f"{command}; {listing}")
    assert told(bench) == expected
    assert in_the_copy.startswith(await bench.does("run_command", command=listing))
    assert not (await bench.undo()).left and tree_of(bench.folder) == before


async def test_many_renames_hide_no_deletion(bench):
    put(bench.folder, {f"{number:03}.jpeg": str(number) for number in range(140)})
    result = await bench.does("run_command", command='rm 13?.jpeg; for f in *.jpeg; do mv $f "${f%.*}.jpg"; done')
    await transitions.publish_progress(bench.task)
    for text in (result, (bench.folder / "Task.todo.md").read_text().replace("`", "")):
        assert all(f"trashed 13{digit}.jpeg" in text for digit in range(10)) and "more paths moved" in text


@pytest.mark.parametrize("command", ["mv a.txt b.txt", "gzip -c a.txt > b.txt; rm a.txt"])
@pytest.mark.parametrize("patterns", [[], ["b.txt"]])
async def test_undo_leaves_one_half_if_the_others_name_is_taken(bench, command, patterns):
    put(bench.folder, {"a.txt": "old"})
    await bench.does("run_command", command=command)
    put(bench.folder, {"a.txt": "new"})
    after = tree_of(bench.folder)
    assert "b.txt" in [left.path for left in (await bench.undo(*patterns)).left]
    assert tree_of(bench.folder) == after
    (bench.folder / "a.txt").unlink()
    assert not (await bench.undo()).left and files_in(bench.folder) == {"a.txt": b"old"}


@pytest.mark.parametrize("command", ["gzip a.txt", "cat a.txt >> all.txt; rm a.txt", "gzip -k a.txt; : > a.txt"])
async def test_undo_leaves_one_half_if_the_other_has_been_freed(bench, workspace, command):
    put(bench.folder, {"a.txt": "old\n", "all.txt": "all\n"})
    await bench.does("run_command", command=command)
    await controls.stop(workspace, bench.todo, Command.COMPLETE)
    await free_all_space(workspace.home)
    after = tree_of(bench.folder)
    undone = await bench.undo()
    assert len(undone.left) == 2 and tree_of(bench.folder) == after


async def tries(bench, command):
    bench.store_call("run_command", command=command)
    return await bench.use()


async def next_task(bench, title="Next"):
    await controls.stop(bench.task.workspace, bench.todo, Command.COMPLETE)
    return await Bench.make(bench.task.workspace, title=title, requires=["shell"])


@pytest.mark.parametrize(
    ("ignored", "command"), [("*.log", "mv old new"), ("archive/", "mv old archive/"), ("backup/", "mv old backup")]
)
async def test_moving_a_folder_trashes_nothing_that_git_ignores(bench, ignored, command):
    put(bench.folder, {".gitignore": ignored, "archive/k": "k", "old/a.md": "a", "old/run.log": "log"})
    await tries(bench, command)
    assert {b"a", b"log"} <= set(files_in(bench.folder).values())


@pytest.mark.parametrize("command", ["tail -n +2 a > rest.bak; sed -i '2,$d' a", "mv a a.bak; mv b a"])
async def test_an_ignored_half_is_not_dropped_while_the_other_is_made(bench, command):
    put(bench.folder, {".gitignore": "*.bak", "a": "one\ntwo\n", "b": "b\n"})
    await tries(bench, command)
    assert any(b"two" in data for data in files_in(bench.folder).values())


async def test_undo_of_one_move_leaves_the_commands_other_work(bench):
    put(bench.folder, {"a.txt": "a", "data.log": "data\n", "c.csv": "1\n"})
    await bench.does("run_command", command="mv a.txt b.txt; gzip data.log; sed -i s/1/2/ c.csv")
    await bench.undo("b.txt")
    assert sorted(files_in(bench.folder)) == ["a.txt", "c.csv", "data.log.gz"]
    assert (bench.folder / "c.csv").read_text() == "2\n"


async def test_a_blocked_move_does_not_silently_keep_the_commands_edits(bench):
    put(bench.folder, {"a.txt": "a", "c.csv": "1\n"})
    await bench.does("run_command", command="mv a.txt b.txt; sed -i s/1/2/ c.csv")
    put(bench.folder, {"a.txt": "new"})
    left = [one.path for one in (await bench.undo()).left]
    assert left == ["b.txt"] and (bench.folder / "c.csv").read_text() == "1\n"


@pytest.mark.parametrize("by", ["task", "person"])
async def test_links_follow_a_file_that_was_moved_twice(bench, workspace, by):
    put(bench.folder, {"a.md": "a\n", "index.md": "[[a]]\n"})
    await bench.does("move", **moves(("a.md", "b.md")))
    second = await next_task(bench)
    if by == "task":
        await second.does("move", **moves(("b.md", "c.md")))
    else:
        await file_actions.move(note_lookup.Library(workspace), Location("tax/b.md"), Location("tax/c.md"))
    for task in (bench, second):
        assert not (await task.undo()).left and not task.task.effects
        assert files_in(bench.folder) == {"a.md": b"a\n", "index.md": b"[[a]]\n"}


async def test_restore_after_the_persons_rename_is_told_truly(bench, workspace):
    put(bench.folder, {"a.md": "a\n", "index.md": "[[a]]\n"})
    await bench.does("move", **moves(("a.md", "b.md")))
    await bench.undo()
    await file_actions.move(note_lookup.Library(workspace), Location("tax/a.md"), Location("tax/c.md"))
    assert not (await bench.restore()).changes
    await bench.undo()  # The restore changed nothing, so this has nothing to take back.
    assert files_in(bench.folder) == {"c.md": b"a\n", "index.md": b"[[c]]\n"}


async def test_an_edit_is_not_called_replaced_while_it_is_in_the_moved_file(bench):
    put(bench.folder, {"d/a.md": "1\n2\n3\n"})
    await bench.rewrites("d/a.md", "WRONG\n2\n3\n")
    second = await next_task(bench)
    await second.does("run_command", command="mv d e; echo 4 >> e/a.md")
    undone = await bench.undo()
    assert not undone.left and files_in(bench.folder) == {"e/a.md": b"1\n2\n3\n4\n"}


async def test_a_folder_move_with_an_edit_inside_breaks_no_link_silently(bench):
    put(bench.folder, {"d/x.md": "x\n", "index.md": "[x](d/x.md)\n"})
    result = await bench.does("run_command", command="mv d e; echo more >> e/x.md")
    assert "moved and edited d/x.md" in result and (bench.folder / "index.md").read_text() == "[x](e/x.md)\n"


@pytest.mark.parametrize("command", ["mv d e; echo hi > e/README.md", "mv d e; mkdir d", "cp -a d e"])
async def test_a_private_folder_stays_private(bench, command):
    put(bench.folder, {"d/x.md": "x\n"})
    (bench.folder / "d").chmod(0o700)
    await bench.does("run_command", command=command)
    assert (bench.folder / "e").stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize("command", ["mv a t; mv b a; mv t b", "mv b c; mv a b; touch a"])
async def test_a_swap_or_a_rotation_keeps_the_files_time(bench, command):
    put(bench.folder, {"a": "first", "b": "second"})
    os.utime(bench.folder / "a", (IN_2019, IN_2019))
    await bench.does("run_command", command=command)
    assert (bench.folder / "b").stat().st_mtime == IN_2019


async def test_a_large_log_can_be_rotated(bench):
    put(bench.folder, {"app.log": "x" * 21_000_000})
    await bench.does("run_command", command="mv app.log app.log.1; touch app.log")
    assert told(bench) == ["created app.log", "moved app.log → app.log.1"]


async def test_an_archive_stays_if_another_task_trashed_its_files_and_they_are_freed(bench, workspace):
    put(bench.folder, {"old/a": "a"})
    await bench.does("run_command", command="tar czf old.tgz old")
    second = await next_task(bench)
    await second.does("trash", paths=["old"])
    await next_task(second, "Last")
    await free_all_space(workspace.home)
    assert (await second.undo()).left
    await bench.undo()
    assert files_in(bench.folder)


async def test_a_link_that_cannot_be_unmended_holds_back_no_archive(bench, workspace):
    put(bench.folder, {"a.md": "a\n", "index.md": "[[a]]\n", "data.csv": "1\n"})
    await bench.does("run_command", command="mv a.md b.md; gzip data.csv")
    await file_actions.move(note_lookup.Library(workspace), Location("tax/b.md"), Location("tax/c.md"))
    assert "data.csv.gz" not in [one.path for one in (await bench.undo()).left]
