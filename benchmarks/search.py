"""The agent's search through 50 and 500 PDFs, twice: `python -m benchmarks.search`. It reads Linux's /proc."""

import importlib
import random
import re
import time
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.report import Report, run
from benchmarks.rig import Calls, cpu_seconds, finished_task, instant_model, rig
from fabr.demo.wire import Request, Response
from fabr.engine import workers
from fabr.home.home import Home

PAGES = 4
# Each wraps over a line's end in the last PDF, so that a search must get that far.
PHRASES = ("zebra finch", "snowy egret")


def plant(folder: Path, count: int) -> None:
    """Each page has 35 lines of prose and a table of ten rows."""
    pdf = importlib.import_module("tests.support.documents").pdf  # By name, so that mypy keeps out of the tests.
    chance = random.Random(1)
    words = ["".join(chance.choices("etaoinshrdlucmz", k=chance.randint(2, 9))) for _ in range(5_000)]
    folder.mkdir()
    for number in range(count):
        pages = []
        for _ in range(PAGES):
            prose = [" ".join(chance.choices(words, k=12)) for _ in range(35)]
            table = [[*chance.choices(words, k=3), f"{chance.uniform(1, 999):.2f}"] for _ in range(10)]
            pages.append([*prose, *table])
        if number == count - 1:
            pages[-1][:0] = " ".join(PHRASES).split()
        (folder / f"{number:04}.pdf").write_bytes(pdf(*pages))


@dataclass
class Searcher:
    """A model that searches for each phrase in turn, and goes on if a search runs out of time."""

    home: Home | None = None
    times: list[tuple[float, float]] = field(default_factory=list)  # The clock and the CPU used, around each search.
    _last_result: str = ""

    def answer(self, request: Request) -> Response:
        self._last_result = str(request.body["messages"][-1]["content"])
        return instant_model(self._next_calls)(request)

    def _next_calls(self, _: int) -> Calls:
        stopped = re.search(r"`resume_at` set to (\S+\.pdf)", self._last_result)
        if not stopped:
            assert self.home
            if self.times:
                assert "1 hit." in self._last_result, self._last_result
            self.times.append((time.perf_counter(), sum(map(cpu_seconds, processes(self.home)))))
        if len(self.times) > len(PHRASES):
            return []
        resume_at = stopped[1] if stopped else ""
        return [("search", {"pattern": PHRASES[len(self.times) - 1], "path": "Letters", "resume_at": resume_at})]


def processes(home: Home) -> list[int]:
    """The worker, and then its children."""
    [worker] = workers.living(home)
    files = Path(f"/proc/{worker.pid}/task").glob("*/children")
    return [worker.pid, *(int(child) for file in files for child in file.read_text().split())]


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1_000


async def measure(count: int) -> dict[str, float]:
    searcher = Searcher()
    async with rig(answer=searcher.answer) as workspace:
        plant(workspace.root / "Letters", count)
        searcher.home = workspace.home
        await finished_task(workspace)
        clock, cpu = zip(*searcher.times, strict=True)
        worker, *children = processes(workspace.home)
        parsed = [cpu_seconds(child) for child in children]
        return {
            "first": clock[1] - clock[0],
            "second": clock[2] - clock[1],
            "first CPU": cpu[1] - cpu[0],
            "second CPU": cpu[2] - cpu[1],
            "memory": sum(map(peak_megabytes, [worker, *children])),
            "busiest": 100 * max(parsed) / sum(parsed),
        }


async def main(report: Report) -> None:
    small, large = await measure(50), await measure(500)
    for name in ("first", "second"):
        report.figure(f"The {name} search: 50 PDFs {small[name]:.2f} s, and 500", large[name], "s")
        few, many = small[f"{name} CPU"], large[f"{name} CPU"]
        report.figure(f"  CPU time: {few:.2f} s and {many:.2f} s", many / few, "times", 12)
    report.figure("The second search, against the first", 100 * large["second"] / large["first"], "%", 10)
    few, many = small["memory"], large["memory"]
    report.figure(f"Peak memory of the worker and its children: {few:.0f} and {many:.0f} MB", many / few, "times", 12)
    report.figure("The busier child's share of the parsing", large["busiest"], "%", 60)


if __name__ == "__main__":
    run(main)
