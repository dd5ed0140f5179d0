"""Refuses a change that would damage an Office file, or take from it what the plan does not say it may lose."""

from collections.abc import Mapping, Sequence

from fabr.core import losses
from fabr.core.changes import Action, Change
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.losses import Feature
from fabr.documents.children import in_child
from fabr.documents.kinds import COMPOUND
from fabr.files.boundary import Boundary
from fabr.home.blobs import Blobs

_BINARY_ENDINGS = (".doc", ".xls", ".ppt")


class OfficeGuard:
    def __init__(self, boundary: Boundary, blobs: Blobs, writes: Sequence[str], earlier: Sequence[Change]) -> None:
        """`earlier` are the changes of the task's present round. What they added to a file is not the person's."""
        self._boundary = boundary
        self._blobs = blobs
        self._writes = writes
        self._made_from = {one.after: one.before for one in reversed(earlier) if one.action is Action.WRITE}

    async def check(self, changes: Sequence[Change]) -> None:
        trashed: dict[Location, str | None] = {}
        for change in changes:
            location = change.destination or change.location
            if change.action is Action.TRASH:
                trashed[location] = change.before
            elif is_office_file(location) and (before := change.before or trashed.get(location)):
                after = change.after or await self._moved(change)
                if after:
                    await self._compare(self._boundary.show(location), before, after)

    async def _moved(self, change: Change) -> str | None:
        """The bytes of a file that is moved into the place of another."""
        if not change.destination or not await self._boundary.stat(change.location):
            return None
        return await self._blobs.keep_stream(self._boundary.folder_of(change.location).chunks(change.location))

    async def _compare(self, path: str, before: str, after: str) -> None:
        allowed = losses.allowed(self._writes, path)
        if before == after or losses.ANYTHING in allowed:
            return
        if self._is_compound(before) and not self._is_compound(after):
            raise self._refusal(path, "it would lose its password or its old binary format", [losses.ANYTHING])
        old_kind, had, old_faults = await self._survey(path, before)
        if not old_kind:
            return
        kind, has, faults = await self._survey(path, after)
        if kind != old_kind or len(faults) > len(old_faults):
            why = next((fault for fault in faults if fault not in old_faults), "it is not a file of that kind")
            raise Refused(f"{path} was not changed, because the result would not open: {why}. Save it another way.")
        lost = _lost(had, has)
        if lost.keys() - allowed and (first := self._first_version(before)) != before:
            theirs = (await self._survey(path, first))[1] if first else {}
            lost = {feature: count for feature, count in _lost(theirs, has).items() if feature in lost}
        if refused := [feature for feature in lost if feature not in allowed]:
            named = ", ".join(f"{feature} ({lost[feature]:,} of {had[feature]:,})" for feature in refused)
            raise self._refusal(path, f"it would lose {named}", refused)

    def _first_version(self, digest: str) -> str | None:
        """The file as it was before the task changed it, or None if the task made it."""
        made_from, version = dict(self._made_from), digest
        while version in made_from:
            if not (earlier := made_from.pop(version)):
                return None
            version = earlier
        return version if self._blobs.has(version) else digest

    def _is_compound(self, digest: str) -> bool:
        with self._blobs.open(digest) as file:
            return file.read(len(COMPOUND)) == COMPOUND

    async def _survey(self, path: str, digest: str) -> tuple[str, dict[str, int], list[str]]:
        try:
            async with self._blobs.as_file(digest) as file:
                kind, counts, faults = await in_child(path, "survey", path, str(file))
        except Refused as refusal:
            why = f"it could not be checked for damage ({refusal})"
            raise self._refusal(path, why, [losses.ANYTHING]) from None
        return kind, counts, faults

    def _refusal(self, path: str, why: str, features: Sequence[str]) -> Refused:
        return Refused(
            f"{path} was not changed, because {why}. edit_workbook and edit_file keep the rest of a file, "
            "and a library that saves the whole file may not. Use those tools, or write a new file. Only if the "
            f"person wants this loss, call `amend` with `{losses.term(path, features)}` in `writes`, and try again."
        )


def is_office_file(location: Location) -> bool:
    return location.name.lower().endswith(losses.ZIPPED_ENDINGS + _BINARY_ENDINGS)


def _lost(had: Mapping[str, int], has: Mapping[str, int]) -> dict[str, int]:
    lost = {feature: count - has.get(feature, 0) for feature, count in had.items() if count > has.get(feature, 0)}
    if Feature.FORMULAS in has:  # Everyday edits remove formulas. To lose them all is to have saved only the values.
        lost.pop(Feature.FORMULAS, None)
    return lost
