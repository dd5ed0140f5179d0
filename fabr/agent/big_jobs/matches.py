"""The files that the globs of a `for_each` name, and what they leave out."""

import re
from collections.abc import AsyncIterator

from fabr.agent.tools.read import content_of, examples, existing, left_out
from fabr.core import globs, limits, names
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.text import counted
from fabr.files.boundary import Boundary, Unseen
from fabr.files.folder import Entry, Kind
from fabr.files.members import Container, container_around
from fabr.files.placeholders import name_behind


class Matches:
    def __init__(self, boundary: Boundary) -> None:
        self._boundary = boundary
        self._sizes: dict[str, int] = {}
        self._ignored: dict[Location, Entry] = {}
        self._private: set[Location] = set()
        self._todos: set[str] = set()
        self._remarks: list[str] = []

    @property
    def sizes(self) -> dict[str, int]:
        """By path, in a person's order, in which 2 comes before 10."""

        def order(path: str) -> str:
            return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.casefold())

        return {path: self._sizes[path] for path in sorted(self._sizes, key=order)}

    @property
    def remarks(self) -> str:
        said = [*dict.fromkeys(self._remarks), left_out(list(self._ignored.values()), self._boundary)]
        if self._private:  # No tool gives their names.
            said.append(f"Left out as private: {counted(len(self._private), 'file or folder', 'files or folders')}.")
        if self._todos:
            said.append(f"Left out as todos: {len(self._todos):,} ({examples(sorted(self._todos))}).")
        return " ".join(filter(None, map(str.strip, said)))

    async def add(self, pattern: str) -> None:
        has_matched = False
        try:
            async for location, size in self._files(pattern):
                path, has_matched = self._boundary.show(location), True
                if names.is_record(location.name) and not names.is_record(pattern):
                    self._todos.add(path)
                else:
                    self._sizes[path] = size
                if len(self._sizes) > limits.FILES_IN_A_JOB:
                    break
        except Refused as refusal:
            self._remarks.append(str(refusal))
            if not globs.has_wildcard(pattern):
                self._sizes[pattern] = 0  # Its row will say why it cannot be read.
        else:
            if not has_matched:
                self._remarks.append(f"`{pattern}` matches no file.")
        if len(self._sizes) > limits.FILES_IN_A_JOB:
            raise Refused(f"One call takes {limits.FILES_IN_A_JOB:,} files at most. Use narrower globs.")

    async def _files(self, pattern: str) -> AsyncIterator[tuple[Location, int]]:
        fixed = globs.fixed_part(pattern)
        start, rest = await self._boundary.locate(fixed or "."), pattern.removeprefix(fixed).lstrip("/")
        container = await container_around(self._boundary, start)
        if rest and not container:  # As in `download.zip/*.pdf`.
            container = await self._opened(start)
        if container:
            for member in container.under(start):
                if (place := container.place_of(member)) == start or _fits(rest or "**", place, start):
                    yield place, member.size
        elif (entry := await existing(self._boundary, start)).kind is Kind.FOLDER:
            async for entry in self._in_folder(start, rest or "**"):
                yield _stands_for(entry), entry.size
        else:
            yield start, entry.size

    async def _opened(self, location: Location) -> Container | None:
        entry = await self._boundary.stat(location)
        if not entry or entry.kind is not Kind.FILE:
            return None
        return await Container.open(self._boundary, location, await content_of(self._boundary, location, entry))

    async def _in_folder(self, start: Location, pattern: str) -> AsyncIterator[Entry]:
        boundary, ignored, unseen = self._boundary, list[Entry](), Unseen()
        folders, seen = [start], {boundary.own_record}
        is_deep = "/" in pattern or "**" in pattern
        async for entry in boundary.walk(start, ignored, is_deep, unseen):
            seen.add(entry.location)
            if entry.kind is not Kind.FOLDER and _fits(pattern, _stands_for(entry), start):
                yield entry
            elif entry.kind is Kind.FOLDER and is_deep:
                folders.append(entry.location)

        def is_wanted(entry: Entry) -> bool:
            if entry.kind is Kind.FOLDER:
                return is_deep and not entry.location.name.startswith(".")
            return _fits(pattern, entry.location, start)

        seen.update(entry.location for entry in ignored)
        self._ignored |= {entry.location: entry for entry in ignored if is_wanted(entry)}
        for folder in set(folders) - set(unseen.closed_folders) if unseen.private else ():
            entries = await boundary.folder_of(folder).entries(folder) if boundary.reaches(folder) else []
            self._private.update(one.location for one in entries if one.location not in seen and is_wanted(one))
        if closed := [boundary.show(folder) for folder in unseen.closed_folders]:
            self._remarks.append(f"Folders that cannot be opened: {len(closed):,} ({examples(closed)}).")


def _stands_for(entry: Entry) -> Location:
    """A cloud drive's placeholder counts as its file, whose row then says that it is not downloaded."""
    return entry.location.parent / (name_behind(entry.location.name) or entry.location.name)


def _fits(pattern: str, location: Location, start: Location) -> bool:
    """In any case, because whoever asks for `*.jpg` wants `IMG_1.JPG` too."""
    return globs.matches(pattern.lower(), "/".join(location.parts[len(start.parts) :]).lower())
