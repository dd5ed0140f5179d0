"""Asking git about a repository on this machine."""

import asyncio
import os
import subprocess
from pathlib import Path

from fabr.core import names
from fabr.core.text import with_endings
from fabr.records.record import Record

_SECONDS = 20


async def output(folder: Path, *arguments: str, given: bytes = b"") -> str | None:
    """None if git could not be run. Use it only for commands that run nothing which the repository's settings name."""
    command = ["git", "--no-pager", "-c", "core.fsmonitor=false", "-c", "log.showSignature=false", "-C", str(folder)]
    env = {"PATH": os.environ.get("PATH", os.defpath), "GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
    try:
        done = await asyncio.to_thread(
            subprocess.run, [*command, *arguments], input=given, capture_output=True, env=env, timeout=_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return done.stdout.decode(errors="replace")


async def was_committed(path: Path, record: Record, before: float) -> bool:
    times = await _commit_times(path, record, "--all", "--", f":(literal){path}")
    return any(time <= before for time in times)


async def is_set_aside(path: Path, record: Record) -> bool:
    """Whether this text is in the stash, or in a commit that is not part of what is checked out, under any name."""
    return bool(await _commit_times(path, record, "--all", "--not", "HEAD", "--", f":(icase)*{names.SUFFIX}"))


async def _commit_times(path: Path, record: Record, *where: str) -> list[int]:
    """Of the commits that add or replace this text, in the repository around the record's path."""
    repository = next((folder for folder in path.parents if os.path.lexists(folder / ".git")), None)
    if not repository:
        return []
    wanted = []
    for text in {record.text, with_endings(record.text, "\n")}:  # Git may store a file with other line ends.
        if blob := await output(repository, "hash-object", "--no-filters", "--stdin", given=text.encode()):
            wanted.append(f"--find-object={blob.strip()}")
    if not wanted:
        return []
    options = ["--format=%at", "--no-patch", "--no-renames", "--root", "--full-history", "--diff-merges=first-parent"]
    times = await output(repository, "log", *options, *wanted, *where)
    return [int(time) for time in (times or "").split() if time.isdecimal()]
