"""Reading .gitignore and .fabrignore, and where a .fabrignore holds."""

import random
import subprocess

import pytest

from fabr.client import sources
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.files.listing_filter import IgnoredFiles
from fabr.tasks import transitions
from tests.support.bench import Bench
from tests.support.person import put
from tests.test_remote_tasks import server  # noqa: F401

NAMES = ["a", "b", "Z", "a.log", "B.log", ".a", "-", "]", "a b", "a ", "!a", "#a", "[a]", "\\", "1"]
PIECES = [*"abZde**//?.[]-!^\\ #", "**", ".log", "[a-Z]", "[!a]", "[[:upper:]]", "[[:no:]]", "[]a]", "[a-]", "{a,b}"]


async def visible(bench, path="."):
    """All that listing and searching give away."""
    listed = await bench.does("list_dir", path=path, recursive=True, everything=True)
    return listed + await bench.does("search", pattern="SECRE.", path=path, everything=True)


def fetched(workspace):
    return [path.name for path in workspace.home.path.rglob("*") if "tree" in path.parts and path.is_file()]


async def test_gitignore_files_leave_out_what_git_does(workspace):
    root, chance = workspace.root, random.Random(1)
    subprocess.run(["git", "init", "-q"], cwd=root, check=True)
    files = [folder + name for folder in ("", "d/", "d/e/", "e/") for name in NAMES]
    put(root, dict.fromkeys(files, ""))
    paths = [*files, "d", "d/e", "e"]

    def line():
        return chance.choice(["", "", "!"]) + "".join(chance.choices(PIECES, k=chance.randint(1, 3)))

    for _ in range(150):
        texts = {name: "\n".join(line() for _ in range(3)) for name in (".gitignore", "d/.gitignore")}
        put(root, texts)
        command = ["git", "-c", "core.excludesFile=/dev/null", "check-ignore", "-z", "--stdin"]
        said = subprocess.run(command, cwd=root, input="\0".join(paths), capture_output=True, text=True).stdout
        ignored = IgnoredFiles(workspace.folder_of)
        ours = {path for path in paths if await ignored.includes(Location(path), path not in files)}
        assert ours == set(said.split("\0")) - {""}, texts


@pytest.mark.parametrize(
    ("line", "path"),
    [
        ("[a-Z]*.log", "money.log"),
        ("[Z-a]*.log", "_money.log"),
        ("[[:digit:]]*.log", "2026.log"),
        ("Tax [2026].txt", "Tax [2026].txt"),
        ("*.{csv,log}", "money.log"),
        ("money.log  # my accounts", "money.log"),
        ('"my money.log"', "my money.log"),
        ("Bank\\*.log", "Bank/money.log"),
        ("Bank/\n!Bank/money.log", "Bank/money.log"),
        ("other\n\ufeffmoney.log", "money.log"),
        ("CAFE\u0301.log", "café.log"),
    ],
)
async def test_a_fabrignore_line_hides_what_it_means(workspace, line, path):
    bench = await Bench.make(workspace)
    put(bench.folder, {".fabrignore": line, path: "SECRET", "open.txt": "open"})
    await bench.is_refused("read_file", path=path)
    assert "SECRET" not in await visible(bench)
    await bench.does("read_file", path="open.txt")


@pytest.mark.parametrize("line", ["[9-0]*.log", "*.[lt", "[[:number:]]*", "../tax/1.log", "~/tax/1.log"])
async def test_a_fabrignore_line_that_is_not_understood_stops_the_task_and_is_named(workspace, line):
    bench = await Bench.make(workspace)
    put(bench.folder, {".fabrignore": f"# mine\n{line}\n", "1.log": "SECRET"})
    with pytest.raises(FabrError, match=r"tax/\.fabrignore cannot be read: in line 2"):
        await bench.does("read_file", path="1.log")


async def test_a_fabrignore_in_utf16_without_a_mark_is_not_taken_to_hide_nothing(workspace):
    bench = await Bench.make(workspace)
    put(bench.folder, {".fabrignore": "1.log".encode("utf-16-le"), "1.log": "SECRET"})
    with pytest.raises(FabrError, match="UTF-8"):
        await bench.does("read_file", path="1.log")


async def test_a_fabrignore_above_the_workspace_holds_for_tools_and_commands(workspace, tmp_path, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    bench = await Bench.make(workspace, requires=["shell"])
    put(tmp_path, {".fabrignore": "*.csv\n/laptop/tax/Diary/"})
    put(bench.folder, {"pay.csv": "SECRET", "Diary/day.md": "SECRET", "open.txt": "OPEN", ".fabrignore": "!pay.csv"})
    await bench.is_refused("read_file", path="pay.csv")
    await bench.is_refused("read_file", path="Diary/day.md")
    seen = await visible(bench) + await bench.does("run_command", command="cat * Diary/* 2>&-; true")
    assert "OPEN" in seen and "SECRET" not in seen


async def test_a_file_that_a_fabrignore_hides_is_no_source(workspace, tmp_path):
    put(tmp_path, {"Bank/pay.csv": "SECRET"})
    await sources.add(workspace, "pay", tmp_path / "Bank/pay.csv")
    bench = await Bench.make(workspace, title="Read @pay")
    put(tmp_path, {"Bank/.fabrignore": "*.csv"})
    with pytest.raises(FabrError, match="is private"):
        await transitions.checked_boundary(bench.task)


async def test_over_ssh_the_ignore_files_above_the_source_hold_and_odd_ranges_are_read(workspace, server):  # noqa: F811
    put(server.home, {".fabrignore": "projects/tally/pay.*", "projects/.gitignore": "[a-Z]*.log\n[9-0]x"})
    put(server.home / "projects/tally", {"pay.csv": "SECRET", "a.log": "", "b.log": ""})
    (server.home / "shortcut").symlink_to(server.home / "projects")
    await sources.add(workspace, "box", "box:~/shortcut")
    bench = await Bench.make(workspace, title="Read @box")
    await bench.is_refused("read_file", path="@box/tally/pay.csv")
    assert "SECRET" not in await visible(bench, "@box")
    assert sorted(fetched(workspace)) == [".gitignore", "b.log"]
