"""What a turn costs in time and in history, beside three peers: `python -m benchmarks.turn`."""

import asyncio
import itertools
import statistics
import time
from dataclasses import dataclass, field

from benchmarks import rivals, stock
from benchmarks.report import Report, run
from benchmarks.rig import Calls, finished_task, rig, timed
from fabr.engine import engine

TURNS, MANY_TURNS = 100, 1_010


@dataclass
class Writing:
    """A model that writes files, and notes when it is asked."""

    turns: int = TURNS
    calls: int = 1
    file_bytes: int = 1_000
    starts: list[float] = field(default_factory=list)

    def __call__(self, turn: int) -> Calls:
        self.starts.append(time.perf_counter())
        if turn >= self.turns:
            return []
        names = (f"{turn}-{number}.md" for number in range(self.calls))
        return [("write_file", {"path": name, "content": name.ljust(self.file_bytes, "x")}) for name in names]

    def median_ms(self, first: int = 0, end: int | None = None) -> float:
        assert len(self.starts) == self.turns + 1
        return 1000 * statistics.median([b - a for a, b in itertools.pairwise(self.starts)][first:end])


async def on_fabr(model: Writing) -> tuple[float, int]:
    """The whole task's history in bytes a turn, and the number of runs that it took."""
    async with rig(model) as workspace:
        key = workspace.ref((await finished_task(workspace)).id).key
        assert len(list(workspace.root.glob("[0-9]*.md"))) == model.turns * model.calls
        client = (await engine.connect(await engine.start(workspace.home, workspace, print))).client
        await client.get_workflow_handle(key).result()
        sizes, earlier = [], None
        while earlier != "":  # Back through every continue-as-new.
            events = (await client.get_workflow_handle(key, run_id=earlier).fetch_history()).events
            sizes.append(sum(event.ByteSize() for event in events))
            earlier = events[0].workflow_execution_started_event_attributes.continued_execution_run_id
    return sum(sizes) / model.turns, len(sizes)


async def on_peer(script: str, model: Writing) -> float:
    async with rig(model) as workspace:
        await asyncio.to_thread(timed, rivals.python_with_peers(), rivals.PEERS / script, folder=workspace.root)
        assert len(list(workspace.root.glob("[0-9]*.md"))) == model.turns * model.calls
    return model.median_ms()


async def main(report: Report) -> None:
    empty = Writing(starts=await stock.on_stock_server(TURNS)).median_ms()
    report.figure("Two empty activities on a stock server, a turn", empty, "ms")
    for calls in (1, 10):
        history, _ = await on_fabr(ours := Writing(calls=calls))
        peers = {name: await on_peer(f"on_{name.lower()}.py", Writing(calls=calls)) for name in ("LangGraph", "DBOS")}
        for name, ms in ({"Fabr": ours.median_ms()} | peers).items():
            report.figure(f"{name}, a turn that writes {calls} KB in {calls} calls", ms, "ms")
        floor = Writing(starts=await stock.on_fabrs_server(TURNS, calls)).median_ms()
        report.figure("  Temporal alone, for as many activities that do nothing", floor, "ms")
        report.figure("  Fabr against the faster", ours.median_ms() / min(peers.values()), "times")
        if calls == 1:
            report.figure("  Fabr against the stock server", ours.median_ms() / empty, "times", 0.3)
            report.figure("  History a turn", history, "bytes", 5_000)
    report.figure("History a turn, with 100 KB files", (await on_fabr(Writing(file_bytes=100_000)))[0], "bytes", 5_000)
    _, runs = await on_fabr(long := Writing(MANY_TURNS, file_bytes=100))
    early, late = long.median_ms(0, 20), long.median_ms(-20)
    assert runs > 1
    report.figure(f"Turn 1,000 ({late:.0f} ms) against turn 10 ({early:.0f} ms), {runs} runs", late / early, "times", 2)


if __name__ == "__main__":
    run(main)
