"""The file tools, and the one write path beneath them."""

import asyncio
import json

import pytest

from fabr.agent import tool_runner
from fabr.agent.tools.base import declaration, parsed
from fabr.agent.tools.outside_calls import ACTS
from fabr.connectors.cartesia import Speak
from fabr.core import limits
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.files.local import LocalFolder
from fabr.tasks import transitions
from tests.support.bench import Bench, moves
from tests.support.person import files_in, put


@pytest.fixture
async def bench(workspace):
    return await Bench.make(workspace)


def told(bench):
    return [effect.told_from(Location("tax")) for effect in bench.task.effects]


async def test_nothing_is_overwritten_that_the_model_has_not_read_as_it_stands(bench):
    put(bench.folder, {"list.md": "milk"})
    await bench.is_refused("write_file", path="list.md", content="bread")
    await bench.does("read_file", path="list.md")
    put(bench.folder, {"list.md": "milk, eggs"})
    assert "changed it since" in await bench.is_refused("write_file", path="list.md", content="milk, bread")
    await bench.is_refused("edit_file", path="list.md", old="milk", new="bread")
    assert files_in(bench.folder) == {"list.md": b"milk, eggs"}
    await bench.does("read_file", path="list.md")
    await bench.does("write_file", path="list.md", content="milk, eggs, bread")
    await bench.does("write_file", path="list.md", content="its own text needs no reading")


async def test_a_file_that_was_read_in_part_can_be_edited_but_not_replaced(bench):
    put(bench.folder, {"long.md": "start " + "x" * limits.PAGE_CHARS})
    await bench.does("read_file", path="long.md")
    await bench.does("edit_file", path="long.md", old="start", new="begin")
    assert "only part" in await bench.is_refused("write_file", path="long.md", content="short")
    await bench.does("read_file", path="long.md")
    await bench.does("read_file", path="long.md", offset=limits.PAGE_CHARS)
    await bench.does("write_file", path="long.md", content="short")


async def test_an_edit_keeps_line_ends_mode_and_foreign_bytes(bench):
    put(bench.folder, {"run.bat": b"\xef\xbb\xbfone\r\ntwo\r\nthree\ncaf\xe9\r\n"})
    (bench.folder / "run.bat").chmod(0o751)
    assert "\none\ntwo\n" in await bench.does("read_file", path="run.bat")
    await bench.does("edit_file", path="run.bat", old="one\ntwo", new="1\n\\1\n2")
    assert (bench.folder / "run.bat").read_bytes() == b"\xef\xbb\xbf1\r\n\\1\r\n2\r\nthree\ncaf\xe9\r\n"
    assert (bench.folder / "run.bat").stat().st_mode & 0o777 == 0o751
    assert "not UTF-8" in await bench.is_refused("write_file", path="run.bat", content="x")


async def test_a_rewrite_keeps_the_files_style(bench):
    put(bench.folder, {"a.csv": "\ufeffa\r\n"})
    await bench.does("read_file", path="a.csv")
    await bench.does("write_file", path="a.csv", content="a\nb\n")
    assert files_in(bench.folder) == {"a.csv": "\ufeffa\r\nb\r\n".encode()}


async def test_an_edit_must_match_once(bench):
    await bench.does("write_file", path="a", content="x x")
    assert "does not occur" in await bench.is_refused("edit_file", path="a", old="y", new="z")
    assert "2 times" in await bench.is_refused("edit_file", path="a", old="x", new="z")
    await bench.does("edit_file", path="a", old="x", new="z", replace_all=True)
    assert files_in(bench.folder) == {"a": b"z z"}
    assert told(bench) == ["created a"]


@pytest.mark.parametrize(("on_disk", "asked"), [("cafe\u0301", "caf\u00e9"), ("caf\u00e9", "cafe\u0301")])
async def test_the_one_equivalent_name_is_used(workspace, on_disk, asked):
    bench = await Bench.make(workspace, writes=[f"{asked}/*"])
    put(bench.folder, {f"{on_disk}/{on_disk}.md": "old"})
    await bench.does("read_file", path=f"{asked}/{asked}.md")
    await bench.does("write_file", path=f"{asked}/{asked}.md", content="new")
    assert files_in(bench.folder) == {f"{on_disk}/{on_disk}.md": b"new"}


async def test_large_things_are_paged_or_described(bench):
    line = json.dumps(list(range(160_000)))
    put(bench.folder, {"one-line.json": line, "zeros": bytes(2_000_000), "huge": b"x" * (limits.FILE_BYTES + 1)})
    (bench.folder / "many").mkdir()
    for number in range(20_000):
        (bench.folder / f"many/{number:05}").touch()
    results = [
        await bench.does("read_file", path="one-line.json", offset=limits.PAGE_CHARS),
        await bench.does("read_file", path="zeros"),
        await bench.is_refused("read_file", path="huge"),
        await bench.does("list_dir", path="many", offset=300),
        await bench.does("search", pattern="159999", path="one-line.json"),
        await bench.does("search", pattern=r"\d", path="many", offset=100),
    ]
    assert all(len(result) < limits.PAGE_CHARS + 500 for result in results)
    assert line[limits.PAGE_CHARS : 2 * limits.PAGE_CHARS] in results[0] and "offset 80000" in results[0]
    assert "not a text file (2,000,000 bytes)" in results[1] and "over the limit" in results[2]
    assert "20,000 entries" in results[3] and "offset 600" in results[3] and "\nmany/00300 " in results[3]
    assert "159999]" in results[4]
    assert "offset 200" in results[5] and "<hits>\nmany/00100:" in results[5]


@pytest.mark.parametrize("pattern", ["$100", "(DRAFT", "u.der", r"\d{3}", "under \\$"])
async def test_search_takes_text_or_a_regular_expression(bench, pattern):
    put(bench.folder, {"sub/a.md": "first\r\nUnder $100 (draft)\r\n"})
    assert "sub/a.md:2: Under $100 (draft)" in await bench.does("search", pattern=pattern)


async def test_search_finds_folders_and_shows_context(bench):
    put(bench.folder, {"tags/a.md": "tags:\n- one\n- two\n", "b.bin": b"\0"})
    found = await bench.does("search", pattern="tags", context=1)
    assert "tags/: (the name matches)\ntags/a.md:1: tags:\n    - one\n</hits>" in found and "(b.bin)" in found


async def test_a_missing_file_suggests_its_neighbours(bench):
    put(bench.folder, {"Notes.md": ""})
    assert "Similar: Notes.md" in await bench.is_refused("read_file", path="notes.md")


async def test_moves_by_name_glob_and_folder(bench):
    put(bench.folder, {"a.txt": "a", "in/b.pdf": "b", "in/c.pdf": "c", "in/d.txt": "d", "old/deep/e": "e"})
    inode = (bench.folder / "a.txt").stat().st_ino
    await bench.does("move", **moves(("a.txt", "x/y/A.txt"), ("in/*.pdf", "pdfs"), ("old", "new")))
    assert files_in(bench.folder) == {
        "x/y/A.txt": b"a",
        "pdfs/b.pdf": b"b",
        "pdfs/c.pdf": b"c",
        "in/d.txt": b"d",
        "new/deep/e": b"e",
    }
    assert (bench.folder / "x/y/A.txt").stat().st_ino == inode
    assert told(bench)[:2] == ["moved a.txt → x/y/A.txt", "moved in/b.pdf → pdfs/b.pdf"]


@pytest.mark.parametrize(
    "pairs",
    [
        [("a", "free"), ("b", "c")],
        [("a", "same"), ("b", "same")],
        [("a", "one"), ("a", "two")],
        [("dir", "dir/inside")],
        [("a", "free"), ("b", "c/below")],
        [("a", "free"), ("*.none", "dir")],
    ],
)
async def test_if_one_move_is_refused_none_is_made(bench, pairs):
    put(bench.folder, {"a": "a", "b": "b", "c": "c", "dir/d": "d"})
    before = files_in(bench.folder)
    await bench.is_refused("move", **moves(*pairs))
    assert files_in(bench.folder) == before


async def test_both_ends_of_a_move_need_approval(workspace):
    bench = await Bench.make(workspace, writes=["in/*.txt", "out/*"])
    put(bench.folder, {"in/a.txt": "a", "in/b.pdf": "b"})
    await bench.is_refused("move", **moves(("in/a.txt", "elsewhere/")))
    await bench.is_refused("move", **moves(("in/b.pdf", "out/")))
    await bench.is_refused("move", **moves(("in", "out")))
    await bench.is_refused("make_folder", path="elsewhere")
    await bench.does("make_folder", path="out")
    await bench.does("move", **moves(("in/a.txt", "out")))
    assert sorted(files_in(bench.folder)) == ["in/b.pdf", "out/a.txt"]


async def test_having_read_a_file_covers_its_own_moves_and_not_its_twin(bench):
    put(bench.folder, {"sub/a.md": "same", "backup.md": "same"})
    await bench.does("read_file", path="sub/a.md")
    assert "have not seen" in await bench.is_refused("write_file", path="backup.md", content="new")
    await bench.does("move", **moves(("sub", "moved")))
    await bench.does("write_file", path="moved/a.md", content="new")


async def test_after_a_restart_only_a_file_that_is_all_its_own_needs_no_reading(bench):
    put(bench.folder, {"mine.md": "mine\n"})
    await bench.rewrites("mine.md", "mine\nmore\n")
    await bench.does("write_file", path="own.md", content="one")
    transitions.rewind(bench.task)
    bench.enter_execute()
    bench.approve(["**"])
    await bench.does("write_file", path="own.md", content="two")
    assert "have not seen" in await bench.is_refused("write_file", path="mine.md", content="new")


async def test_nothing_is_deleted_for_good(bench):
    originals = {"old/a": b"a", "old/deep/b": b"\0b", "c.tmp": b"c", "d.txt": b"d"}
    put(bench.folder, originals)
    await bench.does("trash", paths=["old", "*.tmp"])
    await bench.does("read_file", path="d.txt")
    await bench.does("write_file", path="d.txt", content="new")
    assert files_in(bench.folder) == {"d.txt": b"new"} and not (bench.folder / "old").exists()
    journal = [entry.change for entry in bench.task.ledger.journal.in_effect(bench.task.ref)]
    blobs = bench.task.workspace.home.blobs
    kept = {
        change.location.seen_from(Location("tax")): await blobs.read(change.before)
        for change in journal
        if change.before
    }
    assert kept == originals


async def test_a_read_only_file_is_left_for_the_person(bench):
    put(bench.folder, {"a": "old"})
    (bench.folder / "a").chmod(0o444)
    await bench.does("read_file", path="a")
    with pytest.raises(PermissionError):
        await bench.does("write_file", path="a", content="new")
    assert files_in(bench.folder) == {"a": b"old"}
    (bench.folder / "a").chmod(0o644)
    assert not (await bench.use()).failed


class Crash(Exception):
    pass


def crash_in(monkeypatch, method, after_it):
    real = getattr(LocalFolder, method)

    async def crashing(*arguments):
        monkeypatch.setattr(LocalFolder, method, real)
        if after_it:
            await real(*arguments)
        raise Crash

    monkeypatch.setattr(LocalFolder, method, crashing)


@pytest.mark.parametrize("after_it", [False, True])
@pytest.mark.parametrize(
    ("method", "name", "input", "expected"),
    [
        ("replace", "edit_file", {"path": "a", "old": "x", "new": "xx"}, {"a": b"xx", "b": b"y"}),
        ("make_folder", "write_file", {"path": "d/c", "content": "z"}, {"a": b"x", "b": b"y", "d/c": b"z"}),
        ("move", "move", moves(("*", "d/")), {"d/a": b"x", "d/b": b"y"}),
        ("discard", "trash", {"paths": ["*"]}, {}),
    ],
)
async def test_a_call_that_crashed_is_finished_exactly_once(
    bench, monkeypatch, method, name, input, expected, after_it
):
    put(bench.folder, {"a": "x", "b": "y"})
    await bench.does("read_file", path="a")
    crash_in(monkeypatch, method, after_it)
    with pytest.raises(Crash):
        await bench.does(name, **input)
    assert not (await bench.use()).failed
    assert files_in(bench.folder) == expected


async def test_a_retry_that_finds_someone_elses_work_leaves_it(bench, monkeypatch):
    await bench.does("write_file", path="a", content="one")
    crash_in(monkeypatch, "replace", after_it=False)
    with pytest.raises(Crash):
        await bench.does("write_file", path="a", content="two")
    put(bench.folder, {"a": "mine"})
    assert "Someone else changed a" in (await bench.use()).text
    assert files_in(bench.folder) == {"a": b"mine"}


async def test_two_attempts_at_once_make_one_change(bench):
    await bench.does("write_file", path="a", content="x")
    bench.store_call("edit_file", path="a", old="x", new="xx")
    await asyncio.gather(*(tool_runner.use(bench.task, bench.turn, 0) for _ in range(3)))
    assert files_in(bench.folder) == {"a": b"xx"}
    assert len(bench.task.ledger.journal.in_effect(bench.task.ref)) == 2


def test_every_pattern_in_a_schema_is_anchored_as_llama_cpp_requires():
    patterns = []

    def note(schema):
        if isinstance(schema.get("pattern"), str):
            patterns.append(schema["pattern"])
        return schema

    for tool in (*ACTS.values(), *(tool for step in tool_runner.ALLOWED.values() for tool in step)):
        json.loads(json.dumps(declaration(tool.name, tool)), object_hook=note)
    assert patterns
    assert [pattern for pattern in patterns if not (pattern.startswith("^") and pattern.endswith("$"))] == []


def test_speech_is_saved_under_any_name_that_ends_in_wav():
    for path in ("a.wav", ".WAV", "é b/c\r\n.Wav"):
        assert parsed(Speak, {"text": "Hello", "path": path}).path == path
    for path in ("a.mp3", "awav", "a.wav.txt", "a.wav\n"):
        with pytest.raises(Refused):
            parsed(Speak, {"text": "Hello", "path": path})
