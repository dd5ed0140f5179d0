"""How many buried rules are recalled, and how fast: `python -m benchmarks.recall`. Exits with 1 on a miss."""

import asyncio
import json
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from fabr.agent.gather import earlier_words
from fabr.core.memory_entry import Said, Statement
from fabr.core.privacy import STATED_LOG
from fabr.home.home import Home
from fabr.memory import model_store, recall, stated_log
from fabr.workspace.workspace import Workspace

OTHER_ENTRIES = 5_000
FOUND_TARGET = 27
MS_TARGET = 50
UNWORDED_TARGET = 17
ENTRIES_TARGET = 30

_SET = Path(__file__).with_name("recall_set")
_DAYS = 3 * 365
_WAYS = {False: "by words", True: "by meaning too"}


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


@contextmanager
def workspace_with(log: list[Statement], by_meaning: bool) -> Iterator[Workspace]:
    os.environ["FABR_RECALL_MODEL"] = "" if by_meaning else "off"
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, STATED_LOG.parent.path).mkdir()
        Path(scratch, STATED_LOG.path).write_bytes(b"".join(said.line for said in log))
        yield Workspace.create(Path(scratch), Home(Path(scratch, "home")))


async def timed_recall(workspace: Workspace, words: str, folder: str) -> tuple[list[Statement], float]:
    """Also returns the milliseconds. It exits if the model cannot be used, rather than measure the wrong recall."""
    start = time.perf_counter()
    recalled = await recall.recalled(workspace, words, folder, words, sys.exit)
    return recalled.said, 1000 * (time.perf_counter() - start)


async def measure(workspace: Workspace, rules: list[dict[str, str]], task: str) -> Measured:
    """As in a worker: the task's title is appended, and then the log is read, indexed and searched."""
    measured = Measured()
    for rule in rules:
        await stated_log.append(
            workspace, Statement(datetime.now(UTC), rule[task], rule[task], Said.TITLE, rule["task_folder"])
        )
        recalled, milliseconds = await timed_recall(workspace, rule[task], rule["task_folder"])
        measured.times.append(milliseconds)
        places = [place for place, said in enumerate(recalled, 1) if said.text == rule["text"]]
        measured.found += bool(places)
        measured.places += places
        measured.entries.append(len(recalled))
        measured.characters.append(len(await earlier_words(workspace, recalled, rule["task_folder"])))
    return measured


async def report(name: str, by_meaning: bool) -> tuple[Measured, Measured]:
    """Returns the results for the tasks that share a word stem with their rule, and for those that do not."""
    rules = _read(name)
    with workspace_with(buried(rules, _read("filler")), by_meaning) as workspace:
        _, first = await timed_recall(workspace, "", "")
        worded = await measure(workspace, rules, "task")
        unworded = await measure(workspace, rules, "task_no_shared_word")
    print(f"{name}.json, {_WAYS[by_meaning]}: {len(rules)} rules")
    print(f"  Tasks that share a word stem: {worded}")
    print(f"  Tasks that share no word: {unworded}")
    print(f"  A recall: median {statistics.median(worded.times):.0f} ms, worst {max(worded.times):.0f} ms")
    print(f"  The first in a worker's life, which indexes the log: {first:.0f} ms")
    return worded, unworded


async def report_everyday(name: str, by_meaning: bool) -> None:
    """A small log with every kind of entry, where each task names the entries that bear on it."""
    cases, now = _read(name), datetime.now(UTC)
    log = [Statement(now + timedelta(seconds=number), "earlier", **said) for number, said in enumerate(cases["log"])]
    tasks = cases["tasks"]
    found = sent = passing = characters = 0
    with workspace_with(log, by_meaning) as workspace:
        for folder in {said.folder for said in log if said.folder}:  # Every task gets the rules of a lost folder.
            (workspace.root / folder).mkdir(parents=True, exist_ok=True)
        for task in tasks:
            recalled, _ = await timed_recall(workspace, task["task"], task["folder"])
            others = [said for said in recalled if said.text not in task["wanted"]]
            sent, found = sent + len(recalled), found + len(recalled) - len(others)
            passing += sum(said.kind in (Said.TITLE, Said.HINT) for said in others)
            characters += len(await earlier_words(workspace, recalled, task["folder"]))
    wanted = sum(len(task["wanted"]) for task in tasks)
    print(f"{name}.json, {_WAYS[by_meaning]}: {len(tasks)} tasks, {len(log)} entries")
    print(f"  {found} of {wanted} wanted entries found; {passing} unwanted titles and hints sent")
    print(f"  A task is sent {sent / len(tasks):.1f} entries in {characters / len(tasks):,.0f} characters")


def _read(name: str) -> Any:
    return json.loads((_SET / f"{name}.json").read_text(encoding="utf-8"))


async def main() -> bool:
    """Tune the ranking only on `rules` and `everyday`."""
    with workspace_with([], by_meaning=True) as workspace:
        await model_store.download(workspace.home)
    results = {(name, way): await report(name, way) for name in ("rules", "held_out", "fresh") for way in _WAYS}
    for name in ("everyday", "everyday_held_out"):
        for way in _WAYS:
            await report_everyday(name, way)
    tuned, _ = results["rules", False]
    by_words, _ = results["held_out", False]
    worded, unworded = results["held_out", True]
    targets = {
        f"By words, rules.json: {FOUND_TARGET} found with a shared stem": tuned.found >= FOUND_TARGET,
        f"By words, rules.json: every recall under {MS_TARGET} ms": max(tuned.times) < MS_TARGET,
        f"By meaning, held_out.json: {UNWORDED_TARGET} found with no shared word": unworded.found >= UNWORDED_TARGET,
        "By meaning, held_out.json: no fewer than by words with a shared stem": worded.found >= by_words.found,
        f"By meaning, held_out.json: at most {ENTRIES_TARGET} entries to a task": (
            max(worded.entries + unworded.entries) <= ENTRIES_TARGET
        ),
    }
    for target, is_met in targets.items():
        print(f"{'Met' if is_met else 'MISSED'}. {target}")
    return all(targets.values())


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
