"""The skills that a task can read: those of its brief until a plan is approved, and then those of the plan."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from fabr.core.location import Location
from fabr.files.boundary import Boundary
from fabr.files.folder import Folder, Mount
from fabr.skills import catalog, personal, pins
from fabr.skills.catalog import Skill
from fabr.tasks.task import Task

_OFFERED = "skills offered"


def note_offered(task: Task, skills: Iterable[Skill]) -> None:
    """This saves each tool call from finding them again."""
    roots = {}
    for skill in skills:
        is_inside = skill.root.is_relative_to(task.workspace.root) and not skill.is_personal
        roots[skill.name] = str(skill.root.relative_to(task.workspace.root) if is_inside else skill.root)
    if roots or task.ledger.tasks.noted(task.at, _OFFERED):
        task.ledger.tasks.note(task.at, _OFFERED, roots)


def offered(task: Task) -> dict[str, Path]:
    """Each one's folder. Those outside the workspace count only while the person agrees to them."""
    roots = {name: Path(root) for name, root in (task.ledger.tasks.noted(task.at, _OFFERED) or {}).items()}
    return {
        name: task.workspace.root / root
        for name, root in roots.items()
        if not root.is_absolute() or personal.is_on(task.workspace.home)
    }


async def boundary_with_skills(task: Task, record: Location, mounts: Sequence[Mount]) -> Boundary:
    """Raises SkillChanged if one that the contract pins is no longer as it was approved."""
    workspace, contract = task.workspace, task.approved
    roots = {skill.name: skill.root for skill in await pins.opened(contract, workspace)} if contract else offered(task)
    skills = {catalog.mount_of(workspace, name, root): (name, root) for name, root in roots.items()}
    by_source = {mount.root.source: found for mount, found in skills.items()}

    def folder_of(location: Location) -> Folder:
        found = by_source.get(location.source)
        return catalog.folder_of(workspace, *found) if found else workspace.folder_of(location)

    return Boundary(folder_of, record.parent, record, [*mounts, *skills], contract.other_places if contract else [])
