"""The copies in FABR_HOME that tasks work from: snapshots and sandboxes. None holds the only copy of anything."""

import asyncio
import hashlib
import shutil
import time
from pathlib import Path

from fabr.core import limits
from fabr.core.location import Location
from fabr.core.protocol import TaskRef
from fabr.core.status import Status
from fabr.sandbox import runner
from fabr.workspace.workspace import Workspace


def sandbox_of(workspace: Workspace, ref: TaskRef) -> Path:
    return workspace.home.folder("sandboxes", workspace.id) / ref.task


def snapshot_of(workspace: Workspace, top: Location) -> Path:
    approval = workspace.ledger.sources.get(workspace.id, top.source)
    name = hashlib.sha256(ascii((approval and approval.target, top.path)).encode()).hexdigest()[:16]
    return workspace.home.folder("snapshots", workspace.id, top.source, name)


async def sweep(workspace: Workspace) -> int:
    """A sandbox goes with its task, and a snapshot with its source, or when it has long been unused.

    A sandbox's scratch folder stays as long as a snapshot, because a follow-up may need it.
    Returns how many sandboxes it looked at.
    """
    home, remote = workspace.home.path, workspace.ledger.sources.remote(workspace.id)
    sandboxes = list((home / "sandboxes" / workspace.id).glob("*"))
    for sandbox in sandboxes:
        state = workspace.ledger.tasks.get(workspace.ref(sandbox.name))
        if not sandbox.is_dir() or (state and state.status.has_workflow):
            continue
        work, may_go_on = sandbox / "work", state and state.status in (Status.DONE, Status.FAILED)
        if may_go_on and runner.has_scratch(work) and not _is_stale(work):
            await runner.discard_copies(work)
            await runner.discard(sandbox / "explore")
        else:
            await runner.discard(sandbox)
    for snapshot in (home / "snapshots" / workspace.id).glob("*/*"):
        if snapshot.is_dir() and (snapshot.parent.name not in remote or _is_stale(snapshot)):
            await asyncio.to_thread(shutil.rmtree, snapshot, ignore_errors=True)
    return len(sandboxes)


def _is_stale(folder: Path) -> bool:
    return time.time() - folder.stat().st_mtime > limits.KEPT_DAYS * 86_400
