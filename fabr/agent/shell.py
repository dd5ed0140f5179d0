"""Commands for a task: which it may run, and on which folders."""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from fabr.agent import other_folders, skill_scripts
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.privacy import without_private_keys
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind as EntryKind
from fabr.files.threads import in_own_thread
from fabr.ledger.events import EventKind
from fabr.sandbox import layers, places, project_python
from fabr.sandbox.changes import CACHES
from fabr.sandbox.machine import Machine
from fabr.sandbox.runner import Limits, Ran, Sandbox, Tree
from fabr.sandbox.toolkit import Toolkit
from fabr.tasks import shown_files
from fabr.tasks.shown_files import OTHER_FOLDERS, Naming
from fabr.tasks.task import Task
from fabr.workspace import capabilities, mirrors, scratch, sources

MOST_SECONDS = 600


def is_approved(task: Task) -> bool:
    return bool(task.approved and capabilities.needs_shell(task.approved.plan.requires))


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
    """The command runs in the first folder of `tops`. The others are sources, which changes name by slug."""
    workspace, found = task.workspace, await capabilities.declared(task.workspace.home, task.workspace)
    if not found.machine:
        raise found.why_no_shell or FabrError("There is no sandbox", "See `fabr doctor`.")
    skills = await skill_scripts.files_for(task, boundary, command)
    for source, mirror in mirrors.mirrors_of(workspace, boundary).items():
        if source in (top.source for top in tops):
            await mirror.refresh(with_git=True)
    seen = await mirrors.mirrored(workspace, boundary)
    keyed = shown_files.keyed(tops)
    state = scratch.sandbox_of(workspace, task.ref) / ("explore" if read_only else "work")
    naming, trees = _naming(task), {}
    for key, top in keyed.items():
        tree = await shown_files.tree_of(seen, top, naming, [] if key else layers.paths_in(state))
        trees[key] = replace(tree, secrets=task.mask.spellings)

    async def lasts(key: str, path: str, is_folder: bool) -> bool:
        """Whether a path stays in the copy only: caches and what git ignores do, unless `Writes:` names them."""
        changed = (keyed[key].lineage[0] if key else keyed[key]) / path
        for location in changed.lineage[-len(path.split("/")) :]:
            is_lone_file = location == changed and not is_folder
            if location.name in CACHES or await seen.is_left_out(location, not is_lone_file):
                shown = seen.show(location)
                if not is_lone_file:
                    return not naming.writes_into(shown)
                return not (naming.names_in_writes(shown) or await boundary.stat(location))
        return False

    # The workspace's own Python environment is no part of the other folders.
    projects = {key: tree for key, tree in trees.items() if key != OTHER_FOLDERS}
    async with with_python(task, found, projects) as (machine, notes):
        if OTHER_FOLDERS in trees and machine.backend and machine.backend.has_mounts:
            machine = replace(machine, view=other_folders.with_links(machine.view, boundary.root, trees[OTHER_FOLDERS]))
        ran = await Sandbox(machine, state, trees, skills).run(command, lasts, read_only, Limits(seconds=seconds))
    ran.notes.extend(map(task.mask, notes))
    if boundary.others and (ran.exit_code or "No such file" in ran.output):
        ran.notes.append(other_folders.advice_for_commands(boundary))
    if machine.backend and not machine.backend.has_mounts:
        complaint = ran.output.replace(str(state), "") if ran.exit_code else ""
        ran.notes.extend(places.advice_on(f"{command}\n{complaint}"))
    return replace(ran, output=task.mask(without_private_keys(ran.output)))  # Git's history may hold a key.


@asynccontextmanager
async def with_python(
    task: Task, found: capabilities.Declared, trees: Mapping[str, Tree]
) -> AsyncIterator[tuple[Machine, list[str]]]:
    """The machine for one command on `trees`, and notes on the toolkit that are complete once this context ends."""
    machine = found.machine
    assert machine and machine.backend
    view = await asyncio.to_thread(project_python.added_to, machine.view, trees, machine.backend.has_mounts)
    if not found.from_toolkit:
        yield replace(machine, view=view), []
        return
    toolkit = Toolkit(lambda line: task.tell(EventKind.TOOL, task.mask(line)))
    async with toolkit.added_to(view, machine.backend.has_mounts) as view:
        yield replace(machine, view=view), toolkit.notes


def ending_of(ran: Ran) -> str:
    return f"It was stopped at {ran.stopped}" if ran.stopped else f"Exit code {ran.exit_code}"


def program_of(command: str) -> str:
    """Only the first word, because the rest may quote a file."""
    return "".join(re.findall(r"^\s*([\w./-]{1,40})", command))


async def copy_packages(task: Task, boundary: Boundary, path: str, into: Path) -> None:
    """Fills a folder with a copy of the person's `node_modules` or `.venv`, less what no command may see."""
    seen = await mirrors.mirrored(task.workspace, boundary)
    top = seen.root / path
    entry = await seen.stat(top)
    if entry and entry.kind is EntryKind.FOLDER and not await seen.hides(top, is_folder=True):
        tree = await shown_files.whole_tree_of(seen, top, _naming(task))
        await in_own_thread(partial(layers.fill, into, replace(tree, secrets=task.mask.spellings)))


def _naming(task: Task) -> Naming:
    if not task.approved:
        return Naming()
    folder = task.state.location.parent
    return Naming.of(
        task.approved.plan, [one.location.seen_from(folder) for one in task.effects if one.kind == "created"]
    )
