"""Snapshots against tar and rsync on one loopback sshd: `python -m benchmarks.snapshot`. Exits with 1 on a miss."""

import asyncio
import importlib
import os
import random
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks import rivals
from fabr.core.location import Location
from fabr.ssh.connection import Link
from fabr.ssh.folder import SshFolder
from fabr.ssh.hosts import host_named
from fabr.ssh.snapshots import Snapshot

ROUNDS = 5
FILES = 10_000
CHANGED = 10
MOST_TIMES_SLOWER = 1.5
MOST_MEGABYTES = 200
HOST = "direct"  # Not through the tests' proxy, which would slow everyone alike.
PAIRS = {
    "A first snapshot, connecting included": "ssh tar c | tar x",
    "The next, on the open connection": "rsync -a",
    "The next, connecting included": "rsync -a",
}


def fill(remote: Path) -> list[Path]:
    chance = random.Random(5)
    paths = [remote / f"part{number % 20}/folder{number % 200}/file{number}.txt" for number in range(FILES)]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(chance.randbytes(chance.randrange(100, 4000)).hex())
    (remote / ".gitignore").write_text("*.pyc\n__pycache__/\nnode_modules/\n/build\n")
    return paths


def change(paths: list[Path]) -> None:
    for path in random.sample(paths, CHANGED):
        path.write_text(path.read_text() + "more")
    time.sleep(0.1)  # A file that has only just changed would be fetched by the refresh after, too.


def time_command(command: str) -> float:
    os.sync()
    start = time.perf_counter()
    subprocess.run(["sh", "-c", command], check=True, stdin=subprocess.DEVNULL)
    return time.perf_counter() - start


async def hang_up(link: Link) -> None:
    link.close()


def time_refresh(config: Path, remote: Path, store: Path, fetched: int, connect: bool = True) -> float:
    host = host_named(HOST, config)
    if connect:
        asyncio.run(host.use(hang_up))
    os.sync()
    start = time.perf_counter()
    count = asyncio.run(Snapshot(SshFolder(host, str(remote), "box"), Location("", "box"), store).refresh())
    assert count == fetched, count
    return time.perf_counter() - start


def measure_times(config: Path, scratch: Path) -> dict[str, float]:
    times: dict[str, list[float]] = defaultdict(list)
    paths, ssh = fill(remote := scratch / "remote"), f"ssh -F {shlex.quote(str(config))}"
    (first, warm, cold), program = PAIRS, shlex.quote(asyncio.run(rivals.rsync()))
    for number in range(ROUNDS):
        copy, store = scratch / f"copy{number}", scratch / f"store{number}"
        copy.mkdir()
        times[PAIRS[first]].append(time_command(f"{ssh} {HOST} tar cf - -C {remote} . | tar xf - -C {copy}"))
        times[first].append(time_refresh(config, remote, store, FILES + 1))
        rsync = f'{program} --rsync-path {program} -a -e "{ssh}" {HOST}:{remote}/ {copy}'
        time_command(rsync)  # Tar drops fractions of seconds.
        for name in (warm, cold):
            change(paths)
            times[PAIRS[name]].append(time_command(rsync))
            times[name].append(time_refresh(config, remote, store, CHANGED, connect=name == cold))
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def peak_megabytes(config: Path, remote: Path, store: Path, files: int) -> float:
    time_refresh(config, remote, store, files)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure_memory(config: Path, scratch: Path) -> float:
    """Adds 1 GB to the small files, and takes a snapshot in a new process."""
    for number in range(25):
        with (scratch / f"remote/large{number}").open("wb") as file:
            file.writelines([os.urandom(1_000_000)] * 40)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(peak_megabytes, config, scratch / "remote", scratch / "large", FILES + 26).result()


def main() -> bool:
    sshd = importlib.import_module("tests.support.sshd").sshd  # By name, so that mypy keeps out of the tests.
    with sshd() as server, tempfile.TemporaryDirectory() as scratch:
        times, megabytes = measure_times(server.config, Path(scratch)), measure_memory(server.config, Path(scratch))
    ratios = {name: times[name] / times[rival] for name, rival in PAIRS.items()}
    for name, rival in PAIRS.items():
        medians = f"median {times[name]:.2f} s, against {times[rival]:.2f} s for `{rival}`"
        print(f"{name}: {medians}: {ratios[name]:.2f} times (target: {MOST_TIMES_SLOWER})")
    print(f"Peak memory for a tree of 1 GB: {megabytes:.0f} MB (target: {MOST_MEGABYTES} MB)")
    return max(ratios.values()) <= MOST_TIMES_SLOWER and megabytes < MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(not main())
