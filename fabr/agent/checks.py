"""The plan's checks: commands that run before each evaluation. What they change is dropped."""

from dataclasses import asdict

from fabr.agent import shell
from fabr.agent.crash_limit import crash_limit
from fabr.core.errors import Refused
from fabr.core.text import shorten
from fabr.core.verdicts import CheckResult
from fabr.ledger.events import EventKind
from fabr.tasks import shown_files, transitions
from fabr.tasks.task import Task


def summaries(task: Task) -> list[str]:
    """One line for each check that this evaluation needs, or none once they have all run."""
    if task.ledger.tasks.noted(task.at, "checked in") == task.at.visit:
        return []
    commands = planned(task)
    return [f"Check {number} of {len(commands)}: {shell.program_of(line)}" for number, line in enumerate(commands, 1)]


def planned(task: Task) -> list[str]:
    return task.approved.plan.checks if task.approved else []


async def run(task: Task, position: int) -> None:
    """Runs one check, unless it has a result already. The last one stores all the results for the evaluator."""
    tasks, commands, note = task.ledger.tasks, planned(task), f"checks of visit {task.at.visit}"
    results = tasks.noted(task.at, note) or []
    if position < len(results):
        return
    with crash_limit(task, f"{note}/{position}", summaries(task)[position]):
        result = await _result_of(task, commands[position])
    results.append(asdict(result))
    with task.ledger.transaction():
        tasks.note(task.at, note, results)
        task.tell(EventKind.TOOL, f"check {shorten(result.command, 100)}: {result.outcome}")
        if len(results) == len(commands):
            tasks.note(task.at, "checks", results)
            tasks.note(task.at, "checked in", task.at.visit)


async def _result_of(task: Task, command: str) -> CheckResult:
    boundary = await transitions.checked_boundary(task)
    sources = shown_files.sources_in(command, boundary) + shown_files.others_in(command, boundary)
    try:
        ran = await shell.run(task, boundary, command, [boundary.root, *sources], shell.MOST_SECONDS)
    except Refused as refusal:
        return CheckResult(command, f"It could not be run: {refusal}", "")
    return CheckResult(command, shell.ending_of(ran), ran.output)
