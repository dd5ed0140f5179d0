"""Large outputs and modes come back from a command, and undo takes them back."""

import tracemalloc

import pytest

from tests.support.bench import Bench
from tests.support.person import put

MB = 1_000_000


@pytest.fixture(autouse=True)
def with_shell(home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")


async def bench_with(workspace, mode, writes=("**",)):
    bench = await Bench.make(workspace, writes=writes, requires=["shell"])
    put(bench.folder, {"bin/backup.sh": "echo saved\n"})
    (bench.folder / "bin/backup.sh").chmod(mode)
    return bench


def scripts(bench):
    found = bench.folder.rglob("*.sh")
    return {str(path.relative_to(bench.folder)): (path.stat().st_mode & 0o777, path.read_text()) for path in found}


async def test_a_large_output_is_never_held_in_memory(workspace):
    bench = await bench_with(workspace, 0o644)
    await bench.does("run_command", command="true")
    tracemalloc.start()
    await bench.does("run_command", command="yes frame | head -c 60MB > film.raw")
    assert (bench.folder / "film.raw").stat().st_size == 60 * MB
    await bench.undo()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert not (bench.folder / "film.raw").exists()
    assert peak < 15 * MB


@pytest.mark.parametrize(
    ("mode", "command", "path", "after"),
    [
        (0o640, "chmod 750 bin/backup.sh", "bin/backup.sh", (0o750, "echo saved\n")),
        (0o644, "echo x > bin/backup.sh; chmod 444 bin/backup.sh", "bin/backup.sh", (0o444, "x\n")),
        (0o444, "chmod 644 bin/backup.sh; echo x > bin/backup.sh", "bin/backup.sh", (0o644, "x\n")),
        (0o644, "mv bin/backup.sh b.sh; chmod 700 b.sh", "b.sh", (0o700, "echo saved\n")),
        (0o644, "mv bin tools; chmod 755 tools/*", "tools/backup.sh", (0o755, "echo saved\n")),
    ],
)
async def test_a_mode_comes_back_is_undone_and_is_restored(workspace, mode, command, path, after):
    bench = await bench_with(workspace, mode)
    assert path in await bench.does("run_command", command=command)
    assert scripts(bench) == {path: after}
    await bench.undo()
    assert scripts(bench) == {"bin/backup.sh": (mode, "echo saved\n")}
    await bench.restore()
    assert scripts(bench) == {path: after}


async def test_undo_leaves_a_mode_that_the_person_set_later(workspace):
    bench = await bench_with(workspace, 0o644)
    assert "changed mode bin/backup.sh" in await bench.does("run_command", command="chmod 755 bin/backup.sh")
    (bench.folder / "bin/backup.sh").chmod(0o700)
    assert "its mode was changed afterwards" in str(await bench.undo())
    assert scripts(bench)["bin/backup.sh"][0] == 0o700


async def test_a_mode_outside_writes_stays_and_refuses_nothing(workspace):
    bench = await bench_with(workspace, 0o644, ["log.txt"])
    told = await bench.does("run_command", command="chmod +x bin/backup.sh && bin/backup.sh > log.txt")
    assert "its mode stays: bin/backup.sh" in told
    assert (scripts(bench)["bin/backup.sh"][0], (bench.folder / "log.txt").read_text()) == (0o644, "saved\n")
