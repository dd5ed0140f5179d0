"""Asking git about a repository on this machine."""

import asyncio
import subprocess
from pathlib import Path

from fabr.core import names
from fabr.core.text import with_endings
from fabr.git import program
from fabr.records.record import Record

_SECONDS = 20


async def output(folder: Path, *arguments: str, given: bytes = b"") -> str | None:
    """None if git could not be run. Use it only for commands that run nothing which the repository's settings name."""
    try:
        done = await asyncio.to_thread(program.run, folder, *arguments, given=given, seconds=_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return done.stdout.decode(errors="replace")


async def was_committed(path: Path, record: Record, before: float) -> bool:
    times = await _commit_times(path, record, "--all", "--", f":(literal){path}")
    return any(time <= before for time in times)


async def is_set_aside(path: Path, record: Record) -> bool:
    """Whether this text is in the stash, or in a commit that is not part of what is checked out, under any name."""
    return bool(await _commit_times(path, record, "--all", "--not", "HEAD", "--", f":(icase)*{names.SUFFIX}"))


async def committed_in_records(path: Path, text: str) -> str | None:
    """The lines with this text in any record at HEAD, in the repository around the path. None if git cannot read it."""
    repository = program.top_above(path)
    if not repository:
        return ""
    if not await output(repository, "rev-parse", "--git-dir"):
        return None
    return await output(repository, "grep", "-h", "--text", "-F", "-e", text, "HEAD", "--", f":(icase)*{names.SUFFIX}")


async def _commit_times(path: Path, record: Record, *where: str) -> list[int]:
    """Of the commits that add or replace this text, in the repository around the record's path."""
    repository = program.top_above(path)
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
