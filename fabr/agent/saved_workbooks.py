"""Gives the workbooks that a command has saved the values of their formulas, which openpyxl leaves out."""

from collections import defaultdict
from dataclasses import replace

from fabr.agent.command_changes import Wanted
from fabr.agent.prompt import first_few
from fabr.agent.tools.base import Call
from fabr.core.digests import digest_of
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.text import size
from fabr.documents import limits, writer
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind

_TOLD = 10


async def completed(call: Call, items: list[Wanted], notes: list[str]) -> list[Wanted]:
    """Adds to `notes` what the model should know."""
    existing, done, told = _Existing(call.boundary), [], []
    for item in items:
        if item.after and item.after != item.before and item.path.lower().endswith((".xlsx", ".xlsm")):
            try:
                after, remarks = await _completed(call, item, item.after, existing)
                item = replace(item, after=after)
            except Refused as refusal:
                remarks = [f"Its formulas were not computed. {refusal}"]
            if remarks:
                told.append(call.task.mask(f"{call.boundary.show(item.location)}: {' '.join(remarks)}"))
        done.append(item)
    notes += first_few(told, _TOLD)
    return done


async def _completed(call: Call, item: Wanted, digest: str, existing: "_Existing") -> tuple[str, list[str]]:
    blobs, path = call.task.workspace.home.blobs, call.boundary.show(item.location)
    if blobs.size(digest) > limits.INPUT_BYTES:
        raise Refused(f"It is over {size(limits.INPUT_BYTES)}.")
    data, old = await blobs.read(digest), await call.boundary.read(item.location, limits.INPUT_BYTES)
    original = old if old and digest_of(old) == item.before else b""
    after, remarks = await writer.completed_workbook(path, data, call.now, original)
    if after != data and await existing.include(data):  # A backup must have the bytes of what it was made from.
        return digest, []
    return await blobs.keep(after), remarks


class _Existing:
    """The task's files. They are listed once, and only if that is needed."""

    def __init__(self, boundary: Boundary) -> None:
        self._boundary = boundary
        self._by_size: dict[int, list[Location]] | None = None

    async def include(self, data: bytes) -> bool:
        if self._by_size is None:
            self._by_size = defaultdict(list)
            sources = [mount.root for mount in self._boundary.mounts.values()]
            for top in [self._boundary.root, *sources, *self._boundary.others]:
                async for entry in self._boundary.walk(top, left_out=[]):
                    if entry.kind is Kind.FILE and not entry.is_dataless:
                        self._by_size[entry.size].append(entry.location)
        for location in self._by_size[len(data)]:
            if await self._boundary.folder_of(location).read(location, len(data)) == data:
                return True
        return False
