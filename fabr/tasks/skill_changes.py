"""Later tasks follow a skill, so the person must see a change to one: in the plan's `Writes:`, or else as a diff."""

from collections.abc import Sequence

from fabr.core import globs
from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.core.text import code_span
from fabr.skills import touched
from fabr.tasks.task import Task


async def why_confirmed(task: Task, changes: Sequence[Change]) -> str:
    """Why these changes need the person's grant, if they do."""
    folder, writes = task.state.location.parent, task.approved.plan.writes if task.approved else []
    saying_so = [pattern for pattern in writes if "skill" in pattern.lower()]
    own = [change for change in changes if not change.updates_links and change.action is not Action.MAKE_FOLDER]
    unsaid = [change for change in own if not all(_is_covered(end, folder, saying_so) for end in change.ends)]
    places = [place for change in unsaid for place in change.ends]  # Only a move's origin is there to be looked at.
    unseen = await touched.whole_skills(task.workspace, places)
    for place, skill in (await touched.skills_around(task.workspace, places)).items():
        leading_in = [pattern for pattern in writes if f"{pattern}/".startswith(f"{skill.seen_from(folder)}/")]
        if not folder.within(skill) and not _is_covered(place, folder, [*saying_so, *leading_in]):
            unseen.append(place)
    if not unseen:
        return ""
    return f"{code_span(unseen[0].seen_from(folder))} is part of a skill, and the plan does not say so."


def _is_covered(place: Location, folder: Location, patterns: list[str]) -> bool:
    return globs.covers(patterns, place.seen_from(folder))
