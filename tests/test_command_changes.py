"""A command's changes count together or not at all, and its moves are moves."""

import os

import pytest

from fabr.client import controls
from fabr.core.location import Location
from fabr.core.status import Command
from tests.support.bench import Bench, free_all_space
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
        ("**", "head -c 21M /dev/urandom > old/x; tar czf old.tgz old && rm -r old", "bytes:\n- old.tgz"),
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
        ("mv a /tmp/t; mv /tmp/t c", ["moved a → c"]),
        ("mv a t; mv b a; mv t b", ["edited a", "edited b"]),
        ("sed -i.bak s/a/A/ a", ["created a.bak", "edited a"]),
        ("cp -p a c", ["created c"]),
        ("rm a; echo z > c", ["created c", "trashed a"]),
        ("rm same1; mv same2 c", ["moved same2 → c", "trashed same1"]),
    ],
)
async def test_what_a_command_did_is_told_as_it_was_and_undone(bench, command, expected):
    put(bench.folder, {"a": "a\n", "b": "b\n", "dir/c": "c", "dir/sub/d": "d", "same1": "same", "same2": "same"})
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
    await bench.task.refresh()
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
