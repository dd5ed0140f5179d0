"""The stated log: all that the person has typed to the agent, word for word. Only code reads and writes it."""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from io import BytesIO

from fabr.core import limits
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.memory_entry import Said, Statement, statements_in
from fabr.core.privacy import STATED_LOG, draft_name, is_stated_log
from fabr.files.folder import ChangedMeanwhile, Folder, Kind
from fabr.system.locks import locked
from fabr.workspace.workspace import Workspace

_TRACE_BYTES = 8
_FOR_AN_ID_OF_ITS_OWN = timedelta(milliseconds=1)


async def append(workspace: Workspace, statement: Statement) -> None:
    folder = workspace.folder_of(STATED_LOG)
    async with locked(workspace.home.lock(f"{workspace.id}.stated")):
        if await folder.resolve(STATED_LOG) != STATED_LOG:
            raise FabrError(f"{STATED_LOG} leads somewhere else, through a link", "Put a plain file in its place.")
        with suppress(FileExistsError):
            await folder.make_folder(STATED_LOG.parent)
        await folder.append_line(STATED_LOG, statement.line)


async def lines(workspace: Workspace) -> list[bytes]:
    """The lines of the log, and of the copies that a sync tool has made of it."""
    folder = workspace.folder_of(STATED_LOG)
    if not await folder.stat(STATED_LOG):
        return []
    return [line for data in (await _files(folder)).values() for line in data.splitlines()]


async def read(workspace: Workspace) -> list[Statement]:
    """Oldest first."""
    found = dict.fromkeys(statement for line in await lines(workspace) for statement in statements_in(line))
    return sorted(found, key=lambda statement: statement.at)


async def remove(workspace: Workspace, doomed: Collection[Statement]) -> None:
    """Erases entries from every copy and keeps no version. It also cleans cut-off lines, and titles that quote them."""
    texts, gone = {said.text for said in doomed}, set(doomed)
    spellings = (json.dumps(text, ensure_ascii=escaped)[1:-1] for text in texts for escaped in (True, False))
    traces = {spelling.encode(errors="replace")[:_TRACE_BYTES] for spelling in spellings}

    def kept(line: bytes) -> bytes:
        found = statements_in(line)
        rest = [replace(said, task="") if said.task in texts else said for said in found if said not in gone]
        is_torn = not line.strip().endswith(b"}") or line.count(b'"text"') != len(found)
        is_clean = rest == found and not (is_torn and any(trace in line for trace in traces))
        return line if is_clean else b"".join(said.line for said in rest)

    await _rewrite(workspace, kept)


async def move_rules(workspace: Workspace, moves: Mapping[str, str], stay: Collection[str]) -> None:
    """Gives the rules of each old folder in `moves` to the new one. Those of the folders in `stay` hold in both."""

    def moved(said: Statement) -> list[Statement]:
        if said.kind != Said.REMEMBER or not said.folder or said.folder not in moves:
            return [said]
        if said.folder not in stay:
            return [replace(said, folder=moves[said.folder])]
        return [said, replace(said, folder=moves[said.folder], at=said.at + _FOR_AN_ID_OF_ITS_OWN)]

    def rewritten(line: bytes) -> bytes:
        found = statements_in(line)
        now = [new for said in found for new in moved(said)]
        return line if now == found else b"".join(said.line for said in now)

    await _rewrite(workspace, rewritten)


async def _rewrite(workspace: Workspace, new_line: Callable[[bytes], bytes]) -> None:
    folder = workspace.folder_of(STATED_LOG)
    async with locked(workspace.home.lock(f"{workspace.id}.stated")):
        for location, data in (await _files(folder)).items():
            if (rest := b"".join(map(new_line, data.splitlines(keepends=True)))) != data:
                try:
                    await folder.replace(location, BytesIO(rest), draft_name(), digest_of(data))
                except ChangedMeanwhile:
                    raise FabrError(f"{location} is being changed just now", "Try again.") from None


async def _files(folder: Folder) -> dict[Location, bytes]:
    parent = await folder.stat(STATED_LOG.parent)
    entries = await folder.entries(STATED_LOG.parent) if parent and parent.kind is Kind.FOLDER else []
    logs = [entry for entry in entries if entry.kind is Kind.FILE and is_stated_log(entry.location)]
    if sum(entry.size for entry in logs) > limits.STATED_LOG_BYTES:
        raise FabrError(f"{STATED_LOG} is over {limits.STATED_LOG_BYTES:,} bytes", "Move its oldest lines elsewhere.")
    return {entry.location: await folder.read(entry.location, limits.STATED_LOG_BYTES) for entry in logs}
