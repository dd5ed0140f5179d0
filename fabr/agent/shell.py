"""Commands for a task: which it may run, on what, and what its plan's checks gave."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from fabr.core.errors import FabrError, Refused
from fabr.core.globs import matches
from fabr.core.location import Location
from fabr.core.privacy import MARKER
from fabr.core.protocol import Step
from fabr.core.text import shorten
from fabr.core.verdicts import CheckResult
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind as EntryKind
from fabr.files.local import LocalFolder
from fabr.ledger.events import EventKind
from fabr.sandbox.changes import CACHES
from fabr.sandbox.runner import Limits, Ran, Sandbox, Tree
from fabr.tasks.task import Task
from fabr.workspace import capabilities, mirrors, scratch, sources

MOST_SECONDS = 600


async def is_offered(task: Task) -> bool:
    if task.at.step is Step.EXECUTE:
        return bool(task.approved and capabilities.needs_shell(task.approved.plan.requires))
    return task.at.step in (Step.DEFINE, Step.PLAN) and bool(await explorable(task))


async def explorable(task: Task) -> dict[str, list[str]]:
    """For each of the task's sources, the patterns of the commands that may run in it before approval."""
    found = {
        source.slug: await sources.approved_patterns(task.workspace, source.slug)
        for source in await task.open_sources()
        if source.mount
    }
    has_shell = any(found.values()) and (await capabilities.declared(task.workspace.home, task.workspace)).machine
    return {slug: patterns for slug, patterns in found.items() if patterns and has_shell}


async def run(
    task: Task, boundary: Boundary, command: str, tops: Sequence[Location], seconds: int, read_only: bool = False
) -> Ran:
    """It runs in the first of `tops`. Changes name the others by their slugs."""
    workspace, found = task.workspace, await capabilities.declared(task.workspace.home, task.workspace)
    if not found.machine:
        raise found.why_no_shell or FabrError("There is no sandbox", "See `fabr doctor`.")
    for source, mirror in mirrors.mirrors_of(workspace, boundary).items():
        if source in (top.source for top in tops):
            await mirror.refresh(with_git=True)
    seen, keyed = (
        await mirrors.mirrored(workspace, boundary),
        {top.source if index else "": top for index, top in enumerate(tops)},
    )
    secrets = task.mask.spellings
    trees = {key: replace(await _tree(seen, top), secrets=secrets) for key, top in keyed.items()}
    writes = task.approved.plan.writes if task.approved else []

    async def lasts(key: str, path: str, is_folder: bool) -> bool:
        """What git ignores is scratch, and so are the usual caches, unless `Writes:` means it."""
        changed = (keyed[key].lineage[0] if key else keyed[key]) / path
        for location in changed.lineage[-len(path.split("/")) :]:
            is_lone_file = location == changed and not is_folder
            if location.name in CACHES or await seen.is_clutter(location, not is_lone_file):
                shown = seen.show(location)
                if not is_lone_file:
                    return not any(f"{pattern}/".startswith(f"{shown}/") for pattern in writes)
                is_named = any(matches(pattern, shown) for pattern in writes if not pattern.endswith("**"))
                return not (is_named or await boundary.stat(location))
        return False

    state = scratch.sandbox_of(workspace, task.ref) / ("explore" if read_only else "work")
    ran = await Sandbox(found.machine, state).run(
        command, trees, lasts=lasts, read_only=read_only, limits=Limits(seconds=seconds)
    )
    return replace(ran, output=task.mask(ran.output))


def told(ran: Ran) -> str:
    return f"It was stopped at {ran.stopped}" if ran.stopped else f"Exit code {ran.exit_code}"


async def run_checks(task: Task, boundary: Boundary) -> list[CheckResult]:
    """Once for each evaluation. What they change is dropped."""
    tasks, commands = task.ledger.tasks, task.approved.plan.checks if task.approved else []
    if commands and tasks.noted(task.at, "checked in") != task.at.visit:
        results = []
        for command in commands:
            tops = [
                boundary.root,
                *(mount.root for slug, mount in boundary.mounts.items() if f"/sources/{slug}" in command),
            ]
            try:
                ran = await run(task, boundary, command, tops, MOST_SECONDS)
                results.append(CheckResult(command, told(ran), ran.output))
            except Refused as refusal:
                results.append(CheckResult(command, f"It could not be run: {refusal}", ""))
            task.tell(EventKind.TOOL, f"check {shorten(command, 100)}: {results[-1].outcome}")
        with task.ledger.transaction():
            tasks.note(task.at, "checks", [asdict(result) for result in results])
            tasks.note(task.at, "checked in", task.at.visit)
    return task.checks if commands else []


async def _tree(boundary: Boundary, top: Location) -> Tree:
    folder, entry = boundary.folder_of(top), await boundary.stat(top)
    assert isinstance(folder, LocalFolder), "a remote folder is read from its mirror"
    if entry and entry.kind is EntryKind.FILE:
        return Tree(folder.root, [top.name], lambda _: True)
    paths = [entry.location.path[len(top.path) :].lstrip("/") async for entry in boundary.walk(top)]
    return Tree(
        folder.root / top.path, paths, lambda path: path != f"{MARKER}/README" and boundary.is_private(top / path)
    )
