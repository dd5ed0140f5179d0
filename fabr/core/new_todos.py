"""How a plan lets the agent add todos: with `new-todos:5` in `Writes:`."""

import re
from collections.abc import Iterable

IN_WRITES = "new-todos:"

_TERM = re.compile(rf"{IN_WRITES} ?(\d{{1,9}})", re.IGNORECASE)


def allowed_by(writes: Iterable[str]) -> int:
    """How many. An amendment only adds to `Writes:`, so the highest number counts."""
    return max((int(found[1]) for pattern in writes if (found := _TERM.fullmatch(pattern))), default=0)
