"""What a big job sends and how long it takes, and 10,000 files through a kill: `python -m benchmarks.for_each`."""

import asyncio
import json
import math
import os
import random
import signal
import time
from collections import Counter

from benchmarks import report
from benchmarks.rig import finished_task, instant_model, proposed_task, rig
from fabr.client.tasks import decisions, task_watch
from fabr.core import limits
from fabr.demo.wire import Request, Response, stream_of
from fabr.engine import engine, workers
from fabr.ledger.big_jobs import Row, RowState
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

NOTES, NOTE_CHARS, FILES = 300, 3_600, 10_000
_CHARS_IN_A_TOKEN = 4
_WORDS = ["the", "of", "roof", "tiles", "quote", "meeting", "agreed", "Friday", "budget", "invoice", "because", "and"]
_CALL = ("for_each", {"paths": ["Notes/*.md"], "instruction": "Summarise this note in one sentence."})


class Model:
    """It answers each child with a plain sentence. A request's tokens are counted from all of its JSON."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.tokens: list[int] = []
        self.asked: list[str] = []
        self._parent = instant_model(lambda turn: [] if turn or self.asked else [_CALL])

    def __call__(self, request: Request) -> Response:
        self.tokens.append(len(json.dumps(request.body)) // _CHARS_IN_A_TOKEN)
        if len(request.body["tools"]) > 1:
            time.sleep(self.seconds)
            return self._parent(request)
        path = request.body["messages"][0]["content"][0]["text"].partition("\n")[0]
        self.asked.append(path)
        time.sleep(self.seconds)
        reply = {"type": "text", "text": _summary_of(path)}
        return Response(stream_of([reply], {"input_tokens": 10, "output_tokens": 10}, "end_turn"))


def _summary_of(path: str) -> str:
    return f"The note {path} records a meeting about the roof, and what was agreed on the budget."


def _plant(workspace: Workspace, count: int, chars: int) -> None:
    words = random.Random(1)
    (workspace.root / "Notes").mkdir()
    for number in range(count):
        lines = (" ".join(words.choices(_WORDS, k=14)) for _ in range(chars // 30))
        (workspace.root / "Notes" / f"{number}.md").write_text("\n".join(lines)[:chars])


def _rows(workspace: Workspace, todo: Todo) -> list[Row]:
    jobs = workspace.ledger.big_jobs
    return [row for job in jobs.of_task(workspace.ref(todo.id)) for row in jobs.rows(job)]


def _missed(workspace: Workspace, todo: Todo, count: int) -> int:
    assert (state := workspace.ledger.tasks.get(workspace.ref(todo.id))) and state.status == "done", state
    return count - sum(row.answer == _summary_of(row.path) for row in _rows(workspace, todo))


async def summarise_notes(figures: report.Report) -> None:
    model = Model(seconds=1)
    async with rig(answer=model) as workspace:
        _plant(workspace, NOTES, NOTE_CHARS)
        start = time.perf_counter()
        todo = await finished_task(workspace)
        took, own = time.perf_counter() - start, NOTES * NOTE_CHARS // _CHARS_IN_A_TOKEN
        figures.figure(f"{NOTES} notes: missed", _missed(workspace, todo, NOTES), "", 0)
        figures.figure("Their own tokens", own, "")
        figures.figure("Tokens sent in the whole task", sum(model.tokens), "")
        figures.figure("Tokens sent, over their own", sum(model.tokens) / own, "", 1.4)
        figures.figure("Model calls, of 1 s each", len(model.tokens), "")
        figures.figure("The whole task, with the engine's start", took, "s")
        figures.figure("That time, over the calls' in a row", took / len(model.tokens), "", 0.25)


async def survive_a_kill(figures: report.Report) -> None:
    model = Model(seconds=0)
    async with rig(answer=model) as workspace:
        (workspace.home.folder() / "settings.env").write_text("FABR_TASK_BUDGET_USD=100")
        _plant(workspace, FILES, 100)
        todo, start = await proposed_task(workspace), time.perf_counter()
        await decisions.approve(workspace, todo, None, print)
        while len(model.asked) < FILES // 10:
            await asyncio.sleep(0.05)
        figures.figure("Another task, from its start to its end, beside a big job", await _small_task(workspace), "s")
        while len(model.asked) < FILES // 2:
            await asyncio.sleep(0.05)
        [worker] = workers.living(workspace.home)
        os.kill(worker.pid, signal.SIGKILL)
        await asyncio.sleep(0.2)
        stored = {row.path for row in _rows(workspace, todo) if row.state is RowState.DONE}
        await task_watch.wait(workspace, todo, math.inf, lambda _: None)
        twice = {path for path, count in Counter(model.asked).items() if count > 1}
        figures.figure(f"{FILES:,} files, with a model that answers at once", time.perf_counter() - start, "s")
        figures.figure("Missed", _missed(workspace, todo, FILES), "", 0)
        figures.figure("Replies that were stored when the worker was killed", len(stored), "")
        figures.figure("Of those, asked for again", len(twice & stored), "", 0)
        figures.figure("Calls under way at the kill, and made again", len(twice), "", limits.CHILDREN_AT_ONCE)
        figures.figure("That other task, with no job beside it", await _small_task(workspace), "s")
        await _histories(workspace, figures)


async def _small_task(workspace: Workspace) -> float:
    start = time.perf_counter()
    await finished_task(workspace)
    return time.perf_counter() - start


async def _histories(workspace: Workspace, figures: report.Report) -> None:
    client = (await engine.connect(await engine.start(workspace.home, None, print))).client
    runs = [run async for run in client.list_workflows()]
    for kind in ("Task", "Batch"):
        ours = [run for run in runs if run.workflow_type == kind]
        figures.figure(f"{kind} workflow: runs", len(ours), "")
        figures.figure(f"{kind} workflow: longest history", max(run.history_length for run in ours), "events", 2_000)
        largest = max(run.raw_info.history_size_bytes for run in ours)
        figures.figure(f"{kind} workflow: largest history", largest / 1_000, "KB", 1_000)


async def main(figures: report.Report) -> None:
    await summarise_notes(figures)
    await survive_a_kill(figures)


if __name__ == "__main__":
    report.run(main)
