"""How many buried rules are recalled, and how fast: `python -m benchmarks.recall`. Exits with 1 on a miss."""

import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from fabr.agent.gather import earlier_words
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


@dataclass
class Measured:
    found: int = 0
    places: list[int] = field(default_factory=list)
    entries: list[int] = field(default_factory=list)
    characters: list[int] = field(default_factory=list)
    times: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        return (
            f"{self.found} found, at median place {statistics.median(self.places or [0]):.0f}; a task is sent"
            f" {statistics.mean(self.entries):.1f} entries in {statistics.mean(self.characters):,.0f} characters"
        )


async def measure(workspace: Workspace, rules: list[dict[str, str]], task: str) -> Measured:
    """As in a worker: the task's title is appended, and then the log is read, indexed and searched."""
    measured = Measured()
    for rule in rules:
        await stated_log.append(
            workspace, Statement(datetime.now(UTC), rule[task], rule[task], Said.TITLE, rule["task_folder"])
        )
        start = time.perf_counter()
        recalled = (await recall.memory_of(workspace)).recall(rule[task], rule["task_folder"], rule[task])
        measured.times.append(1000 * (time.perf_counter() - start))
        places = [place for place, said in enumerate(recalled, 1) if said.text == rule["text"]]
        measured.found += bool(places)
        measured.places += places
        measured.entries.append(len(recalled))
        measured.characters.append(len(await earlier_words(workspace, recalled, rule["task_folder"])))
    return measured


async def report(name: str) -> bool:
    rules, filler = (json.loads((_SET / f"{part}.json").read_text(encoding="utf-8")) for part in (name, "filler"))
    log = buried(rules, filler)
    newest = {said.text for said in log[-100:]}
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, STATED_LOG.parent.path).mkdir()
        Path(scratch, STATED_LOG.path).write_bytes(b"".join(said.line for said in log))
        workspace = Workspace.create(Path(scratch), Home(Path(scratch, "home")))
        _, start = workspace.id, time.perf_counter()
        await recall.memory_of(workspace)
        indexing = 1000 * (time.perf_counter() - start)
        worded = await measure(workspace, rules, "task")
        unworded = await measure(workspace, rules, "task_no_shared_word")
    times = worded.times
    baseline = sum(rule["text"] in newest for rule in rules)
    print(f"{name}.json: the newest {len(newest)} entries hold {baseline} of its {len(rules)} rules")
    print(f"  Tasks that share a word stem (target: {FOUND_TARGET} found): {worded}")
    print(f"  Tasks that share no word: {unworded}")
    print(
        f"  A recall: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms (target: under {MS_TARGET})"
    )
    print(f"  Indexing the log, once in a worker's life: {indexing:.0f} ms")
    return worded.found >= FOUND_TARGET and max(times) < MS_TARGET


async def report_everyday(name: str) -> None:
    """A small log with every kind of entry, where each task names the entries that bear on it."""
    cases, now = json.loads((_SET / f"{name}.json").read_text(encoding="utf-8")), datetime.now(UTC)
    log = [Statement(now + timedelta(seconds=number), "earlier", **said) for number, said in enumerate(cases["log"])]
    memory, tasks = recall.Memory(), cases["tasks"]
    memory.take_in([said.line for said in log])
    found = sent = passing = characters = 0
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Workspace.create(Path(scratch), Home(Path(scratch, "home")))
        for task in tasks:
            recalled = memory.recall(task["task"], task["folder"], "now")
            others = [said for said in recalled if said.text not in task["wanted"]]
            sent, found = sent + len(recalled), found + len(recalled) - len(others)
            passing += sum(said.kind in (Said.TITLE, Said.HINT) for said in others)
            characters += len(await earlier_words(workspace, recalled, task["folder"]))
    wanted = sum(len(task["wanted"]) for task in tasks)
    print(f"{name}.json: {len(tasks)} tasks, {len(log)} entries")
    print(f"  {found} of {wanted} wanted entries found; {passing} unwanted titles and hints sent")
    print(f"  A task is sent {sent / len(tasks):.1f} entries in {characters / len(tasks):,.0f} characters")


async def main() -> bool:
    """Never tune the ranking on the held-out sets, which have no target."""
    met = await report("rules")
    await report("held_out")
    await report_everyday("everyday")
    await report_everyday("everyday_held_out")
    return met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
