"""The part of a brief that says which files a routine with a `when:` is about this time."""

from fabr.agent.prompt import prompt, tagged
from fabr.core.text import paragraphs
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry
from fabr.tasks.arrivals import handover
from fabr.tasks.task import Task

_CARRIED_FILES = 60  # With more, a brief would have room for too little of each.


def told(task: Task) -> str:
    paths = handover.given_to(task)
    if not paths:
        return "" if paths is None else prompt("none-landed")
    listed = "\n".join(path.replace("\n", "\ufffd") for path in paths)
    return paragraphs(prompt("landed"), tagged("landed_files", task.mask(listed)))


async def to_carry(task: Task, boundary: Boundary) -> list[Entry]:
    """As for any brief, never what is private or what git ignores."""
    places = [boundary.root / path for path in (handover.given_to(task) or [])[:_CARRIED_FILES]]
    files, found = boundary.folder_of(boundary.root), []
    for place in places:
        is_plain = await files.resolve(place) == place and not await boundary.hides(place)
        if is_plain and not await boundary.is_left_out(place, is_folder=False) and (entry := await files.stat(place)):
            found.append(entry)
    return found
