"""What a contract holds of each skill that its plan names."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from fabr.core.errors import FabrError
from fabr.core.text import code_span
from fabr.files.threads import in_thread
from fabr.records.contract import Contract, PinnedSkill
from fabr.sandbox.layout import SkillFile
from fabr.skills import catalog, contents
from fabr.skills.catalog import Skill
from fabr.workspace.workspace import Workspace


class SkillChanged(Exception):
    """Its argument is the skill's name."""


async def added_to(contract: Contract, workspace: Workspace) -> Contract:
    """Pins the skills that the plan names and the contract lacks. A pin that it has stays as it is."""
    if not (new := [name for name in contract.plan.skills if name not in contract.skills]):
        return contract
    found, pinned = (await catalog.of(workspace, contract.folder)).skills, dict(contract.skills)
    for name in new:
        if name not in found:
            cause = f"The plan uses the skill {code_span(name)}, which is not there or cannot be loaded"
            raise FabrError(cause, "Mend it, or take it out of the plan's `Skills:` line. See `fabr skills`.")
        pinned[name] = _pin(found[name], await in_thread(partial(contents.read, found[name].root)))
    return replace(contract, skills=pinned)


async def opened(contract: Contract, workspace: Workspace) -> dict[Skill, dict[str, SkillFile]]:
    """Each of its skills, with the very bytes that were approved. Raises SkillChanged if one has others now."""
    found = (await catalog.of(workspace, contract.folder)).skills if contract.skills else {}
    checked = {}
    for name, pin in contract.skills.items():
        try:
            files = await in_thread(partial(contents.read, found[name].root)) if name in found else None
        except (FabrError, OSError):
            files = None
        if files is None or _pin(found[name], files) != pin:
            raise SkillChanged(name)
        checked[found[name]] = files
    return checked


def _pin(skill: Skill, files: Mapping[str, SkillFile]) -> PinnedSkill:
    return PinnedSkill(skill.place, skill.is_personal, contents.digest(files))
