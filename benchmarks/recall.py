"""How many buried rules are recalled, and how fast: `python -m benchmarks.recall`. Exits with 1 on a miss."""

import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from fabr.core import limits
from fabr.core.memory_entry import Said, Statement
from fabr.core.privacy import STATED_LOG
from fabr.home.home import Home
from fabr.memory import recall, stated_log
from fabr.workspace.workspace import Workspace

OTHER_ENTRIES = 5_000
FOUND_TARGET = 27
MS_TARGET = 50

_SET = Path(__file__).with_name("recall_set")
_DAYS = 3 * 365


def buried(rules: list[dict[str, str]], filler: dict[str, Any]) -> list[Statement]:
    """Rules and other entries have the same kind and spread over the same years, so only their words differ."""
    chance, now = random.Random(1), datetime.now(UTC)
    said = {rule["text"]: (rule["folder"], rule["question"]) for rule in rules}
    while len(said) < len(rules) + OTHER_ENTRIES:
        topic = chance.choice(filler["topics"])
        slots = {name: chance.choice(values) for name, values in (filler["slots"] | {"thing": topic["things"]}).items()}
        said.setdefault(chance.choice(topic["templates"]).format(**slots), (chance.choice(topic["folders"]), ""))
    log = [
        Statement(now - timedelta(chance.uniform(0, _DAYS)), f"task{number}", text, Said.ANSWER, folder, question)
        for number, (text, (folder, question)) in enumerate(said.items())
    ]
    return sorted(log, key=lambda statement: statement.at)


async def measure(workspace: Workspace, rules: list[dict[str, str]], task: str) -> tuple[int, list[float]]:
    """As in a worker: the task's title is appended, and then the log is read, indexed and searched."""
    found, times = 0, []
    for rule in rules:
        await stated_log.append(
            workspace, Statement(datetime.now(UTC), rule[task], rule[task], Said.TITLE, rule["task_folder"])
        )
        start = time.perf_counter()
        recalled = (await recall.memory_of(workspace)).recall(rule[task], rule["task_folder"], rule[task])
        times.append(1000 * (time.perf_counter() - start))
        assert len(recalled) <= limits.RECALLED_ENTRIES
        found += any(said.text == rule["text"] for said in recalled)
    return found, times


async def report(name: str) -> bool:
    rules, filler = (json.loads((_SET / f"{part}.json").read_text(encoding="utf-8")) for part in (name, "filler"))
    log = buried(rules, filler)
    newest = {said.text for said in log[-limits.RECALLED_ENTRIES :]}
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, STATED_LOG.parent.path).mkdir()
        Path(scratch, STATED_LOG.path).write_bytes(b"".join(said.line for said in log))
        workspace = Workspace.create(Path(scratch), Home(Path(scratch, "home")))
        _, start = workspace.id, time.perf_counter()
        await recall.memory_of(workspace)
        indexing = 1000 * (time.perf_counter() - start)
        found, times = await measure(workspace, rules, "task")
        unworded, _ = await measure(workspace, rules, "task_no_shared_word")
    baseline = sum(rule["text"] in newest for rule in rules)
    print(f"{name}.json: the newest {len(newest)} entries hold {baseline} of its {len(rules)} rules")
    print(f"  Tasks that share a word stem: {found} found (target: {FOUND_TARGET})")
    print(f"  Tasks that share no word: {unworded} found")
    print(
        f"  A recall: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms (target: under {MS_TARGET})"
    )
    print(f"  Indexing the log, once in a worker's life: {indexing:.0f} ms")
    return found >= FOUND_TARGET and max(times) < MS_TARGET


async def main() -> bool:
    """The ranking was tuned on the first set. Never tune it on the second, which has no target."""
    met = await report("rules")
    await report("held_out")
    return met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
