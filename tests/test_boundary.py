"""What a task can and cannot reach."""

import os

import pytest

from fabr.core.errors import FabrError
from fabr.home.home import Home
from fabr.workspace.workspace import Workspace
from tests.support.bench import Bench, moves
from tests.support.person import files_in, put

PRIVATE_KEY = "-----BEGIN OPENSSH PRIVATE KEY-----\nMARKER\n"


async def attempt_everything(bench, path):
    """Every tool is refused the path."""
    await bench.is_refused("read_file", path=path)
    await bench.is_refused("search", pattern="MARKER", path=path)
    await bench.is_refused("list_dir", path=path)
    await attempt_changes(bench, path)


async def attempt_changes(bench, path):
    await bench.is_refused("write_file", path=path, content="x")
    await bench.is_refused("edit_file", path=path, old="MARKER", new="x")
    await bench.is_refused("trash", paths=[path])
    await bench.is_refused("move", **moves((path, "taken.txt")))
    await bench.is_refused("move", **moves(("mine.txt", path)))


@pytest.mark.parametrize(
    "path", ["../tax-old/a.txt", "sub/../../tax-old/a.txt", "out/a.txt", "link.txt", "dangling", "ABS"]
)
async def test_siblings_and_the_targets_of_links_are_out_of_reach(workspace, tmp_path, path):
    bench = await Bench.make(workspace)
    put(tmp_path, {"laptop/tax-old/a.txt": "MARKER", "elsewhere.txt": "MARKER", "laptop/tax/mine.txt": "mine"})
    (bench.folder / "out").symlink_to("../tax-old")
    (bench.folder / "link.txt").symlink_to(tmp_path / "elsewhere.txt")
    (bench.folder / "dangling").symlink_to(tmp_path / "new.txt")
    before = files_in(workspace.root)
    await attempt_everything(bench, path.replace("ABS", str(tmp_path / "elsewhere.txt")))
    assert (await bench.does("search", pattern="MARKER")).startswith("0 hits")
    assert files_in(workspace.root) == before and not (tmp_path / "new.txt").exists()


async def test_a_root_that_is_a_link_works(workspace, tmp_path):
    (tmp_path / "linked").symlink_to(workspace.root)
    bench = await Bench.make(Workspace.around(tmp_path / "linked", workspace.home))
    await bench.does("write_file", path="a.txt", content="x")
    assert files_in(workspace.root) == {"tax/a.txt": b"x"}


async def test_a_link_inside_is_judged_by_its_target(workspace):
    bench = await Bench.make(workspace, writes=["open/**"])
    put(bench.folder, {"closed.txt": "old", "open/keep": "", ".env": "MARKER"})
    (bench.folder / "open/in").symlink_to("../closed.txt")
    (bench.folder / "open/secret").symlink_to("../.env")
    assert "old" in await bench.does("read_file", path="open/in")
    assert "closed.txt is not among" in await bench.is_refused("write_file", path="open/in", content="new")
    await bench.is_refused("read_file", path="open/secret")


@pytest.mark.parametrize(
    "path",
    [
        ".env",
        "app/.env.local",
        "prod.env",
        ".ENV",
        "id_ed25519",
        "tls/site.pem",
        ".ssh/config",
        ".git/config",
        ".fabr/README",
        "System/stated.jsonl",
        "Diary/day.md",
        "sub/salary.csv",
        "sub/Ignored.txt",
    ],
)
async def test_secrets_and_ignored_files_are_out_of_every_tools_reach(workspace, path):
    bench = await Bench.make(workspace, folder="", writes=["**", path])
    ignores = {".fabrignore": "\ufeff# mine\r\n diary\\ \r\n*.csv\r\n", "sub/.fabrignore": "/ignored.txt"}
    put(bench.folder, {path: "MARKER", "mine.txt": "mine", **ignores})
    before = files_in(workspace.root)
    await attempt_everything(bench, path)
    assert path not in await bench.does("list_dir", path=".", recursive=True)
    assert (await bench.does("search", pattern="MARKER")).startswith("0 hits")
    await bench.is_refused("trash", paths=[path.split("/")[0]])
    await bench.is_refused("move", **moves((path.split("/")[0], "moved")))
    assert files_in(workspace.root) == before


async def test_a_private_key_is_known_by_its_content_too(workspace):
    bench = await Bench.make(workspace)
    put(bench.folder, {"deploy.txt": PRIVATE_KEY})
    assert "private key" in await bench.is_refused("read_file", path="deploy.txt")
    assert (await bench.does("search", pattern="MARKER")).startswith("0 hits")


async def test_an_ignore_file_that_cannot_be_read_stops_the_task(workspace):
    bench = await Bench.make(workspace)
    put(workspace.root, {".fabrignore": "a.txt".encode("utf-16"), "tax/a.txt": "MARKER"})
    with pytest.raises(FabrError, match="fabrignore cannot be read"):
        await bench.does("read_file", path="a.txt")


async def test_fabrs_home_is_out_of_reach_inside_the_workspace(tmp_path):
    workspace = Workspace.create(tmp_path, Home(tmp_path / "data/state"))
    bench = await Bench.make(workspace, folder="")
    put(tmp_path, {"data/state/settings.env": "MARKER=1", "data/state/note": "MARKER", "mine.txt": "mine"})
    await attempt_everything(bench, "data/state/note")
    await bench.is_refused("move", **moves(("data", "moved")))
    assert (await bench.does("search", pattern="MARKER")).startswith("0 hits")


@pytest.mark.parametrize("path", ["other.todo.md", "sub/X.TODO.MD", ".fabrignore", "pages/p/index.html", "sources/s/a"])
async def test_what_is_fabrs_or_the_persons_alone_cannot_be_changed_even_by_name(workspace, path):
    bench = await Bench.make(workspace, folder="", writes=["**", path])
    put(bench.folder, {"mine.txt": "mine"})
    await bench.is_refused("write_file", path=path, content="x")
    await bench.is_refused("move", **moves(("mine.txt", path)))
    put(bench.folder, {path: "MARKER"})
    await bench.does("read_file", path=path)
    await attempt_changes(bench, path)
    await bench.is_refused("move", **moves((path.split("/")[0], "moved")))
    assert (bench.folder / path).read_text() == "MARKER"


async def test_odd_paths_and_files_get_an_error_result(workspace):
    bench = await Bench.make(workspace)
    os.mkfifo(bench.folder / "pipe")
    (bench.folder / "loop").symlink_to("loop")
    put(bench.folder, {"file": "x", os.fsdecode(b"caf\xe9.txt"): "x"})
    for path in ("pipe", "loop", "a\0b", "x" * 900, "file/below", ".", ""):
        await bench.is_refused("read_file", path=path)
        await bench.is_refused("write_file", path=path, content="x")
    assert "caf\ufffd.txt" in await bench.does("list_dir", path=".")
    assert "not plain UTF-8" in await bench.is_refused("move", **moves(("*.txt", "sub/")))
