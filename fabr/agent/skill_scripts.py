"""What a command gets of skills: a read-only copy of those that the approved plan names, made from the pinned bytes."""

import re
from contextlib import suppress

from fabr.core import globs, privacy, skill_paths
from fabr.core.errors import Refused
from fabr.files.boundary import Boundary
from fabr.sandbox.layout import SkillFile
from fabr.skills import pins
from fabr.tasks.task import Task

_BY_ITS_OWN_PATH = re.compile(r"([\w./-]*\.(?:agents|claude)/skills/[^\s/]+)/")


async def files_for(task: Task, boundary: Boundary, command: str) -> dict[str, SkillFile]:
    """By their paths in `$SKILLS`. Raises Refused for a command that goes for any other skill's files."""
    if not (contract := task.approved):
        return {}
    for name in skill_paths.used_by(command):
        if name not in contract.skills:
            raise boundary.no_such_skill(name)
    for path in _BY_ITS_OWN_PATH.findall(command):
        is_worked_on = globs.covers_folder(contract.plan.writes, path.removeprefix("./"))
        if not is_worked_on:
            raise Refused(f"Leave out {path}. A command finds a skill in $SKILLS/NAME/, if the approved plan names it.")
    try:
        opened = await pins.opened(contract, task.workspace)
    except pins.SkillChanged as changed:  # Just now. The next call takes the task back to its approval.
        raise Refused(f"The skill {changed} has changed since the plan was approved.") from None
    shown = {}
    for skill, files in opened.items():
        for path, file in files.items():
            with suppress(Refused):  # It is private.
                await boundary.locate(f"{skill_paths.path_of(skill.name)}/{path}")
                if not privacy.holds_secret(file.data, task.mask.spellings):
                    shown[f"{skill.name}/{path}"] = file
    return shown
