"""What this machine can do for a plan."""

from collections.abc import Iterable

from fabr.core.errors import FabrError

DECLARED = frozenset({"files"})


def lack(required: Iterable[str], task_id: str) -> FabrError | None:
    missing = [capability for capability in required if capability not in DECLARED]
    if not missing:
        return None
    return FabrError(
        f"The plan requires {', '.join(missing)}, which Fabr does not have on this machine",
        f'Ask for another plan with `fabr reject {task_id} --why "…"`, '
        f"or edit `Requires:` and `Checks:` in the record and run `fabr resume {task_id}`.",
    )
