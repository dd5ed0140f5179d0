"""Whether folders are too large for a command's private copy, and what in them is to blame."""

import stat
from collections import Counter
from collections.abc import Mapping

from fabr.core.errors import FabrError
from fabr.core.text import printable, size
from fabr.sandbox.copies import Originals, Tree
from fabr.sandbox.limits import Limits

_FIX = "List what commands do not need in `.fabrignore`, or move the todo to a smaller folder."
_TO_BIND = "A folder that `.gitignore` lists and `Writes:` does not name is shown read-only, and is not copied."


def excess_in(trees: Mapping[str, Tree], originals: Mapping[str, Originals], limits: Limits) -> FabrError | None:
    copied, bound = Counter[str](), Counter[str]()
    weights = Counter[str]()
    for key, tree in trees.items():
        start = f"@{key}/" if key else ""
        for path, status in originals[key].items():
            part = start + path.partition("/")[0]
            copied[part] += 1
            if stat.S_ISREG(status.st_mode) and path not in tree.bound.files:
                weights[part] += status.st_size
        attached = [
            path
            for path in tree.bound.files
            if path in originals[key] and not tree.is_unread(path, originals[key][path])
        ]
        bound.update(start + path.partition("/")[0] for path in (*attached, *tree.bound.tops, *tree.bound.hidden))
    need = "A command needs a private copy of the task's folders, which hold"
    if copied.total() > limits.copied_files:
        cause = f"{need} {copied.total():,} files, over the limit of {limits.copied_files:,}"
        return FabrError(f"{cause}. The most are in {_largest(copied)}", f"{_FIX} {_TO_BIND}")
    if weights.total() > limits.copied_bytes:
        cause = f"{need} {size(weights.total())}, over the limit of {size(limits.copied_bytes)}"
        return FabrError(f"{cause}. The largest: {_largest(weights, True)}", f"{_FIX} {_TO_BIND}")
    if bound.total() > limits.bound_paths:
        cause = (
            f"A command would need {bound.total():,} paths bound or hidden, over the limit of {limits.bound_paths:,}"
        )
        return FabrError(f"{cause}. The most are in {_largest(bound)}", _FIX)
    return None


def _largest(amounts: Counter[str], are_bytes: bool = False) -> str:
    most = amounts.most_common(3)
    return ", ".join(f"{printable(name)} ({size(amount) if are_bytes else f'{amount:,}'})" for name, amount in most)
