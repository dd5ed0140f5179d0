"""Finds, before a plan is approved, the limits that its commands would meet."""

from functools import partial

from fabr.core import limits
from fabr.core.errors import Blocked, FabrError
from fabr.core.location import Location
from fabr.core.text import printable, size
from fabr.files.boundary import Boundary
from fabr.files.local import LocalFolder
from fabr.files.threads import in_thread
from fabr.records.plan import Plan
from fabr.sandbox.copies import Tree, originals_of
from fabr.sandbox.copy_limits import excess_in
from fabr.sandbox.limits import Limits
from fabr.tasks import shown_files
from fabr.tasks.shown_files import Naming
from fabr.tasks.task import Task
from fabr.workspace import capabilities

_STOPPED_PLAN = "plan that met a limit"


async def check(task: Task, plan: Plan) -> FabrError | None:
    met = await _limit_met(task, plan)
    task.ledger.tasks.note(task.at, _STOPPED_PLAN, plan.text if met else None)
    return met


def has_stopped(task: Task, plan: Plan) -> bool:
    """Whether the last check stopped this very plan. It is quick, and looks at no file."""
    return bool(task.ledger.tasks.noted(task.at, _STOPPED_PLAN) == plan.text)


async def _limit_met(task: Task, plan: Plan) -> FabrError | None:
    """A remote folder is left out, because its snapshot has limits of its own."""
    if not capabilities.needs_shell(plan.requires):
        return None
    record = task.state.location
    mounts = [one.mount for one in await task.open_sources() if one.mount and one.slug != record.source]
    boundary, naming = Boundary(task.workspace.folder_of, record.parent, record, mounts), Naming.of(plan)
    tops = {"": boundary.root} | {top.source: top for top in shown_files.sources_in("\n".join(plan.checks), boundary)}
    local = {key: top for key, top in tops.items() if isinstance(boundary.folder_of(top), LocalFolder)}
    trees = {key: await shown_files.tree_of(boundary, top, naming) for key, top in local.items()}
    originals = {key: await in_thread(partial(originals_of, tree)) for key, tree in trees.items()}
    met = excess_in(trees, originals, Limits())
    if not met and "" in trees:
        met = await _unread_by_a_check(boundary, boundary.root, trees[""], plan)
    if not met:
        return None
    task_id = task.ref.task
    return Blocked(
        met.cause,
        f'{met.fix} Then run `fabr resume {task_id}`. For another plan, run `fabr reject {task_id} --why "…"`.',
        in_app=f"{met.in_app} Then press Resume. For another plan, press Reject.",
    )


async def _unread_by_a_check(boundary: Boundary, top: Location, tree: Tree, plan: Plan) -> FabrError | None:
    for path in sorted(tree.bound.files):
        if tree.is_named(path) or not any(shown_files.mentions(check, path) for check in plan.checks):
            continue
        if (entry := await boundary.stat(top / path)) and entry.size > limits.SCANNED_BYTES:
            return FabrError(
                f"A check could not read {printable(path)}: it has {size(entry.size)}, and a file over "
                f"{size(limits.SCANNED_BYTES)} cannot be scanned for keys",
                "If it holds none, name it in one of the plan's steps.",
            )
    return None
