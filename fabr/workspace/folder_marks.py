"""Folders for which the person has turned something on. They are kept in the home, because files grant nothing."""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.system import disk
from fabr.system.identity import identity_of


class FolderMarks(NamedTuple):
    root: Path
    store: Path

    def listed(self) -> list[Location]:
        """A folder counts only while it is the same one in the same place. So a move ends it, and a copy lacks it."""
        stored = (self._in_force(file) for file in self.store.glob("*.json"))
        return sorted(folder for folder in stored if folder is not None)

    def covering(self, folder: Location) -> Location | None:
        return next((marked for marked in self.listed() if folder.within(marked)), None)

    def add(self, folder: Location) -> None:
        if not (self.root / folder.path).is_dir():
            raise FabrError(f"{folder} is not a folder", "Check its name.")
        self.store.mkdir(mode=0o700, exist_ok=True)
        disk.save(self._file(folder), json.dumps([folder.path, identity_of(self.root / folder.path)]).encode())

    def remove(self, folder: Location) -> None:
        self._file(folder).unlink(missing_ok=True)
        if above := self.covering(folder):
            raise FabrError(f"It is still on for {named(above)}, which holds this folder", "Turn it off there.")

    def forget_lapsed(self) -> None:
        """Each still has the name that its folder had."""
        for file in self.store.glob("*.json"):
            if self._in_force(file) is None:
                file.unlink()

    def _file(self, folder: Location) -> Path:
        return self.store / f"{hashlib.sha256(ascii(folder).encode()).hexdigest()[:32]}.json"

    def _in_force(self, file: Path) -> Location | None:
        path, identity = json.loads(file.read_bytes())
        is_same = (self.root / path).is_dir() and identity_of(self.root / path) == identity
        return Location(path) if is_same else None


def named(folder: Location) -> str:
    return f"{folder}/" if folder.path else "the whole workspace"
