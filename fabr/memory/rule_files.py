"""Every file that may instruct an agent, whether Fabr's or another, and so is guarded against a task's changes."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from fabr.core import charsets, limits
from fabr.core.globs import RULE_FILES, is_rule_name
from fabr.core.location import Location
from fabr.files.folder import Folder, Kind
from fabr.memory import rule_imports
from fabr.memory.rules import CLAUDES_FOLDER, named_in
from fabr.workspace.workspace import Workspace


async def with_imports(workspace: Workspace, folder: Location) -> set[Location]:
    """All those in the folder's workspace or source. It errs towards too many, and an import need not exist yet."""
    files = workspace.folder_of(folder)
    found = await files.find(is_rule_name, _may_hold_rules)
    found += await _named_along(files, [folder])  # These count even if they are links, which `find` passes over.
    return await _followed(workspace, folder, found, in_code=True)  # Another agent may read the Markdown differently.


async def holding_in(workspace: Workspace, folders: Iterable[Location]) -> set[Location]:
    """Only those that hold in these folders, which takes no search. An import need not exist yet."""
    by_source = defaultdict(list)
    for folder in folders:
        by_source[Location("", folder.source)].append(folder)
    found: set[Location] = set()
    for root, its_folders in by_source.items():
        named = await _named_along(workspace.folder_of(root), its_folders)
        found |= await _followed(workspace, root, named, in_code=False)
    return found


async def _named_along(files: Folder, folders: Iterable[Location]) -> list[Location]:
    found = []
    for above in {above for folder in folders for above in folder.lineage}:
        with suppress(OSError):  # A change may be about to make the folder.
            found += await named_in(files, above)
    return found


async def _followed(workspace: Workspace, folder: Location, named: list[Location], in_code: bool) -> set[Location]:
    """These files, and all that they link to or import. `in_code` counts an `@path` in code as an import."""
    files, pending = workspace.folder_of(folder), list(named)
    if not folder.source:
        pending += await asyncio.to_thread(_imported_from_above, workspace, in_code)
    found: set[Location] = set()
    while pending:
        if (file := pending.pop()) in found:
            continue
        found.add(file)
        with suppress(OSError):
            real = await files.resolve(file)
            if real and real != file:
                pending.append(real)
            if real and (entry := await files.stat(real)) and entry.kind is Kind.FILE:
                pending += _imports(workspace, file.parent, await files.read(real, limits.FILE_BYTES), in_code)
    return found


def _imported_from_above(workspace: Workspace, in_code: bool) -> list[Location]:
    """A workspace may be one folder of a project, whose rules are at the project's top."""
    imported = []
    for above in workspace.root.parents:
        for file in (above / name for name in (*RULE_FILES, f"{CLAUDES_FOLDER}/CLAUDE.md")):
            with suppress(OSError):
                if file.is_file() and file.stat().st_size <= limits.FILE_BYTES:
                    imported += _imports(workspace, Location(str(file.parent)), file.read_bytes(), in_code)
    return imported


def _may_hold_rules(name: str) -> bool:
    return name == CLAUDES_FOLDER or not (name.startswith(".") or name == "node_modules")


def _imports(workspace: Workspace, folder: Location, data: bytes, in_code: bool) -> list[Location]:
    if b"@" not in data or not (in_code or len(data) <= limits.RULE_FILE_BYTES):
        return []
    decoded = charsets.decode(data)
    text = decoded.text if decoded else data.decode(errors="replace")
    paths = rule_imports.paths_in(text if in_code else rule_imports.prose_of(text))
    places = (rule_imports.place_of(path, folder, workspace.root) for path in paths)
    return [place for place in places if place and place.path]
