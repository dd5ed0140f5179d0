"""Keeping a source's history with its folder when that is renamed, and from a new folder of the same name."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from fabr.core.errors import FabrError
from fabr.core.source_config import RETIRED, Target
from fabr.ledger.sources import Approval
from fabr.system.identity import born_together, find_folder, identity_of

if TYPE_CHECKING:
    from fabr.workspace.workspace import Workspace


def follow(workspace: "Workspace", slug: str, approval: Approval) -> Target:
    """Where the approved folder is now. Raises FabrError if it is not found, and another stands in its place."""
    target = approval.target
    if target.host or target.service or approval.is_file:
        return target
    known, now = workspace.known_folders.get(target.path), identity_of(target.path)
    if not known:
        workspace.known_folders.put(target.path, now)
    if not known or born_together(now, known):
        return target
    if found := _search(workspace, target.path):
        return Target(found)
    if now:
        name = slug.partition(RETIRED)[0]
        cause = f"{target.path} is not the folder that you approved as @{name}, but another of the same name"
        fix = f"If yours has moved, put its path in the source's config. Either way, run `fabr source approve {name}`."
        raise FabrError(cause, fix)
    return target


def before_approving(workspace: "Workspace", slug: str, target: Target) -> None:
    """Brings the ledger up to date with a renamed folder, so that its history is not given to `target`."""
    if target.host or target.service or not target.path.is_dir():
        return
    known, now = workspace.known_folders, identity_of(target.path)
    earlier = workspace.ledger.sources.get(workspace.id, slug)
    if known.get(target.path) and not born_together(known.get(target.path), now):
        _search(workspace, target.path)
    if now and earlier and not earlier.target.host and known.get(earlier.target.path) == now:
        workspace.ledger.sources.move_folder(workspace.id, earlier.target.path, target.path)
    known.put(target.path, now)


def _search(workspace: "Workspace", path: Path) -> Path | None:
    """Looks near `path` for the folder that was there. If it is found, the ledger is told."""
    identity = workspace.known_folders.get(path)
    found = _find(path.parent, identity, path.parent.stat().st_mtime_ns) if path.parent.is_dir() else None
    if not found or identity_of(found) != identity:
        return None
    workspace.known_folders.put(found, identity)
    workspace.ledger.sources.move_folder(workspace.id, path, found)
    return found


@lru_cache(maxsize=32)
def _find(top: Path, identity: str, _changed_at: int) -> Path | None:
    """The answer is kept, because a source that is gone for good is asked for again and again."""
    return find_folder(top, lambda folder: identity_of(folder) == identity)
