"""How soon work goes on after a kill or a decision: `python -m benchmarks.recovery`. Exits with 1 on a miss."""

import asyncio
import os
import signal
import statistics
import sys
import time

from benchmarks.rig import Calls, proposed_task, rig
from fabr.client.tasks import controls, decisions
from fabr.core.status import Command
from fabr.engine import workers

SAMPLES = 10
TARGETS = {
    "Work goes on after a kill between two turns": 6.0,
    "Work goes on after a kill in a model call": 6.0,
    "An approval takes effect": 0.5,
    "A resume takes effect": 0.5,
    "A pause or a cancel takes effect in a model call": 2.0,
}


class Executor:
    """Writes a file a turn for ever, and notes when it is asked."""

    def __init__(self) -> None:
        self.asked: list[float] = []
        self.seconds = 0.0

    def __call__(self, turn: int) -> Calls:
        self.asked.append(time.perf_counter())
        time.sleep(self.seconds)
        return [("write_file", {"path": f"{len(self.asked)}.md", "content": str(turn)})]

    async def next_request(self, since: float) -> float:
        async with asyncio.timeout(60):
            while not self.asked or self.asked[-1] <= since:
                await asyncio.sleep(0.002)
        return next(asked for asked in self.asked if asked > since)


async def measure() -> list[list[float]]:
    """Each time ends at the model's next request, or for a stop, when the command has returned."""
    executor = Executor()
    between, during, approvals, resumes, stops = times = [list[float]() for _ in TARGETS]
    async with rig(executor) as workspace:
        for sample in range(SAMPLES):
            todo = await proposed_task(workspace)
            executor.seconds, start = 0, time.perf_counter()
            await decisions.approve(workspace, todo, None, print)
            approvals.append(await executor.next_request(start) - start)

            for executor.seconds, kills in ((0, between), (1, during)):
                await executor.next_request(time.perf_counter() + 0.3)
                await asyncio.sleep(0.01 + 0.003 * sample)
                [worker], start = workers.living(workspace.home), time.perf_counter()
                os.kill(worker.pid, signal.SIGKILL)
                kills.append(await executor.next_request(start + 0.1) - start)

            for command in (Command.PAUSE, Command.CANCEL):
                start = time.perf_counter()
                await controls.stop(workspace, todo, command)
                stops.append(time.perf_counter() - start)
                await asyncio.sleep(1.5)
                assert executor.asked[-1] < start
                if command is Command.PAUSE:
                    start = time.perf_counter()
                    await controls.resume(workspace, todo, print)
                    resumes.append(await executor.next_request(start) - start)
    return times


async def main() -> bool:
    times = await measure()
    for (name, target), seconds in zip(TARGETS.items(), times, strict=True):
        print(f"{name}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s (target: {target} s)")
    return all(max(seconds) <= target for target, seconds in zip(TARGETS.values(), times, strict=True))


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
