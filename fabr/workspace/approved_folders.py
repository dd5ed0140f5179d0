"""The folders whose plans the person approves in advance. They are kept in the home, because files grant nothing."""

import hashlib
import json
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.system import disk
from fabr.system.identity import identity_of
from fabr.workspace.workspace import Workspace


def listed(workspace: Workspace) -> list[Location]:
    """A folder counts only while it is the same one in the same place. So a move ends it, and a copy never has it."""
    stored = (_in_force(workspace, file) for file in _store(workspace).glob("*.json"))
    return sorted(folder for folder in stored if folder is not None)


def forget_lapsed(workspace: Workspace) -> None:
    """Each still has the name that its folder had."""
    for file in _store(workspace).glob("*.json"):
        if _in_force(workspace, file) is None:
            file.unlink()


def covering(workspace: Workspace, folder: Location) -> Location | None:
    return next((approved for approved in listed(workspace) if folder.within(approved)), None)


def switch(workspace: Workspace, folder: Location, on: bool) -> None:
    file = _store(workspace) / f"{hashlib.sha256(ascii(folder).encode()).hexdigest()[:32]}.json"
    if not on:
        file.unlink(missing_ok=True)
        if above := covering(workspace, folder):
            raise FabrError(f"It is still on for {named(above)}, which holds this folder", "Turn it off there.")
    elif folder.source:
        raise FabrError("This cannot be set for a folder on another machine", "Use `fabr run --yes` for each task.")
    elif not (workspace.root / folder.path).is_dir():
        raise FabrError(f"{folder} is not a folder", "Check its name.")
    else:
        disk.save(file, json.dumps([folder.path, identity_of(workspace.root / folder.path)]).encode())


def named(folder: Location) -> str:
    return f"{folder}/" if folder.path else "the whole workspace"


def _in_force(workspace: Workspace, file: Path) -> Location | None:
    path, identity = json.loads(file.read_bytes())
    is_same = (workspace.root / path).is_dir() and identity_of(workspace.root / path) == identity
    return Location(path) if is_same else None


def _store(workspace: Workspace) -> Path:
    return workspace.home.folder("auto-approve", workspace.id)
