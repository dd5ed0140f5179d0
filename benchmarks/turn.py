"""What a turn costs in time and in history: `python -m benchmarks.turn`. Exits with 1 if a target is missed."""

import asyncio
import itertools
import statistics
import sys
import time

from benchmarks import stock
from benchmarks.rig import finished_task, rig
from fabr.demo.wire import Json
from fabr.engine import engine

TURNS = 100
RATIO_TARGET = 0.5
HISTORY_TARGET_BYTES = 5_000


def median_ms(starts: list[float]) -> float:
    assert len(starts) == TURNS + 1
    return 1000 * statistics.median(later - earlier for earlier, later in itertools.pairwise(starts))


async def measure(file_bytes: int) -> tuple[float, float]:
    """The median turn in ms, from one request to the next, and the whole task's history in bytes a turn."""
    starts = []

    def write_one_file(turn: int) -> tuple[str, Json] | None:
        starts.append(time.perf_counter())
        content = f"{turn} ".ljust(file_bytes, "x")
        return ("write_file", {"path": f"{turn}.md", "content": content}) if turn < TURNS else None

    async with rig(write_one_file) as workspace:
        key = workspace.ref((await finished_task(workspace)).id).key
        assert len(list(workspace.root.glob("[0-9]*.md"))) == TURNS
        client = (await engine.connect(await engine.start(workspace.home, workspace, print))).client
        await client.get_workflow_handle(key).result()
        history_bytes, run = 0, None
        while run != "":  # Back through every continue-as-new.
            events = (await client.get_workflow_handle(key, run_id=run).fetch_history()).events
            history_bytes += sum(event.ByteSize() for event in events)
            run = events[0].workflow_execution_started_event_attributes.continued_execution_run_id
    return median_ms(starts), history_bytes / TURNS


async def main() -> bool:
    peer = median_ms(await stock.turn_starts(TURNS))
    turn, small_history = await measure(file_bytes=1_000)
    _, large_history = await measure(file_bytes=100_000)
    print(f"Two empty activities, stock server: {peer:.0f} ms a turn")
    print(f"Fabr, with a model call and a 1 KB write: {turn:.0f} ms a turn")
    print(f"Ratio: {turn / peer:.2f} (target: at most {RATIO_TARGET})")
    print(f"History a turn: {small_history:,.0f} bytes with 1 KB files, {large_history:,.0f} with 100 KB files")
    return turn / peer <= RATIO_TARGET and max(small_history, large_history) < HISTORY_TARGET_BYTES


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
