"""The stated log: all that the person has typed to the agent, word for word. Only code reads and writes it."""

from collections.abc import Callable
from contextlib import suppress
from io import BytesIO

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.privacy import STATED_LOG, draft_name, is_stated_log
from fabr.core.statements import Statement, statements_in
from fabr.folders.folder import ChangedMeanwhile, Folder, Kind
from fabr.home.blobs import digest_of
from fabr.home.locks import locked
from fabr.workspace.workspace import Workspace

_TRACE_BYTES = 8


async def append(workspace: Workspace, statement: Statement) -> None:
    folder = workspace.folder_of(STATED_LOG)
    async with locked(workspace.home.lock(f"{workspace.id}.stated")):
        if await folder.resolve(STATED_LOG) != STATED_LOG:
            raise FabrError(f"{STATED_LOG} leads somewhere else, through a link", "Put a plain file in its place.")
        with suppress(FileExistsError):
            await folder.make_folder(STATED_LOG.parent)
        await folder.append_line(STATED_LOG, statement.line)


async def lines(workspace: Workspace) -> list[bytes]:
    """Of the log, and of the copies that a sync tool has made of it."""
    folder = workspace.folder_of(STATED_LOG)
    if not await folder.stat(STATED_LOG):
        return []
    return [line for data in (await _files(folder)).values() for line in data.splitlines()]


async def read(workspace: Workspace) -> list[Statement]:
    """Oldest first."""
    found = dict.fromkeys(statement for line in await lines(workspace) for statement in statements_in(line))
    return sorted(found, key=lambda statement: statement.at)


async def remove(workspace: Workspace, doomed: Callable[[Statement], bool], traces: list[bytes]) -> None:
    """From every copy, with no old version kept. A torn line goes too if it holds the start of one of the `traces`."""

    def kept(line: bytes) -> bytes:
        found = statements_in(line)
        is_torn = not line.strip().endswith(b"}") or line.count(b'"text"') != len(found)
        if any(map(doomed, found)) or (is_torn and any(trace[:_TRACE_BYTES] in line for trace in traces)):
            return b"".join(statement.line for statement in found if not doomed(statement))
        return line

    folder = workspace.folder_of(STATED_LOG)
    async with locked(workspace.home.lock(f"{workspace.id}.stated")):
        for location, data in (await _files(folder)).items():
            if (rest := b"".join(map(kept, data.splitlines(keepends=True)))) != data:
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
