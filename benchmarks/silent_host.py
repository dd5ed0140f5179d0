"""Local decisions while an SSH host is silent: `python -m benchmarks.silent_host`. Exits with 1 on a miss."""

import asyncio
import importlib
import math
import os
import statistics
import sys
import threading
import time

from benchmarks.rig import Calls, proposed_task, rig
from fabr.client import sources
from fabr.client.tasks import controls, decisions, task_watch, todos, views
from fabr.core.location import Location
from fabr.core.status import Command
from fabr.ssh.hosts import RETRY_SECONDS

SAMPLES = 5
TARGET_SECONDS = 0.5
APPROVE, CANCEL = "An approval, until the task's first file is written", "A cancel, until the command returns"


class Executor:
    """The first task to ask trashes a remote file when it is told to. The next writes a local one."""

    def __init__(self) -> None:
        self.asked, self.go = threading.Event(), threading.Event()

    def __call__(self, turn: int) -> Calls:
        if turn:
            return []
        if self.asked.is_set():
            return [("write_file", {"path": "a.md", "content": "a"})]
        self.asked.set()
        self.go.wait(60)
        return [("trash", {"paths": ["@box/a.md"]})]  # It looks for the file while it holds its locks.


async def measure(decision: str) -> list[float]:
    """For each sample a local task that names the host begins a change there, and the host stops answering."""
    sshd = importlib.import_module("tests.support.sshd").sshd  # By name, so that mypy keeps out of the tests.
    executor, times = Executor(), []
    with sshd() as server:
        async with rig(executor) as workspace:
            os.environ["FABR_SSH_CONFIG"] = str(server.config)
            await sources.add(workspace, "box", "box:~")
            for _ in range(SAMPLES):
                local, written = await proposed_task(workspace), workspace.root / "a.md"
                remote = await todos.add(workspace, Location(), "Tidy @box")
                await controls.run(workspace, remote, print)
                await task_watch.wait(workspace, remote, math.inf, print)
                await decisions.approve(workspace, remote, None, print)
                assert await asyncio.to_thread(executor.asked.wait, 60)
                server.cable.silence()
                executor.go.set()
                await asyncio.sleep(1)

                start = time.perf_counter()
                if decision == CANCEL:
                    await controls.stop(workspace, local, Command.CANCEL)
                else:
                    await decisions.approve(workspace, local, None, print)
                    while not written.exists():
                        await asyncio.sleep(0.002)
                times.append(time.perf_counter() - start)

                async with asyncio.timeout(60):  # It shows that the task did wait for the host.
                    while not (await views.current(workspace, remote)).outage:
                        await asyncio.sleep(0.5)
                server.cable.restore()
                await controls.stop(workspace, remote, Command.CANCEL)
                written.unlink(missing_ok=True)
                executor.asked.clear()
                executor.go.clear()
                await asyncio.sleep(RETRY_SECONDS)
    return times


async def main() -> bool:
    worst = 0.0
    for decision in (APPROVE, CANCEL):
        times = await measure(decision)
        figures = f"median {statistics.median(times):.2f} s, worst {max(times):.2f} s"
        print(f"{decision}: {figures} (target: {TARGET_SECONDS} s)", flush=True)
        worst = max(worst, *times)
    return worst <= TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
