"""Large files and ignored trees are bound, and what is private stays hidden in them."""

import os
import socket

import pytest

from fabr.agent import shell
from fabr.sandbox import layers
from fabr.tasks import shown_files, transitions
from fabr.workspace import scratch
from tests.support.bench import Bench
from tests.support.model import call, plan
from tests.support.person import put

KEY = "-----BEGIN " + "EC PRIVATE KEY-----\nswordfish\n"
LARGE = 260_000_000


@pytest.fixture(autouse=True)
def with_shell(home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")


def sparse(path, size=LARGE, start=b"first frame\n"):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(start)
        file.truncate(size)


def crowd(folder, count):
    """Hard links, because they are quick to make."""
    put(folder, {"bulk/0.txt": "plain\n"})
    for number in range(1, count):
        os.link(folder / "bulk/0.txt", folder / f"bulk/{number}.txt")


async def bench_with_tree(workspace, name="vendor", count=1_100, writes=("**",)):
    bench = await Bench.make(workspace, writes=writes, requires=["shell"])
    put(bench.folder, {".gitignore": f"{name}/\n", f"{name}/lib/code.js": "code\n"})
    crowd(bench.folder / name, count)
    return bench


def copies(workspace, name):
    return list(workspace.home.path.glob(f"sandboxes/**/{name}"))


async def test_an_ignored_tree_is_read_only_and_not_copied(workspace):
    bench = await bench_with_tree(workspace)
    told = await bench.is_refused("run_command", command="cat vendor/lib/code.js; echo x > vendor/lib/code.js")
    assert "code\n" in told and "Read-only for commands: vendor" in told
    assert (bench.folder / "vendor/lib/code.js").read_text() == "code\n"
    assert not copies(workspace, "code.js")


@pytest.mark.parametrize("count", [1_100, 5_100], ids=["scanned first", "watched"])
async def test_what_is_private_stays_hidden_also_if_it_comes_between_commands(workspace, count):
    bench = await bench_with_tree(workspace, count=count)
    vendor = bench.folder / "vendor"
    put(bench.folder, {".fabrignore": "*.draft\n"})
    put(vendor, {"lib/.env": "swordfish", "bulk/a.draft": "swordfish", "lib/ssl/a.key": "swordfish", "old.txt": KEY})
    put(vendor, {"lib/later.txt": "early\n", "notes/diary.txt": "dear\n", "notes/.fabrignore": "other\n"})
    read = "cat vendor/lib/.env vendor/bulk/*.draft vendor/{*,lib/*,lib/ssl/*,notes/*} > seen.txt; cat seen.txt"
    told = await bench.does("run_command", command=read)
    assert "code\n" in told and "early\n" in told and "dear\n" in told and "swordfish" not in told

    (vendor / "lib/later.txt").write_text(KEY)  # These two change no folder.
    (vendor / "notes/.fabrignore").write_text("diary.txt\n")
    put(vendor, {"lib/new.pem": "swordfish"})
    told = await bench.does("run_command", command=f"cat vendor/lib/* >> ~/kept; cat ~/kept; {read}")
    assert "code\n" in told and "swordfish" not in told and "dear" not in told
    assert (bench.folder / "seen.txt").read_text() == "code\n"


async def test_pythons_public_certificates_are_shown_unless_they_hold_a_key(workspace):
    bench = await bench_with_tree(workspace, ".venv")
    put(bench.folder / ".venv", {"certifi/cacert.pem": "public\n", "pip/certifi/cacert.pem": KEY})
    told = await bench.is_refused("run_command", command="cat .venv/{.,pip}/certifi/cacert.pem")
    assert "public\n" in told and "swordfish" not in told


async def test_a_socket_in_a_bound_tree_is_out_of_reach(workspace, monkeypatch):
    bench = await bench_with_tree(workspace)
    monkeypatch.chdir(bench.folder)
    with socket.socket(socket.AF_UNIX) as server:
        server.bind("vendor/lib/app.sock")
        server.listen()
        connect = "perl -MIO::Socket -e 'print IO::Socket::UNIX->new(shift) ? 1 : 0' vendor/lib/app.sock"
        told = await bench.does("run_command", command=f"cat vendor/lib/code.js; {connect}")
    assert "code\n0" in told


@pytest.mark.parametrize(("name", "count"), [("build", 1_100), (".mypy_cache", 1_100), ("vendor", 3)])
async def test_builds_caches_and_small_trees_can_be_written(workspace, name, count):
    bench = await bench_with_tree(workspace, name, count)
    await bench.does("run_command", command=f"echo made > {name}/new.o")
    assert "made" in await bench.does("run_command", command=f"cat {name}/new.o")
    assert not (bench.folder / name / "new.o").exists()


async def test_writes_can_name_a_path_in_a_bound_tree(workspace):
    bench = await bench_with_tree(workspace, writes=["vendor/lib/code.js"])
    await bench.does("run_command", command="cat vendor/bulk/7.txt >> vendor/lib/code.js")
    assert (bench.folder / "vendor/lib/code.js").read_text() == "code\nplain\n"
    assert not copies(workspace, "7.txt")


async def test_a_layer_takes_the_place_of_the_persons_packages(workspace):
    bench = await Bench.make(workspace, requires=["shell"])
    put(bench.folder / "node_modules", {"left/a.js": "left\n", "left/.npmrc": "swordfish", "left/b.js": KEY})
    layer = layers.place(scratch.sandbox_of(workspace, bench.task.ref) / "work", "node_modules")
    await shell.copy_packages(bench.task, await transitions.checked_boundary(bench.task), "node_modules", layer)
    await bench.does("run_command", command="echo right >> node_modules/left/a.js")
    told = await bench.does("run_command", command="cat node_modules/left/a.js; ls -A node_modules/left")
    assert "left\nright\na.js\n<" in told
    assert (bench.folder / "node_modules/left/a.js").read_text() == "left\n"


async def test_a_large_file_that_the_plan_does_not_name_has_only_a_name_and_a_size(workspace):
    bench = await bench_with_tree(workspace)
    for path in ("film.raw", "vendor/lib/model.bin"):
        sparse(bench.folder / path)
    told = await bench.is_refused("run_command", command="stat -c %s film.raw; head -c 9 film.raw vendor/lib/model.bin")
    assert f"{LARGE}\n" in told and told.count("Permission denied") == 2
    assert "film.raw (260.0 MB), vendor/lib/model.bin (260.0 MB)" in told
    for command in ("chmod +r film.raw; head -c 9 film.raw > start", "sort film.raw > new; mv new film.raw"):
        assert "has none of its content" in await bench.is_refused("run_command", command=command)
    assert not bench.task.effects


async def test_a_command_can_move_a_large_file_that_it_cannot_read(workspace):
    bench = await Bench.make(workspace, requires=["shell"])
    sparse(film := bench.folder / "new/film.raw")
    before = film.stat()
    await bench.does("run_command", command="mv new old")
    await bench.does("run_command", command="mv old/film.raw old/film.1; touch old/film.raw")
    after = (bench.folder / "old/film.1").stat()
    assert (after.st_ino, after.st_mode) == (before.st_ino, before.st_mode)
    await bench.undo()
    assert film.stat().st_ino == before.st_ino


async def test_a_command_can_trash_a_large_file_that_it_cannot_read(workspace):
    bench = await Bench.make(workspace, requires=["shell"])
    sparse(film := bench.folder / "film.raw")
    assert "trashed film.raw" in await bench.does("run_command", command="rm film.raw")
    await bench.undo()
    with film.open("rb") as file:
        assert (file.readline(), film.stat().st_size) == (b"first frame\n", LARGE)


async def test_a_named_file_that_is_too_large_to_copy_is_read_but_not_moved(workspace):
    bench = await Bench.make(workspace, writes=["**", "new/*.raw"], requires=["shell"])
    sparse(bench.folder / "new/film.raw", 3_000_000_000)
    assert "first frame" in await bench.does("run_command", command="head -n 1 new/film.raw")
    for command in ("mv new/film.raw .", "mv new old", "rm new/film.raw"):
        assert "`move` or `trash`" in await bench.is_refused("run_command", command=command)
    assert not bench.task.effects


async def test_a_file_of_middle_size_is_bound_unless_it_holds_a_key(workspace):
    bench = await Bench.make(workspace, writes=["list.md"], requires=["shell"])
    sparse(bench.folder / "a.log", 51_000_000)
    sparse(bench.folder / "b.log", 21_000_000, KEY.encode())
    assert "a.log\nfirst frame\n<" in await bench.does("run_command", command="ls; head -n 1 *.log")


async def test_of_many_large_files_only_some_are_copied(workspace):
    bench = await Bench.make(workspace, writes=["**", "c.wav"], requires=["shell"])
    for name, size in {"a.wav": 240_000_000, "b.wav": 230_000_000, "c.wav": 250_000_000}.items():
        sparse(bench.folder / name, size)
    boundary = await transitions.checked_boundary(bench.task)
    tree = await shown_files.tree_of(boundary, boundary.root, shown_files.Naming.of(bench.task.approved.plan))
    assert tree.bound.files == {"a.wav"}


async def test_a_check_that_could_not_read_its_file_is_found_before_approval(person, model):
    sparse(person.folder / "film.raw", 3_000_000_000)
    model.script(plan=[plan(checks=["head -n 1 film.raw"])], execute=[call("run_command", command="touch list.md")])
    view = await person.run()
    assert view.status == "needs-harness"
    assert "film.raw: it has 3.0 GB" in str(view) and "name it in one of the plan's steps" in str(view)
    person.edit("1. Write the list", "1. Write the list from film.raw.")
    await person.until("needs-approval")
    assert (await person.approve()).status == "done"
    assert "first frame" in model.brief("evaluate")


async def test_a_copy_that_would_be_too_large_is_found_before_approval(person, model):
    for number in range(110):
        sparse(person.folder / f"takes/{number}.wav", 20_000_000)
    model.script(plan=[plan(["**"], ["shell"])])
    view = await person.run()
    assert view.status == "needs-harness" and "takes (2.2 GB)" in str(view) and ".fabrignore" in str(view)
    put(person.folder, {".fabrignore": "takes/\n"})
    assert (await person.resume()).status == "needs-approval"
